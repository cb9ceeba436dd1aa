#include "ui/dialogs/depth_choices.h"

#include "ui/base/grade_badge.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/text_label.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QMouseEvent>
#include <QPainter>
#include <QRadioButton>

namespace quantscope {

/// A title and a note at the left, and a result at the right. A row with a radio button is a card that can be clicked.
class DepthRow : public QWidget {
public:
    DepthRow(const QString& name, QWidget* title, const QString& note)
        : m_button(qobject_cast<QRadioButton*>(title)), m_result(new TextLabel({}, TextRole::Strong))
    {
        title->setObjectName(name);
        m_result->setObjectName(name + "Result");
        m_result->setWordWrap(true);
        m_result->setFixedWidth(scaled(270));
        m_result->setContentsMargins(scaled(22), 0, 0, 0);
        auto* grid = new QGridLayout(this);
        grid->setContentsMargins(10, m_button ? 6 : 0, 10, m_button ? 7 : 2);
        grid->setVerticalSpacing(1);
        grid->addWidget(title, 0, 0);
        grid->addWidget(m_result, 0, 1, m_button ? 2 : 1, 1);
        grid->setColumnStretch(0, 1);
        if (!m_button)
            return;
        auto* explanation = new TextLabel(note, TextRole::Caption, &Theme::faintInk);
        explanation->setWordWrap(true);
        explanation->setContentsMargins(scaled(20), 0, 0, 0);
        grid->addWidget(explanation, 1, 0);
        m_button->setFont(fontFor(TextRole::Strong));
        connect(m_button, &QRadioButton::toggled, this, qOverload<>(&QWidget::update));
    }

    void setResult(const HandOverResult& result)
    {
        m_grade = result.grade;
        m_result->setText(result.text);
        m_result->setToolTip(plainToolTip(result.toolTip));
        m_result->setFont(fontFor(m_grade ? TextRole::Strong : TextRole::Body));
        m_result->setColour(m_grade ? lookOf(*m_grade).colour : &Theme::faintInk);
        if (m_button)
            m_button->setAccessibleDescription(result.text);
        update();
    }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        if (m_button && m_button->isChecked())
            paintBox(painter, rect(), theme.accentTint, theme.accent, cardRadius);
        else if (m_button)
            paintBox(painter, rect(), theme.paper, theme.buttonBorder, cardRadius);
        if (m_grade) {
            const int side = scaled(15);
            paintIcon(painter, QRect(m_result->x(), m_result->geometry().center().y() - side / 2, side, side),
                      lookOf(*m_grade).icon, theme.*lookOf(*m_grade).colour);
        }
    }

    void mousePressEvent(QMouseEvent* event) override
    {
        if (m_button && event->button() == Qt::LeftButton) {
            m_button->setFocus();
            m_button->click();
        }
    }

private:
    QRadioButton* m_button;
    TextLabel* m_result;
    std::optional<Grade> m_grade;
};

DepthChoices::DepthChoices(QWidget* parent)
    : QWidget(parent), m_group(new QButtonGroup(this)),
      m_own(new DepthRow("ownModel",
                         new TextLabel(tr("Quantscope's own model, for comparison"), TextRole::Body, &Theme::faintInk),
                         {}))
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(5);
    column->addWidget(m_own);
    const auto add = [&](ExportDepth depth, const QString& name, const QString& title, const QString& note) {
        auto* button = new QRadioButton(title);
        m_group->addButton(button, static_cast<int>(depth));
        column->addWidget(m_rows[depth] = new DepthRow(name, button, note));
    };
    add(ExportDepth::WithRepairedModel, "withRepairedModel", tr("Full encodings, with a repaired model"),
        tr("Every scale, and a copy of your model whose weights Quantscope has adjusted for rounding."));
    add(ExportDepth::FullEncodings, "fullEncodings", tr("Full encodings"), tr("Every scale, for your model as it is."));
    add(ExportDepth::PrecisionsOnly, "precisionsOnly", tr("Precisions only"),
        tr("Only the types. The other tool chooses its own ranges, so this result is an estimate."));
    connect(m_group, &QButtonGroup::idClicked, this, &DepthChoices::chosen);
}

ExportDepth DepthChoices::current() const
{
    return static_cast<ExportDepth>(m_group->checkedId());
}

void DepthChoices::setCurrent(ExportDepth depth)
{
    m_group->button(static_cast<int>(depth))->setChecked(true);
}

void DepthChoices::setOffered(ExportDepth depth, bool isOffered)
{
    m_rows.at(depth)->setVisible(isOffered);
    // The arrow keys pass over a button only if that is itself hidden.
    m_group->button(static_cast<int>(depth))->setVisible(isOffered);
}

bool DepthChoices::isOffered(ExportDepth depth) const
{
    return !m_rows.at(depth)->isHidden();
}

void DepthChoices::setResult(ExportDepth depth, const HandOverResult& result)
{
    m_rows.at(depth)->setResult(result);
}

void DepthChoices::setOwnResult(const HandOverResult& result)
{
    m_own->setResult(result);
    m_own->setVisible(!result.text.isEmpty());
}

} // namespace quantscope

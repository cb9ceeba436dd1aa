#include "ui/base/segments.h"

#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/widgets.h"

#include <QButtonGroup>
#include <QHBoxLayout>
#include <QPainter>
#include <QToolButton>

namespace quantscope {
namespace {

class Segment : public QToolButton {
public:
    QSize sizeHint() const override
    {
        return {QFontMetrics(fontFor(TextRole::Strong)).horizontalAdvance(text()) + scaled(20), scaled(24)};
    }
    QSize minimumSizeHint() const override { return sizeHint() - QSize(scaled(12), 0); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        const Theme theme(palette());
        QPainter painter(this);
        if (isChecked())
            paintBox(painter, rect(), theme.isDark ? theme.divider : theme.paper, theme.outline);
        if (hasKeyboardFocus(*this))
            paintFocusRing(painter, rect(), theme);
        painter.setFont(fontFor(isChecked() ? TextRole::Strong : TextRole::Body));
        painter.setPen(isChecked() || underMouse() ? theme.ink : theme.faintInk);
        if (!isEnabled())
            painter.setPen(theme.outline);
        painter.drawText(rect(), Qt::AlignCenter, text());
    }
};

} // namespace

Segments::Segments(const QString& objectName, const QString& accessibleName, const QStringList& titles, QWidget* parent)
    : QWidget(parent), m_group(new QButtonGroup(this))
{
    named(this, objectName, accessibleName);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(1, 1, 1, 1);
    layout->setSpacing(0);
    for (int index = 0; index < titles.size(); ++index) {
        auto* segment = new Segment;
        segment->setObjectName(objectName + QString::number(index));
        segment->setText(titles[index]);
        segment->setCheckable(true);
        segment->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
        m_group->addButton(segment, index);
        layout->addWidget(segment);
    }
    setCurrent(0);
    connect(m_group, &QButtonGroup::idClicked, this, &Segments::chosen);
}

int Segments::current() const
{
    return m_group->checkedId();
}

void Segments::setCurrent(int index)
{
    // An exclusive group lets no button be switched off.
    m_group->setExclusive(false);
    for (QAbstractButton* segment : m_group->buttons())
        segment->setChecked(segment == button(index));
    m_group->setExclusive(true);
}

QAbstractButton* Segments::button(int index) const
{
    return m_group->button(index);
}

void Segments::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    paintBox(painter, rect(), theme.fillOfShare(0), {}, controlRadius + 1);
}

} // namespace quantscope

#include "ui/card/result_card.h"

#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QBoxLayout>
#include <QEvent>
#include <QMenu>
#include <QPainter>
#include <QProgressBar>

namespace quantscope {
namespace {

constexpr int cardMargin = 8;
constexpr int cellGap = 12;
/// Below this width, the size and the MACs move into a pop-up.
constexpr int widthForAllCells = 1180;

} // namespace

ResultCard::ResultCard(Workspace& workspace, Activity& activity, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_activity(activity), m_title(new TextLabel({}, TextRole::Figure)),
      m_sentence(new TextLabel), m_details(makeButton("cardDetails", tr("Details"), {}, ButtonKind::Link)),
      m_task(new TaskCell), m_snr(new FigureCell("cardSnr", tr("Output SNR"))),
      m_size(new FigureCell("cardSize", tr("Size"))), m_macs(new MacCell), m_evidence(new EvidenceCell),
      m_more(makeIconButton("cardMore", tr("Size and share of MACs"), "three-dots")),
      m_nextCaption(new TextLabel({}, TextRole::Caption, &Theme::faintInk)),
      m_headline(new TextLabel({}, TextRole::PanelTitle)),
      m_note(new TextLabel({}, TextRole::Caption, &Theme::faintInk)),
      m_progress(named(new QProgressBar, "progress", tr("Progress"))),
      m_button(makeButton("cardButton", {}, {}, ButtonKind::Filled)),
      m_stop(makeButton("cancel", tr("Stop"), "stop-fill")), m_verdictPart(makeVerdictPart()),
      m_nextPart(makeNextPart())
{
    named(this, "resultCard", tr("Result"));
    auto* row = new QHBoxLayout(this);
    row->setSpacing(2 * cellGap + 1);
    row->addWidget(m_verdictPart);
    row->addWidget(m_snr);
    row->addWidget(m_size);
    row->addWidget(m_macs);
    row->addWidget(m_more);
    row->addWidget(m_evidence);
    row->addWidget(m_nextPart, 1);
    for (QWidget* cell : std::initializer_list<QWidget*>{m_snr, m_size, m_evidence})
        cell->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    // The cells give way as the window narrows, so they must not set its minimum.
    row->setSizeConstraint(QLayout::SetNoConstraint);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setCompact(false);

    const auto ask = [this](const QString& action) {
        return [this, action] { emit m_workspace.actionWanted(action); };
    };
    connect(m_button, &QPushButton::clicked, this,
            [this] { emit m_workspace.actionWanted(QString(m_content.next.action)); });
    connect(m_task->link(), &QPushButton::clicked, this, ask("goal"));
    connect(m_evidence->link(), &QPushButton::clicked, this, ask("runtime"));
    connect(m_stop, &QPushButton::clicked, &activity, &Activity::stop);
    connect(m_more, &QToolButton::clicked, this, &ResultCard::showHiddenFigures);
    connect(m_details, &QPushButton::clicked, this,
            [this] { showError(window(), m_content.title, m_content.details); });

    connect(&workspace.results, &Results::changed, this, &ResultCard::reload);
    connect(&workspace.results, &Results::estimateChanged, this, &ResultCard::reload);
    connect(&workspace.runs, &Runs::changed, this, &ResultCard::reload);
    connect(&workspace.explanations, &Explanations::changed, this, &ResultCard::reload);
    connect(&workspace.costs, &Costs::measured, this, &ResultCard::reload);
    connect(&workspace.changes, &ChangeWatcher::changed, this, &ResultCard::reload);
    // The undo stack counts an edit only after the views have heard of it.
    connect(&workspace.document.undoStack(), &QUndoStack::indexChanged, this, [this] {
        m_handOver.clear();
        reload();
    });
    connect(&workspace.document, &Document::aboutToOpen, this, [this] { m_handOver.clear(); });
    connect(&activity, &Activity::changed, this, &ResultCard::reload);
    connect(&activity, &Activity::progressed, this, &ResultCard::showProgress);
    reload();
}

QWidget* ResultCard::makeVerdictPart()
{
    auto* part = new QWidget;
    m_title->setObjectName("cardTitle");
    m_sentence->setObjectName("cardSentence");
    m_sentence->setLineLimit(2);
    m_sentence->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addStretch();
    words->addWidget(m_title);
    words->addWidget(m_sentence);
    words->addStretch();
    auto* row = new QHBoxLayout(part);
    // The icon is painted in this margin.
    row->setContentsMargins(scaled(44), 0, 0, 0);
    row->setSpacing(cellGap);
    row->addLayout(words, 1);
    row->addWidget(m_details);
    row->addWidget(m_task);
    return part;
}

QWidget* ResultCard::makeNextPart()
{
    auto* part = new QWidget;
    m_headline->setObjectName("cardHeadline");
    m_note->setObjectName("cardNote");
    m_headline->installEventFilter(this);
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(scaled(6));
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    for (TextLabel* label : {m_nextCaption, m_headline, m_note}) {
        label->setSizePolicy(QSizePolicy::Ignored, label == m_headline ? QSizePolicy::Ignored : QSizePolicy::Fixed);
        words->addWidget(label, label == m_headline ? 1 : 0);
    }
    words->addWidget(m_progress);
    auto* row = new QHBoxLayout(part);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(cellGap);
    row->addLayout(words, 1);
    row->addWidget(m_button);
    row->addWidget(m_stop);
    return part;
}

void ResultCard::showHandOver(const QString& text)
{
    m_handOver = text;
    showNext();
}

void ResultCard::setLeading(bool isLeading)
{
    m_isLeading = isLeading;
    showNext();
}

void ResultCard::setCompact(bool isCompact)
{
    const int padding = isCompact ? 5 : 9;
    const int below = isCompact ? 4 : 7;
    setFixedHeight(scaled(isCompact ? 54 : 58) + 2 * padding + below);
    layout()->setContentsMargins(cardMargin + 14, padding, cardMargin + cellGap, padding + below);
}

void ResultCard::reload()
{
    m_content = cardContentOf(m_workspace, m_activity.isShown() || m_workspace.results.jobs().isBusy());
    setVisible(m_workspace.document.model() || m_activity.isShown());
    m_title->setText(m_content.title);
    m_title->setColour(m_content.colour == &Theme::faintInk ? &Theme::ink : m_content.colour);
    // A line never ends between a number and its unit.
    m_sentence->setText(QString(m_content.sentence).replace(" dB", "\u00a0dB"));
    for (TextLabel* label : {m_title, m_sentence})
        label->setToolTip(plainToolTip(m_content.details));
    setAccessibleDescription(m_content.details);
    m_details->setVisible(m_content.hasFailed);
    m_task->setContent(m_content);
    m_snr->setFigure(m_content.snr);
    m_size->setFigure(m_content.size);
    m_macs->setShares(m_content.macs, m_content.macDetails);
    m_evidence->setContent(m_content);
    showNext();
    update();
    emit changed();
}

void ResultCard::showNext()
{
    const bool isWorking = m_activity.isShown();
    const CardAdvice& next = m_content.next;
    const bool hasHandOver = !m_handOver.isEmpty();
    const QString idleCaption = hasHandOver ? tr("Exported") : tr("Next");
    m_nextCaption->setText(isWorking ? tr("Working") : idleCaption);
    m_headline->setText(hasHandOver ? m_handOver : next.headline);
    m_note->setText(next.note);
    m_note->setVisible(!isWorking && !hasHandOver && !next.note.isEmpty());
    fitHeadline();
    m_progress->setVisible(isWorking);
    m_stop->setVisible(isWorking);
    // The outcome of an export needs the room of a button that would only export again.
    m_button->setVisible(!isWorking && !next.action.isEmpty() && !(hasHandOver && m_content.isReadyToExport));
    m_button->setText(next.buttonText);
    m_button->setIcon(next.icon.isEmpty() ? QIcon() : iconNamed(next.icon));
    m_button->setToolTip(plainToolTip(QStringList{next.headline, next.note, next.details}.join('\n').trimmed()));
    setFilled(*m_button, m_isLeading);
    showProgress();
}

/// There is room for three lines. A long headline takes that of the caption.
void ResultCard::fitHeadline()
{
    const bool isLong =
        !m_activity.isShown() && m_headline->fontMetrics().horizontalAdvance(m_headline->text()) > m_headline->width();
    m_headline->setLineLimit(isLong ? 2 : 1);
    m_nextCaption->setVisible(!isLong || m_note->isHidden());
}

bool ResultCard::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        fitHeadline();
    return false;
}

void ResultCard::showProgress()
{
    if (!m_activity.isShown())
        return;
    m_headline->setText(m_activity.text());
    m_progress->setRange(0, m_activity.total());
    m_progress->setValue(m_activity.done());
}

void ResultCard::showHiddenFigures()
{
    auto* menu = new QMenu(this);
    menu->setObjectName("cardMoreMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const CardCell* cell : std::initializer_list<const CardCell*>{m_size, m_macs})
        menu->addAction(cell->accessibleName() + ": " + cell->text(), this,
                        [this] { emit m_workspace.actionWanted("tab-execution"); });
    menu->popup(m_more->mapToGlobal(m_more->rect().bottomLeft()));
}

void ResultCard::resizeEvent(QResizeEvent*)
{
    const bool hasRoom = width() >= scaled(widthForAllCells);
    m_size->setVisible(hasRoom);
    m_macs->setVisible(hasRoom);
    m_more->setVisible(!hasRoom);
    m_macs->setFixedWidth(std::clamp(width() * 3 / 10 - scaled(274), scaled(100), scaled(250)));
    m_verdictPart->setFixedWidth(std::clamp(width() * 33 / 100, scaled(hasRoom ? 440 : 400), scaled(620)));
}

void ResultCard::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    const int padding = layout()->contentsMargins().top();
    const QRect card(cardMargin, 0, width() - 2 * cardMargin, m_verdictPart->height() + 2 * padding);
    const bool isNeutral = m_content.ground == CardContent().ground;
    QColor border = isNeutral ? theme.buttonBorder : theme.*m_content.colour;
    border.setAlphaF(isNeutral ? 1 : 0.55F);

    paintBox(painter, card, theme.paper, {}, cardRadius);
    painter.setClipRect(0, 0, m_verdictPart->geometry().right() + cellGap + 1, height());
    paintBox(painter, card, theme.*m_content.ground, {}, cardRadius);
    painter.setClipping(false);
    paintBox(painter, card, Qt::NoBrush, border, cardRadius);
    const int side = scaled(30);
    paintIcon(painter, QRect(m_verdictPart->x() + 2, card.center().y() - side / 2, side, side), m_content.icon,
              theme.*m_content.colour);
    for (const QWidget* cell : std::initializer_list<const QWidget*>{m_size, m_macs, m_evidence, m_nextPart}) {
        if (cell->isVisible())
            painter.fillRect(cell->x() - cellGap - 1, padding + 1, 1, m_verdictPart->height() - 2, theme.divider);
    }
}

} // namespace quantscope

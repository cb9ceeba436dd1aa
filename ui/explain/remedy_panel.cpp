#include "ui/explain/remedy_panel.h"

#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/explain/remedy_card.h"

#include <QBoxLayout>
#include <QScrollArea>

namespace quantscope {

RemedyPanel::RemedyPanel(Inquiry& inquiry, QWidget* parent)
    : QWidget(parent), m_inquiry(inquiry), m_workspace(inquiry.workspace()), m_header(new PanelHeader(tr("Fixes"))),
      m_scroller(new QScrollArea), m_list(new QVBoxLayout),
      m_notice(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_apply(makeButton("applyRemedy", tr("Apply this fix"), "magic", ButtonKind::Filled)),
      m_try(makeButton("tryRemedy", tr("Try as a run"), "clock-history")),
      m_hint(new TextLabel({}, TextRole::Caption, &Theme::faintInk)),
      m_showRuns(makeButton("showTrial", tr("See the runs"), {}, ButtonKind::Link))
{
    m_notice->setObjectName("remedyNotice");
    m_notice->setWordWrap(true);
    auto* cards = new QWidget;
    fillAsPanel(*cards);
    cards->setLayout(m_list);
    m_list->setContentsMargins(panelPadding, 0, panelPadding, 0);
    m_list->setSpacing(8);
    m_list->addWidget(m_notice);
    m_list->addStretch();
    m_scroller->setWidget(cards);
    m_scroller->setWidgetResizable(true);
    m_scroller->setFrameShape(QFrame::NoFrame);
    m_scroller->setFocusPolicy(Qt::NoFocus);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_scroller, 1);
    layout->addLayout(makeButtons());

    connect(&inquiry, &Inquiry::remediesChanged, this, &RemedyPanel::makeCards);
    connect(&inquiry, &Inquiry::effectsChanged, this, &RemedyPanel::showEffects);

    followTrials();
    makeCards();
}

void RemedyPanel::followTrials()
{
    const JobRunner& trials = m_workspace.runs.jobs();
    connect(&m_workspace.runs, &Runs::tried, this, &RemedyPanel::showTrial);
    connect(&trials, &JobRunner::failed, this, [this](const QString& message) {
        m_awaitsTrial = false;
        m_hint->setText(tr("The run has failed: %1").arg(message));
    });
    connect(&trials, &JobRunner::busyChanged, this, [this, &trials] {
        m_try->setEnabled(chosen() && !trials.isBusy());
        // If it still waits when the work ends, the user has stopped that.
        if (m_awaitsTrial || trials.isBusy())
            showChoice();
    });
}

QLayout* RemedyPanel::makeButtons()
{
    m_apply->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    m_try->setToolTip(tr("Analyzes this fix in the background, and leaves your recipe as it is."));
    m_hint->setObjectName("remedyHint");
    // The line keeps its height, so that the buttons stay where they are.
    m_hint->setFixedHeight(scaled(20));
    m_showRuns->setFixedHeight(scaled(20));
    auto* line = new QHBoxLayout;
    line->addWidget(m_hint, 1);
    line->addWidget(m_showRuns);
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_apply);
    row->addWidget(m_try);
    auto* block = new QVBoxLayout;
    block->setContentsMargins(panelPadding, 10, panelPadding, 10);
    block->setSpacing(6);
    block->addLayout(row);
    block->addLayout(line);
    connect(m_apply, &QPushButton::clicked, this, &RemedyPanel::apply);
    connect(m_try, &QPushButton::clicked, this, &RemedyPanel::tryAsRun);
    connect(m_showRuns, &QPushButton::clicked, this, [this] { emit m_workspace.actionWanted("page-runs"); });
    return block;
}

const Remedy* RemedyPanel::chosen() const
{
    const auto card = std::ranges::find_if(m_cards, &RemedyCard::isChecked);
    const auto index = static_cast<std::size_t>(card - m_cards.begin());
    return card != m_cards.end() && index < m_inquiry.remedies().size() ? &m_inquiry.remedies()[index] : nullptr;
}

void RemedyPanel::makeCards()
{
    qDeleteAll(std::exchange(m_cards, {}));

    QWidget* before = m_apply->previousInFocusChain();
    for (const Remedy& remedy : m_inquiry.remedies()) {
        auto* card = new RemedyCard(remedy);
        card->setObjectName(QStringLiteral("remedy%1").arg(m_cards.size()));
        m_list->insertWidget(static_cast<int>(m_cards.size()), card);
        setTabOrder(std::exchange(before, card), card);
        // Only the user changes this, so a click applies what was read.
        card->setChecked(m_cards.empty());
        m_cards.push_back(card);
        connect(card, &RemedyCard::clicked, this, [this, card] {
            m_scroller->ensureWidgetVisible(card, 0, 0);
            showChoice();
        });
    }
    showEffects();
}

QString RemedyPanel::notice() const
{
    if (const QString& failure = m_inquiry.remedyFailure(); !failure.isEmpty())
        return tr("A fix could not be estimated: %1").arg(failure);
    if (!m_cards.empty())
        return {};
    if (m_inquiry.isOfForeignFile())
        return tr("Another tool has made this file, so no rule can change it. Copy the names of these nodes, and give "
                  "them more bits there.");
    if (!m_inquiry.isCurrent())
        return tr("Fixes are offered once the shares are up to date again.");
    return m_inquiry.isEstimating() ? tr("Looking for fixes…")
                                    : tr("The target has no more exact way to run these nodes.");
}

void RemedyPanel::showEffects()
{
    const std::vector<std::optional<RemedyEffect>>& effects = m_inquiry.effects();
    const std::optional<std::size_t> best = bestOf(effects);
    for (std::size_t index = 0; index < std::min(m_cards.size(), effects.size()); ++index)
        m_cards[index]->setEffect(effects[index], m_inquiry.isEstimating(), best == index && !m_inquiry.isEstimating());

    m_notice->setText(notice());
    m_notice->setVisible(!m_notice->text().isEmpty());
    const Verdict* verdict = m_workspace.results.verdict();
    m_header->setNote(verdict && !m_cards.empty() ? toQt(aimOf(verdict->assessment)) : QString());
    showChoice();
}

void RemedyPanel::showChoice()
{
    const Remedy* remedy = chosen();
    const bool isTrying = m_workspace.runs.jobs().isBusy();
    m_apply->setEnabled(remedy);
    m_try->setEnabled(remedy && !isTrying);
    m_apply->setVisible(!m_inquiry.isOfForeignFile());
    m_try->setVisible(!m_inquiry.isOfForeignFile());
    m_showRuns->hide();
    m_awaitsTrial = isTrying;
    if (isTrying)
        m_hint->setText(tr("The run is being analyzed in the background."));
    else if (remedy)
        m_hint->setText(
            tr("%1 %2 takes it back.")
                .arg(toQt(remedy->change), QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText)));
    else
        m_hint->clear();
    emit choiceChanged();
}

void RemedyPanel::apply()
{
    if (const Remedy* remedy = chosen())
        m_workspace.apply(Fix::ofRecipe(remedy->name, remedy->recipe));
}

void RemedyPanel::tryAsRun()
{
    if (const Remedy* remedy = chosen())
        m_workspace.runs.tryRecipe(remedy->recipe, toQt(remedy->name));
}

void RemedyPanel::showTrial(int run)
{
    const Run* tried = m_workspace.runs.find(run);
    if (!tried)
        return;
    m_hint->setText(tr("Run %1 is %2.").arg(run).arg(toQt(tried->analysis->verdict.assessment.shortMessage())));
    m_showRuns->show();
    m_awaitsTrial = false;
}

} // namespace quantscope

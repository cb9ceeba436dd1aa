#include "ui/samples/sample_gallery.h"

#include "core/workflow/sample_text.h"
#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/samples/pager.h"
#include "ui/samples/sample_card.h"
#include "ui/samples/sample_legend.h"

#include <QBoxLayout>
#include <QDialog>
#include <QKeyEvent>
#include <QScreen>

namespace quantscope {
namespace {

constexpr int gapBetweenCards = 14;
constexpr int heightOfLowCard = 104;
/// The header drops its legend below this width, and its choice of arrangement below that.
constexpr int leastWidthForLegend = 980;
constexpr int leastWidthForArrangement = 640;

const OutputFigures* outputNamed(const std::shared_ptr<const Analysis>& analysis, const std::string& name)
{
    if (!analysis)
        return nullptr;
    const std::vector<OutputFigures>& outputs = analysis->verdict.outputs;
    const auto found = std::ranges::find(outputs, name, &OutputFigures::name);
    return found == outputs.end() ? nullptr : &*found;
}

QString galleryTitleFor(const SampleFigures* sample)
{
    if (sample && (sample->detections || !sample->photo.rgb.empty()))
        return SampleGallery::tr("Worst photos");
    if (sample && !sample->tokens.empty())
        return SampleGallery::tr("Worst texts");
    return sample && sample->pictures ? SampleGallery::tr("Worst images") : SampleGallery::tr("Worst samples");
}

} // namespace

SampleGallery::SampleGallery(QWidget* parent)
    : QWidget(parent), m_emptySentence(tr("The worst samples appear here after an analysis.")),
      m_header(new PanelHeader({})), m_legend(new SampleLegend),
      m_outputs(named(new QComboBox, "galleryOutput", tr("Output whose samples are shown"))),
      m_arrangement(new Segments("galleryArrangement", tr("How the two models' results are arranged"),
                                 {tr("Side by side"), tr("Overlaid")})),
      m_pager(new Pager("gallery")), m_row(new QWidget), m_empty(new EmptyState("galleryEmpty"))
{
    named(this, "sampleGallery", tr("Worst samples"));
    fillAsPanel(*this);
    m_outputs->setFixedHeight(scaled(24));
    m_outputs->setMaximumWidth(scaled(170));
    m_outputs->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    for (QWidget* control : std::initializer_list<QWidget*>{m_legend, m_outputs, m_arrangement, m_pager})
        m_header->addControl(control);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_header);
    layout->addWidget(m_row, 1);
    layout->addWidget(m_empty, 1);

    connect(m_outputs, &QComboBox::activated, this, [this] {
        m_first = 0;
        reload();
    });
    connect(m_arrangement, &Segments::chosen, this, &SampleGallery::reload);
    connect(m_pager, &Pager::turned, this, &SampleGallery::turnPage);
    connect(m_empty, &EmptyState::clicked, this, &SampleGallery::emptyButtonClicked);
    reload();
}

void SampleGallery::setAnalysis(std::shared_ptr<const Analysis> analysis, const QString& runName,
                                std::optional<std::size_t> marker)
{
    // The cards refer to the old analysis until they are filled anew.
    const ShownRun before = std::exchange(m_run, {std::move(analysis), runName, marker});
    if (before.analysis == m_run.analysis && before.name == runName && before.marker == marker)
        return;
    if (before.analysis != m_run.analysis) {
        m_first = 0;
        listOutputs();
    }
    reload();
}

void SampleGallery::setQuotedRun(std::shared_ptr<const Analysis> analysis, const QString& runName)
{
    if (analysis == m_quoted.analysis && runName == m_quoted.name)
        return;
    m_quoted = {std::move(analysis), runName};
    reload();
}

void SampleGallery::setCaveat(const QString& caveat)
{
    m_caveat = caveat;
    showHeader();
}

void SampleGallery::setEmptyMessage(const QString& sentence, const QString& buttonText)
{
    m_emptySentence = sentence;
    m_emptyButton = buttonText;
    showHeader();
}

void SampleGallery::addControl(QWidget* control)
{
    m_header->addControl(control);
}

QSize SampleGallery::minimumSizeHint() const
{
    return {scaled(360), scaled(100)};
}

QSize SampleGallery::sizeHint() const
{
    return {scaled(800), scaled(280)};
}

const OutputFigures* SampleGallery::output() const
{
    return outputNamed(m_run.analysis, m_outputs->currentText().toStdString());
}

std::size_t SampleGallery::sampleCount() const
{
    return output() ? output()->worstSamples.size() : 0;
}

/// The output that decides the verdict comes first. The user's choice of another one stays.
void SampleGallery::listOutputs()
{
    const QString chosen = m_outputs->currentIndex() > 0 ? m_outputs->currentText() : QString();
    m_outputs->clear();
    if (!m_run.analysis || m_run.analysis->verdict.outputs.empty())
        return;
    const Verdict& verdict = m_run.analysis->verdict;
    for (const OutputFigures& figures : verdict.outputs) {
        if (&figures == &verdict.headlineOutput())
            m_outputs->insertItem(0, toQt(figures.name));
        else if (!figures.worstSamples.empty())
            m_outputs->addItem(toQt(figures.name));
    }
    m_outputs->setCurrentIndex(std::max(0, m_outputs->findText(chosen)));
}

void SampleGallery::reload()
{
    while (m_cards.size() < sampleCount()) {
        const std::size_t place = m_cards.size();
        auto* card = m_cards.emplace_back(new SampleCard(m_row));
        card->setObjectName("sampleCard" + QString::number(place));
        if (place > 0)
            setTabOrder(m_cards[place - 1], card);
        connect(card, &SampleCard::clicked, this, [this, place] { enlarge(place); });
    }
    for (std::size_t place = 0; place < m_cards.size(); ++place)
        m_cards[place]->setContents(place < sampleCount() ? contentsOf(output()->worstSamples[place])
                                                          : SampleCardContents());
    showHeader();
    showPage();
}

void SampleGallery::showHeader()
{
    const OutputFigures* shown = output();
    const SampleFigures* worst = sampleCount() > 0 ? &shown->worstSamples.front() : nullptr;
    const QString summary = shown ? toQt(summaryOfWorstSamples(*shown)) : QString();
    const QString onOthers = shown ? toQt(summaryOfOtherSamples(*shown)) : QString();
    m_header->setTitle(galleryTitleFor(worst));
    m_header->setNote(worst ? QStringList{m_caveat, summary, onOthers}.join(' ').trimmed() : m_caveat);
    m_legend->setOutput(shown);
    m_legend->setVisible(worst && width() >= scaled(leastWidthForLegend));
    m_outputs->setVisible(m_outputs->count() > 1);
    m_arrangement->setVisible(worst && (worst->detections || worst->masks) &&
                              width() >= scaled(leastWidthForArrangement));
    m_pager->setVisible(worst);
    m_row->setVisible(worst);
    m_empty->setVisible(!worst);
    m_empty->setMessage(shown ? summary : m_emptySentence, shown ? QString() : m_emptyButton);
}

SampleCardContents SampleGallery::contentsOf(const SampleFigures& sample) const
{
    const OutputFigures& shown = *output();
    const OutputFigures* quoted = outputNamed(m_quoted.analysis, shown.name);
    const bool isQuotable = quoted && quoted != &shown && quoted->meaning.task == shown.meaning.task;
    const QString caption = m_run.name.isEmpty() ? tr("Quantized") : tr("Quantized, %1").arg(m_run.name);
    return {.name = toQt(sample.shortName()),
            .path = toQt(sample.label.textOr(sample.name)),
            .result = toQt(resultOfSample(shown, sample)),
            .quote =
                isQuotable ? toQt(resultInOtherRun(*quoted, sample.index, m_quoted.name.toStdString())) : QString(),
            .panes = panesOf({shown, sample, caption, m_arrangement->current() == 1}),
            .marker = m_run.marker,
            .footnote = shown.classNames.areGuessed ? tr("The classes are named as in COCO.") : QString()};
}

QSize SampleGallery::gridThatFits() const
{
    const auto cards = std::span(m_cards).first(sampleCount());
    if (m_isEnlarged || cards.empty())
        return {1, 1};
    const int room = height() - m_header->height();
    const int rows = std::ranges::all_of(cards, &SampleCard::isLow) ? std::max(1, room / scaled(heightOfLowCard)) : 1;
    double ideal = 0;
    for (const SampleCard* card : cards)
        ideal += card->widthFor(room / rows) + scaled(gapBetweenCards);
    // One more card that is a little narrow is better than a row with a gap.
    constexpr double leaningToMore = 0.15;
    return {std::max(1, qRound(width() / (ideal / static_cast<double>(cards.size())) + leaningToMore)), rows};
}

void SampleGallery::showPage()
{
    const std::size_t total = sampleCount();
    const QSize grid = gridThatFits();
    m_cardsOnPage = static_cast<std::size_t>(grid.width()) * grid.height();
    m_first -= m_first % m_cardsOnPage;
    const int gap = scaled(gapBetweenCards);
    const int edge = panelPadding - SampleCard::margin();
    const QSize cell((width() - 2 * edge + gap) / grid.width(), (height() - m_header->height() - 2) / grid.height());
    const std::size_t end = std::min(total, m_first + m_cardsOnPage);
    for (std::size_t place = m_first; place < end; ++place) {
        const auto onPage = static_cast<int>(place - m_first);
        m_cards[place]->setGeometry(edge + onPage % grid.width() * cell.width(), onPage / grid.width() * cell.height(),
                                    cell.width() - gap, cell.height());
        m_cards[place]->show();
    }
    // Only now, so that the focus of a card that goes has somewhere to go.
    for (std::size_t place = 0; place < m_cards.size(); ++place)
        m_cards[place]->setVisible(place >= m_first && place < end);
    m_pager->setRange(m_first, end - m_first, total);
}

void SampleGallery::turnPage(int direction)
{
    m_first = direction < 0 ? m_first - m_cardsOnPage : m_first + m_cardsOnPage;
    showPage();
}

void SampleGallery::focusSample(std::size_t place)
{
    m_first = place;
    showPage();
    m_cards[place]->setFocus(Qt::TabFocusReason);
}

void SampleGallery::enlarge(std::size_t place)
{
    if (m_isEnlarged)
        return;
    auto* large = new SampleGallery;
    large->m_isEnlarged = true;
    large->m_caveat = m_caveat;
    large->m_quoted = m_quoted;
    large->m_arrangement->setCurrent(m_arrangement->current());
    large->setAnalysis(m_run.analysis, m_run.name, m_run.marker);
    large->m_outputs->setCurrentIndex(m_outputs->currentIndex());
    large->reload();

    auto* dialog = named(new QDialog(this), "enlargedSample", tr("One sample, enlarged"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(galleryTitleFor(&output()->worstSamples.front()));
    auto* layout = new QVBoxLayout(dialog);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(large);
    dialog->resize(QSize(scaled(1200), scaled(620)).boundedTo(screen()->availableSize() * 0.9));
    dialog->open();
    large->focusSample(place);
}

void SampleGallery::keyPressEvent(QKeyEvent* event)
{
    const std::map<int, std::ptrdiff_t> steps{{Qt::Key_Left, -1},
                                              {Qt::Key_Right, 1},
                                              {Qt::Key_PageUp, -static_cast<std::ptrdiff_t>(m_cardsOnPage)},
                                              {Qt::Key_PageDown, m_cardsOnPage}};
    if (!steps.contains(event->key()) || sampleCount() == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    const auto focused = std::ranges::find(m_cards, focusWidget());
    const auto from = focused == m_cards.end() ? static_cast<std::ptrdiff_t>(m_first) : focused - m_cards.begin();
    window()->setAttribute(Qt::WA_KeyboardFocusChange);
    focusSample(std::clamp<std::ptrdiff_t>(from + steps.at(event->key()), 0, std::ssize(output()->worstSamples) - 1));
}

void SampleGallery::resizeEvent(QResizeEvent*)
{
    showHeader();
    showPage();
}

} // namespace quantscope

#include "ui/plots/snr_chart.h"

#include "ui/base/strings.h"

#include <qcustomplot.h>

#include <algorithm>

namespace quantscope {
namespace {

constexpr std::size_t mostMarkedPoints = 300;

struct Series {
    QString name;
    QPen pen;
    QCPScatterStyle::ScatterShape shape;
    std::function<std::optional<double>(const TensorReport&)> valueOf;
};

/// Each differs from the others in shape as well as in colour.
std::vector<Series> seriesOf(const Results& results, const Theme& theme)
{
    std::vector<Series> all;
    if (const Measurement* pinned = results.pinned())
        all.push_back({SnrChart::tr("pinned"), QPen(theme.faintInk, 1, Qt::DashLine), QCPScatterStyle::ssNone,
                       [pinned](const TensorReport& tensor) {
                           const TensorReport* before = pinned->ofTensor(tensor.value);
                           return before ? before->figures.cumulative.value() : std::nullopt;
                       }});
    all.push_back({SnrChart::tr("cumulative"), QPen(theme.blue, 1), QCPScatterStyle::ssDisc,
                   [](const TensorReport& tensor) { return tensor.figures.cumulative.value(); }});
    all.push_back({SnrChart::tr("local"), QPen(theme.orange, 1, Qt::NoPen), QCPScatterStyle::ssDiamond,
                   [](const TensorReport& tensor) { return tensor.figures.local.value(); }});
    if (results.sensitivity().empty())
        return all;
    const auto part = [&results](Snr Sensitivity::* figure) {
        return [&results, figure](const TensorReport& tensor) {
            const auto found = results.sensitivity().find(tensor.node);
            return found == results.sensitivity().end() ? std::nullopt : (found->second.*figure).value();
        };
    };
    all.push_back({SnrChart::tr("sensitivity"), QPen(theme.ink, 1, Qt::NoPen), QCPScatterStyle::ssCross,
                   part(&Sensitivity::task)});
    all.push_back({SnrChart::tr("of weights"), QPen(theme.faintInk, 1, Qt::NoPen), QCPScatterStyle::ssSquare,
                   part(&Sensitivity::taskWeights)});
    all.push_back({SnrChart::tr("of activations"), QPen(theme.faintInk, 1, Qt::NoPen), QCPScatterStyle::ssTriangle,
                   part(&Sensitivity::taskActivations)});
    return all;
}

} // namespace

SnrChart::SnrChart(Workspace& workspace, QWidget* parent)
    : Plot("snrChart", tr("SNR along the graph"), parent), m_workspace(workspace)
{
    chart().setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    chart().axisRect()->setRangeDrag(Qt::Horizontal);
    chart().axisRect()->setRangeZoom(Qt::Horizontal);
    placeLegendBeside();

    connect(&workspace.results, &Results::changed, this, &SnrChart::redraw);
    connect(&workspace.results, &Results::sensitivityChanged, this, &SnrChart::redraw);
    connect(&workspace.selection, &Selection::changed, this, &SnrChart::redraw);
    connect(&workspace.document, &Document::aboutToChangeModel, this, [this] { m_keepsRange = false; });
    connect(&chart(), &QCustomPlot::mouseWheel, this, [this] { m_keepsRange = true; });
    connect(&chart(), &QCustomPlot::mouseDoubleClick, this, [this] {
        m_keepsRange = false;
        redraw();
    });
    connect(&chart(), &QCustomPlot::mousePress, this,
            [this](const QMouseEvent* event) { m_pressPosition = event->pos(); });
    connect(&chart(), &QCustomPlot::mouseRelease, this, [this](const QMouseEvent* event) {
        const std::optional<std::size_t> row = rowAt(event->pos());
        if (row && event->button() == Qt::LeftButton && (event->pos() - m_pressPosition).manhattanLength() < 4)
            m_workspace.selectTensor(m_workspace.results.current()->analysis().tensors[*row], this);
    });
    redraw();
}

Plot::Table SnrChart::draw(const Theme& theme)
{
    const Results& results = m_workspace.results;
    if (!results.current()) {
        showNote(m_workspace.document.data() ? tr("No figures yet.")
                                             : tr("Choose data (Ctrl+Shift+D) to see each layer's SNR."),
                 theme);
        return {};
    }
    const Analysis& analysis = results.current()->analysis();
    Table table{{tr("tensor"), tr("type")}};
    for (const TensorReport& tensor : analysis.tensors) {
        table.positions.push_back(static_cast<double>(table.rows.size()));
        table.rows.push_back({toQt(tensor.name), toQt(tensor.typeText())});
    }
    for (Series& series : seriesOf(results, theme)) {
        const QColor colour = results.isStale() ? theme.frameOutline : series.pen.color();
        const bool isLine = series.pen.style() != Qt::NoPen;
        QCPGraph* graph = chart().addGraph();
        graph->setName(series.name);
        series.pen.setColor(colour);
        graph->setPen(series.pen);
        if (!isLine || analysis.tensors.size() <= mostMarkedPoints)
            graph->setScatterStyle(QCPScatterStyle(series.shape, colour, isLine ? 4 : 6));
        table.columns << tr("%1 dB").arg(series.name);
        for (std::size_t index = 0; index < analysis.tensors.size(); ++index) {
            const std::optional<double> db = series.valueOf(analysis.tensors[index]);
            table.rows[index] << (db ? QString::number(*db, 'f', 2) : QString());
            if (db)
                graph->addData(table.positions[index], *db);
        }
    }
    chart().yAxis->setLabel(tr("SNR, dB"));
    chart().yAxis->setRange(0, 50);
    chart().yAxis->rescale();
    chart().yAxis->setRange(std::min(0.0, chart().yAxis->range().lower - 3), chart().yAxis->range().upper + 5);
    chart().xAxis->setLabel(tr("tensors, from input to output"));
    if (!m_keepsRange)
        chart().xAxis->setRange(-0.6, static_cast<double>(table.rows.size()) - 0.4);
    drawSelection(analysis.tensors, theme);
    if (results.isStale())
        showNote(tr("Out of date"), theme, Qt::AlignTop | Qt::AlignHCenter);
    else if (analysis.verdict.calibration.isRandom)
        showNote(tr("From RANDOM data"), theme, Qt::AlignTop | Qt::AlignHCenter);
    return table;
}

void SnrChart::drawSelection(const std::vector<TensorReport>& tensors, const Theme& theme)
{
    const std::vector<NodeId>& nodes = m_workspace.selection.nodes();
    const std::set<NodeId> selected(nodes.begin(), nodes.end());
    const ValueId focused = m_workspace.focusedTensor();
    QColor shade = theme.selection;
    shade.setAlpha(45);
    QCPItemRect* band = nullptr;
    for (std::size_t index = 0; index < tensors.size(); ++index) {
        if (tensors[index].value != focused && !selected.contains(tensors[index].node)) {
            band = nullptr;
            continue;
        }
        if (!band) {
            band = new QCPItemRect(&chart());
            band->setLayer("grid");
            band->setPen(Qt::NoPen);
            band->setBrush(shade);
            band->topLeft->setCoords(static_cast<double>(index) - 0.5, chart().yAxis->range().upper);
        }
        band->bottomRight->setCoords(static_cast<double>(index) + 0.5, chart().yAxis->range().lower);
    }
}

void SnrChart::keyPressEvent(QKeyEvent* event)
{
    const Measurement* current = m_workspace.results.current().get();
    if (!current || current->analysis().tensors.empty() ||
        (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        Plot::keyPressEvent(event);
        return;
    }
    const std::vector<TensorReport>& tensors = current->analysis().tensors;
    const auto focused = std::ranges::find(tensors, m_workspace.focusedTensor(), &TensorReport::value);
    const int step = event->key() == Qt::Key_Left ? -1 : 1;
    const std::ptrdiff_t next = focused == tensors.end() ? 0 : focused - tensors.begin() + step;
    m_workspace.selectTensor(tensors[std::clamp<std::ptrdiff_t>(next, 0, std::ssize(tensors) - 1)], this);
}

} // namespace quantscope

#include "ui/plots/plot.h"

#include "core/base/language.h"
#include "ui/base/fonts.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/document/document.h"

#include <qcustomplot.h>

#include <algorithm>

namespace quantscope {
namespace {

QString csvField(QString text)
{
    // A spreadsheet would run a tensor name that starts like a formula.
    bool isNumber = false;
    text.toDouble(&isNumber);
    if (!isNumber && !text.isEmpty() && QStringLiteral("=+-@\t\r").contains(text.front()))
        text.prepend('\'');
    const bool needsQuotes = text.contains(',') || text.contains('"') || text.contains('\n') || text.contains('\r');
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString csvLine(QStringList fields)
{
    std::ranges::transform(fields, fields.begin(), csvField);
    return fields.join(',') + '\n';
}

/// It lies over the chart, which covers all of its plot.
class PlotFocusRing : public QWidget {
public:
    explicit PlotFocusRing(QWidget* parent) : QWidget(parent) { setAttribute(Qt::WA_TransparentForMouseEvents); }

protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintFocusRing(painter, rect(), Theme(palette()));
    }
};

void styleAxis(QCPAxis& axis, const Theme& theme, const QFont& font)
{
    axis.setBasePen(theme.outline);
    axis.setTickPen(theme.outline);
    axis.setTickLength(0, 3);
    axis.setTickLabelPadding(3);
    axis.setSubTicks(false);
    axis.setTickLabelColor(theme.faintInk);
    axis.setLabelColor(theme.faintInk);
    axis.setTickLabelFont(font);
    axis.setLabelFont(font);
    axis.setLabelPadding(1);
    axis.setLabel({});
    axis.setScaleType(QCPAxis::stLinear);
    axis.setTicker(QSharedPointer<QCPAxisTicker>::create());
    axis.ticker()->setTickCount(4);
    axis.setNumberFormat("gb");
    axis.setNumberPrecision(4);
    axis.grid()->setPen(QPen(theme.fillOfShare(0), 0));
    axis.grid()->setZeroLinePen(Qt::NoPen);
}

} // namespace

Plot::Plot(const QString& objectName, const QString& title, QWidget* parent)
    : QWidget(parent), m_chart(new QCustomPlot), m_focusRing(new PlotFocusRing(this))
{
    named(this, objectName, title);
    setMinimumSize(160, 96);
    setFocusPolicy(Qt::TabFocus);
    m_chart->setFocusPolicy(Qt::NoFocus);
    m_focusRing->hide();
    // The chart hands no event of the mouse on to its parent.
    m_chart->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_chart, &QWidget::customContextMenuRequested, this,
            [this](const QPoint& point) { showMenu(m_chart->mapToGlobal(point)); });
    m_chart->axisRect()->setMinimumMargins({4, 6, 10, 4});
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_chart);
}

void Plot::setLogarithmic(bool isLogarithmic)
{
    m_isLogarithmic = isLogarithmic;
    redraw();
}

void Plot::redraw()
{
    const Theme theme(palette());
    const QFont small = fontFor(TextRole::Caption);
    m_chart->clearPlottables();
    m_chart->clearItems();
    m_chart->setBackground(theme.paper);
    m_chart->setFont(small);
    styleAxis(*m_chart->xAxis, theme, small);
    styleAxis(*m_chart->yAxis, theme, small);
    m_table = draw(theme);
    const bool isEmpty = m_table.rows.empty();
    m_chart->xAxis->setVisible(!isEmpty);
    m_chart->yAxis->setVisible(!isEmpty);
    m_chart->replot(QCustomPlot::rpQueuedReplot);
}

void Plot::showNote(const QString& text, const Theme& theme)
{
    auto* note = new QCPItemText(m_chart);
    note->position->setType(QCPItemPosition::ptAxisRectRatio);
    note->position->setCoords(0.5, 0);
    note->setPositionAlignment(Qt::AlignTop | Qt::AlignHCenter);
    note->setColor(theme.below);
    note->setBrush(theme.belowGround);
    note->setPadding({5, 1, 5, 1});
    note->setFont(fontFor(TextRole::Pill));
    note->setText(text);
}

std::optional<std::size_t> Plot::rowAt(const QPoint& position) const
{
    if (m_table.positions.empty() || !m_chart->axisRect()->rect().contains(position))
        return std::nullopt;
    const double x = m_chart->xAxis->pixelToCoord(position.x());
    return std::ranges::min_element(m_table.positions, {}, [x](double place) { return std::abs(place - x); }) -
           m_table.positions.begin();
}

bool Plot::event(QEvent* event)
{
    // Later, since this can arrive before the subclass that draws is constructed.
    if (event->type() == QEvent::PaletteChange)
        QTimer::singleShot(0, this, &Plot::redraw);
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut || event->type() == QEvent::Resize) {
        m_focusRing->setGeometry(rect());
        m_focusRing->setVisible(hasKeyboardFocus(*this));
        m_focusRing->raise();
    }
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const std::optional<std::size_t> row = rowAt(help->pos())) {
        for (qsizetype column = 0; column < m_table.columns.size(); ++column) {
            if (!m_table.rows[*row][column].isEmpty())
                lines << m_table.columns[column] + ": " + m_table.rows[*row][column];
        }
    }
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void Plot::contextMenuEvent(QContextMenuEvent* event)
{
    showMenu(event->globalPos());
}

void Plot::showMenu(const QPoint& onScreen)
{
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (canBeLogarithmic()) {
        QAction* action = menu->addAction(tr("Logarithmic Scale"), this, &Plot::setLogarithmic);
        action->setCheckable(true);
        action->setChecked(m_isLogarithmic);
    }
    menu->addAction(tr("Save as PNG…"), this, [this] { askToSave("png"); })->setEnabled(!m_table.rows.empty());
    menu->addAction(tr("Save as CSV…"), this, [this] { askToSave("csv"); })->setEnabled(!m_table.rows.empty());
    menu->popup(onScreen);
}

void Plot::askToSave(const QString& extension)
{
    const QString path = askSavePath(this, tr("Save Plot"), objectName() + '.' + extension, "*." + extension);
    try {
        if (!path.isEmpty())
            save(path);
    } catch (const Error& error) {
        showError(this, tr("The plot was not saved."), describeFailure(error));
    }
}

void Plot::save(const QString& path)
{
    // A plot knows nothing of the model, but must not be saved over one of its samples.
    const QObject* root = this;
    while (root->parent())
        root = root->parent();
    if (const auto* document = root->findChild<Document*>(); document && document->model())
        document->checkDestination({pathFromQt(path)});
    QByteArray bytes;
    if (extensionOf(pathFromQt(path)) == ".csv") {
        {
            const InEnglish inEnglish;
            redraw();
            bytes = csvLine(m_table.columns).toUtf8();
            for (const QStringList& row : m_table.rows)
                bytes += csvLine(row).toUtf8();
        }
        redraw();
    } else {
        QBuffer buffer(&bytes);
        m_chart->toPixmap(0, 0, 2).save(&buffer, "PNG");
    }
    writeFileAtomically(pathFromQt(path), bytes.toStdString());
}

} // namespace quantscope

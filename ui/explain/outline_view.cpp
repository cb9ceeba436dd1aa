#include "ui/explain/outline_view.h"

#include "core/base/contains.h"
#include "core/plan/explain.h"
#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QKeyEvent>
#include <QPainter>
#include <QPainterPath>
#include <QToolTip>

namespace quantscope {
namespace {

int outlineLine()
{
    return scaled(23);
}

bool hasDetails(const OutlineBox& box)
{
    return box.kind == OutlineBox::Kind::Layer || box.kind == OutlineBox::Kind::Module;
}

QString operatorsOf(const OutlineBox& box)
{
    return toQt(Message::list(box.operators, box.kind == OutlineBox::Kind::Layer ? " + " : " · "));
}

void drawArrowHead(QPainter& painter, const QPointF& tip, const QColor& colour)
{
    QPainterPath head(tip);
    head.lineTo(tip + QPointF(-3.5, -6));
    head.lineTo(tip + QPointF(3.5, -6));
    painter.fillPath(head, colour);
}

/// Leaves the chain at `from`, runs down at `lane`, and enters a box from above at `to`.
QPainterPath skipPath(const QPointF& from, double lane, const QPointF& to)
{
    constexpr double radius = 5;
    const double turn = to.y() - 12;
    QPainterPath path(from);
    path.lineTo(lane + radius, from.y());
    path.quadTo(lane, from.y(), lane, from.y() + radius);
    path.lineTo(lane, turn - radius);
    path.quadTo(lane, turn, lane + radius, turn);
    path.lineTo(to.x() - radius, turn);
    path.quadTo(to.x(), turn, to.x(), turn + radius);
    path.lineTo(to.x(), to.y() - 5);
    return path;
}

} // namespace

OutlineView::OutlineView(Inquiry& inquiry, QWidget* parent)
    : QWidget(parent), m_inquiry(inquiry), m_workspace(inquiry.workspace())
{
    named(this, "outline", tr("Structure of the model"));
    setFocusPolicy(Qt::StrongFocus);
    connect(&inquiry, &Inquiry::rowsChanged, this, &OutlineView::reload);
    connect(&inquiry, &Inquiry::choiceChanged, this, &OutlineView::followChoice);
    connect(&m_workspace.document, &Document::planChanged, this, &OutlineView::place);
    connect(&m_workspace.costs, &Costs::changed, this, qOverload<>(&QWidget::update));
}

void OutlineView::reload()
{
    m_outline.clear();
    if (const auto& whole = m_workspace.explanations.outline())
        m_outline = withoutIdleBranches(*whole, *m_workspace.document.model(), *m_workspace.document.plan());
    m_boxes.clear();
    m_chosen.reset();
    const ErrorShares* shares = m_workspace.explanations.shares();
    for (const OutlineBox& box : m_outline)
        m_boxes.push_back({&box, shares ? Suspects::of(box.nodes, *shares) : Suspects()});
    place();
}

bool OutlineView::startsStack(std::size_t index) const
{
    return m_boxes[index].box->stack && m_boxes[index].box->stack != m_boxes[index - 1].box->stack;
}

bool OutlineView::endsStack(std::size_t index) const
{
    return m_boxes[index].box->stack && m_boxes[index].box->stack != m_boxes[index + 1].box->stack;
}

void OutlineView::place()
{
    const double left = scaled(44);
    const double across = std::max(width() - left - scaled(66), 1.0 * scaled(120));
    double y = scaled(8);
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        PlacedBox& placed = m_boxes[index];
        const OutlineBox& box = *placed.box;
        placed.rounding.clear();
        if (box.kind == OutlineBox::Kind::Layer) {
            const Conversion input =
                conversionInto(*m_workspace.document.model(), *m_workspace.document.plan(), box.main, 0);
            if (!input.integerTypes.empty() && !m_inquiry.isOfForeignFile())
                placed.rounding = pillTextOf(nameOf(input.integerTypes.back()));
        }
        y += startsStack(index) ? scaled(48) : 0;
        placed.entry = y;
        if (index > 0)
            y += scaled(placed.rounding.isEmpty() ? 22 : 38);
        placed.rect = {left, y, across, 1.0 * outlineLine() * (hasDetails(box) ? 2 : 1)};
        y = placed.rect.bottom() + (endsStack(index) ? scaled(40) : 0);
    }
    setMinimumHeight(static_cast<int>(y) + scaled(14));
    update();
}

void OutlineView::resizeEvent(QResizeEvent*)
{
    place();
}

void OutlineView::followChoice()
{
    m_chosen.reset();
    for (std::size_t index = 0; m_inquiry.row() && index < m_boxes.size(); ++index) {
        if (contains(m_boxes[index].box->nodes, m_inquiry.suspects().worst))
            m_chosen = index;
    }
    if (m_chosen)
        emit moved(m_boxes[*m_chosen].rect);
    update();
}

QRectF OutlineView::rectOf(const std::string& title) const
{
    const auto found = std::ranges::find(m_boxes, title, [](const PlacedBox& placed) { return placed.box->title; });
    return found == m_boxes.end() ? QRectF() : found->rect;
}

const OutlineView::PlacedBox* OutlineView::boxAt(const QPointF& point) const
{
    const auto found =
        std::ranges::find_if(m_boxes, [&](const PlacedBox& placed) { return placed.rect.contains(point); });
    return found == m_boxes.end() ? nullptr : &*found;
}

bool OutlineView::event(QEvent* event)
{
    if (event->type() != QEvent::ToolTip)
        return QWidget::event(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    QStringList lines;
    if (const PlacedBox* placed = boxAt(help->pos()))
        lines << toQt(placed->box->title) << operatorsOf(*placed->box)
              << m_workspace.explanations.whyOf(placed->box->nodes);
    lines.removeAll(QString());
    QToolTip::showText(help->globalPos(), plainToolTip(lines.join('\n')), this);
    return true;
}

void OutlineView::mousePressEvent(QMouseEvent* event)
{
    if (const PlacedBox* placed = boxAt(event->position()))
        m_inquiry.chooseNode(placed->suspects.worst);
}

void OutlineView::keyPressEvent(QKeyEvent* event)
{
    if (event->key() != Qt::Key_Up && event->key() != Qt::Key_Down) {
        QWidget::keyPressEvent(event);
        return;
    }
    // It passes over the boxes that have no row, since they cause no error.
    const std::ptrdiff_t step = event->key() == Qt::Key_Up ? -1 : 1;
    const std::optional<std::size_t> before = m_chosen;
    for (auto index = static_cast<std::ptrdiff_t>(before.value_or(0)) + step;
         m_chosen == before && index >= 0 && index < std::ssize(m_boxes); index += step)
        m_inquiry.chooseNode(m_boxes[static_cast<std::size_t>(index)].suspects.worst);
}

void OutlineView::paintEvent(QPaintEvent* event)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.fillRect(rect(), theme.background);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        if (startsStack(index))
            paintStack(painter, index, theme);
    }
    for (std::size_t index = 1; index < m_boxes.size(); ++index)
        paintWires(painter, index, theme);
    for (std::size_t index = 0; index < m_boxes.size(); ++index) {
        paintRounding(painter, index, theme);
        if (m_boxes[index].rect.bottom() >= event->rect().top() &&
            m_boxes[index].rect.top() <= event->rect().bottom() + 1)
            paintCard(painter, m_boxes[index], theme);
    }
    if (m_chosen) {
        const bool showsFocus = hasKeyboardFocus(*this);
        painter.setPen(QPen(theme.accent, showsFocus ? 3 : 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(m_boxes[*m_chosen].rect.adjusted(-3, -3, 3, 3), cardRadius, cardRadius);
    }
}

QRectF OutlineView::frameFrom(std::size_t first) const
{
    std::size_t last = first;
    while (!endsStack(last))
        ++last;
    return {QPointF(scaled(14), m_boxes[first].entry - scaled(30)),
            QPointF(width() - scaled(20), m_boxes[last].rect.bottom() + scaled(32))};
}

void OutlineView::paintStack(QPainter& painter, std::size_t first, const Theme& theme) const
{
    const LayerStack& stack = m_workspace.explanations.structure()->stacks[m_boxes[first].box->stack.value_or(0)];
    const QRectF frame = frameFrom(first);
    for (const double offset : {8.0, 4.0, 0.0}) {
        paintBox(painter, frame.translated(offset, offset), theme.background, {}, cardRadius);
        paintBox(painter, frame.translated(offset, offset), theme.frameFill, theme.frameOutline, cardRadius);
    }
    const double centre = m_boxes[first].rect.center().x();
    const double side = scaled(14);
    const QRectF heading = QRectF(frame.x() + 9, frame.y() + 5, frame.width() - 18, outlineLine());
    paintIcon(painter, {heading.x(), heading.center().y() - side / 2, side, side}, "stack", theme.faintInk);
    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(theme.ink);
    paintLine(painter, {QPointF(heading.x() + side + 6, heading.y()), QPointF(centre - 5, heading.bottom())},
              Qt::AlignLeft, toQt(stack.title), Qt::ElideLeft);

    const QString count = QStringLiteral("× %1").arg(stack.layers.size());
    QRectF pill({}, pillSize(count));
    pill.moveCenter(heading.center());
    pill.moveRight(heading.right());
    paintPill(painter, pill, count, theme.ink, theme);

    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme.faintInk);
    paintLine(painter, {QPointF(centre + 9, frame.bottom() - scaled(28)), frame.bottomRight() - QPointF(4, 4)},
              Qt::AlignLeft, tr("to the next layer"));
}

void OutlineView::paintWires(QPainter& painter, std::size_t index, const Theme& theme) const
{
    const QRectF& box = m_boxes[index].rect;
    const double centre = std::floor(box.center().x()) + 0.5;
    painter.setPen(QPen(theme.wire, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawLine(QLineF(centre, m_boxes[index - 1].rect.bottom(), centre, box.top() - 5));
    drawArrowHead(painter, {centre, box.top()}, theme.wire);

    // Longer skips run further out, so that fewer cross.
    for (const std::size_t from : m_boxes[index].box->skipsFrom) {
        const double lane =
            box.left() - scaled(8) - scaled(4) * static_cast<double>(std::min<std::size_t>(index - from, 4));
        const QPointF end(box.left() + scaled(28) + 0.5, box.top());
        painter.drawPath(skipPath({centre, m_boxes[from].entry + scaled(5) + 0.5}, lane + 0.5, end + QPointF(0, 0.5)));
        drawArrowHead(painter, end, theme.wire);
    }
}

void OutlineView::paintRounding(QPainter& painter, std::size_t index, const Theme& theme) const
{
    const PlacedBox& placed = m_boxes[index];
    if (placed.rounding.isEmpty())
        return;
    const QString text = "Q·DQ " + placed.rounding;
    QRectF pill({}, pillSize(text));
    pill.moveCenter({placed.rect.center().x(), placed.rect.top() - scaled(20)});
    paintPill(painter, pill, text, placed.rounding.endsWith("16") ? theme.wide : theme.narrow, theme);

    const Cause* cause = m_chosen == index && m_inquiry.isCurrent() ? m_inquiry.cause() : nullptr;
    if (cause && cause->hasOutliers() && cause->side == Cause::Side::Input) {
        painter.setFont(fontFor(TextRole::Pill));
        painter.setPen(theme.hot);
        paintLine(painter, {QPointF(pill.right() + 5, pill.top()), QPointF(width() - scaled(22), pill.bottom())},
                  Qt::AlignLeft, tr("channel %1").arg(cause->channel));
    }
}

void OutlineView::paintCard(QPainter& painter, const PlacedBox& placed, const Theme& theme) const
{
    const OutlineBox& box = *placed.box;
    if (box.kind == OutlineBox::Kind::Terminal) {
        painter.setFont(fontFor(TextRole::Body));
        const double spare =
            placed.rect.width() - painter.fontMetrics().horizontalAdvance(toQt(box.title)) - scaled(32);
        const QRectF pill = placed.rect.adjusted(std::max(spare / 2, 0.0), 0, -std::max(spare / 2, 0.0), 0);
        paintBox(painter, pill, theme.paper, theme.outline, pill.height() / 2);
        painter.setPen(theme.ink);
        paintLine(painter, pill.adjusted(8, 0, -8, 0), Qt::AlignHCenter, toQt(box.title), Qt::ElideLeft);
        return;
    }

    const double share = placed.suspects.share.total();
    const QColor fill = theme.fillOfShare(m_inquiry.isCurrent() ? share : 0);
    const QRectF head(placed.rect.topLeft(), QSizeF(placed.rect.width(), outlineLine()));
    paintBox(painter, placed.rect, theme.paper);
    painter.save();
    painter.setClipRect(head);
    paintBox(painter, placed.rect, fill);
    painter.restore();
    paintBox(painter, placed.rect, Qt::NoBrush, theme.outline);

    QRectF titleRoom = head.adjusted(8, 0, -5, 0);
    if (box.kind != OutlineBox::Kind::Module && !m_inquiry.isOfForeignFile()) {
        const NodePlan& outcome = outcomeOf(*m_workspace.document.model(), *m_workspace.document.plan(), box.main);
        const QString badge = pillTextOf(badgeOf(outcome));
        QRectF pill({}, pillSize(badge));
        pill.moveCenter(head.center());
        pill.moveRight(titleRoom.right());
        paintPill(painter, pill, badge,
                  outcome.scheme().isWeightOnly() ? theme.floats : theme.fillOf(outcome.precision), theme);
        titleRoom.setRight(pill.left() - 3);
    }
    painter.setFont(fontFor(TextRole::Strong));
    painter.setPen(theme.textOn(fill));
    const bool showsOperators = box.kind == OutlineBox::Kind::Glue && !box.operators.empty();
    paintLine(painter, titleRoom, Qt::AlignLeft, showsOperators ? operatorsOf(box) : toQt(box.title),
              showsOperators ? Qt::ElideRight : Qt::ElideLeft);
    if (hasDetails(box))
        paintCardDetails(painter, placed, head.translated(0, head.height()).adjusted(8, 0, -8, -1), theme);

    constexpr double worthSaying = 0.005;
    constexpr double large = 0.1;
    if (share > worthSaying && m_inquiry.isCurrent()) {
        painter.setFont(fontFor(TextRole::Strong));
        painter.setPen(share >= large ? theme.hot : theme.ink);
        paintLine(painter, {head.right() + 9, head.y(), 1.0 * scaled(44), head.height()}, Qt::AlignLeft,
                  toQt(percentOf(share)));
    }
}

void OutlineView::paintCardDetails(QPainter& painter, const PlacedBox& placed, const QRectF& line,
                                   const Theme& theme) const
{
    const OutlineBox& box = *placed.box;
    const double parameters = m_workspace.costs.of(box.nodes).parameters;
    QRectF rest = line;
    painter.setPen(theme.ink);
    const auto drawAtRight = [&](TextRole role, const QString& text) {
        painter.setFont(fontFor(role));
        paintLine(painter, rest, Qt::AlignRight, text);
        rest.adjust(0, 0, -painter.fontMetrics().horizontalAdvance(text) - 3, 0);
    };
    if (box.kind == OutlineBox::Kind::Layer || parameters > 0) {
        drawAtRight(TextRole::Caption,
                    toQt(box.kind == OutlineBox::Kind::Layer ? formatDims(box.weight) : formatCount(parameters)));
        drawAtRight(TextRole::Pill, QStringLiteral("W"));
    }
    painter.setFont(fontFor(TextRole::Caption));
    painter.setPen(theme.faintInk);
    paintLine(painter, rest, Qt::AlignLeft,
              box.kind == OutlineBox::Kind::Layer ? operatorsOf(box)
                                                  : toQt(countOf(box.nodesInLayer, "node", "nodes")));
}

} // namespace quantscope

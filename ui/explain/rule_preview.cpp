#include "ui/explain/rule_preview.h"

#include "core/plan/explain.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QPainter>

namespace quantscope {
namespace {

constexpr std::size_t previewLines = 3;

int previewLineHeight()
{
    return scaled(27);
}

} // namespace

RulePreview::RulePreview(Workspace& workspace, QWidget* parent) : QWidget(parent), m_workspace(workspace)
{
    named(this, "rulePreview", tr("Rules"));
    setFixedHeight(static_cast<int>(previewLines) * previewLineHeight() + 8);
}

RulePreview::Line RulePreview::lineOf(const Rule& rule, const QString& note, bool isPreview)
{
    return {toQt(formatSelector(rule.selector)),
            toQt(rule.mark().name()),
            rule.isWeightOnly ? Precision::Float32 : rule.precision,
            note,
            true,
            isPreview};
}

void RulePreview::showWith(const Remedy* remedy)
{
    m_lines.clear();
    const Document& document = m_workspace.document;
    const auto nodes = [](std::size_t count) { return toQt(countOf(count, "node", "nodes")); };
    if (const Plan* plan = document.plan().get()) {
        for (const AutomaticRule& rule : plan->automatic) {
            if (rule.isEnabled)
                m_lines.push_back({toQt(headingOf(rule.kind)), toQt(nameOf(rule.precision)), rule.precision,
                                   nodes(originsOf(*document.model(), rule.nodes).size()), false});
        }
        for (std::size_t index = 0; index < std::min(plan->rules.size(), document.recipe().rules.size()); ++index) {
            if (const Rule& rule = document.recipe().rules[index]; rule.isEnabled)
                m_lines.push_back(lineOf(rule, nodes(plan->rules[index].matches.size()), false));
        }
    }
    for (const Rule& rule : remedy ? remedy->rules : std::vector<Rule>())
        m_lines.push_back(lineOf(rule, tr("preview"), true));
    if (m_lines.size() > previewLines)
        m_lines.erase(m_lines.begin(), m_lines.end() - previewLines);

    QStringList spoken;
    for (const Line& line : m_lines)
        spoken << QStringList{line.text, line.badge, line.note}.join(", ");
    setAccessibleDescription(spoken.join('\n'));
    setToolTip(plainToolTip(spoken.join('\n')));
    update();
}

void RulePreview::paintEvent(QPaintEvent*)
{
    const Theme theme(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    QRectF row(panelPadding, 0, width() - 2 * panelPadding, previewLineHeight());
    painter.setPen(theme.faintInk);
    if (m_lines.empty())
        painter.drawText(row, Qt::AlignVCenter, tr("There are no rules yet."));
    for (const Line& line : m_lines) {
        const QColor ink = line.isPreview ? theme.accent : theme.ink;
        if (line.isPreview) {
            painter.setPen(QPen(theme.accent, 1, Qt::DashLine));
            painter.drawRoundedRect(row.adjusted(-6.5, 1.5, 6.5, -1.5), controlRadius, controlRadius);
        }
        const double side = scaled(13);
        paintIcon(painter, {row.x(), row.center().y() - side / 2, side, side}, line.isPreview ? "plus-lg" : "check-lg",
                  ink);
        painter.setFont(fontFor(TextRole::Body));
        painter.setPen(theme.faintInk);
        painter.drawText(row, Qt::AlignRight | Qt::AlignVCenter, line.note);

        const QString badge = pillTextOf(line.badge.toStdString());
        QRectF pill({}, pillSize(badge));
        pill.moveCenter(row.center());
        pill.moveRight(row.right() - std::max(painter.fontMetrics().horizontalAdvance(line.note), scaled(56)) - 8);
        paintPill(painter, pill, badge, theme.fillOf(line.colour), theme);

        const QRectF room(QPointF(row.x() + side + 8, row.y()), QPointF(pill.left() - 6, row.bottom()));
        painter.setFont(fontFor(line.isPattern ? TextRole::Pattern : TextRole::Body));
        painter.setPen(ink);
        paintLine(painter, room, Qt::AlignLeft, line.text, line.isPattern ? Qt::ElideLeft : Qt::ElideRight);
        row.translate(0, row.height());
    }
}

} // namespace quantscope

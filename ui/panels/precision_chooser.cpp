#include "ui/panels/precision_chooser.h"

#include "core/plan/explain.h"
#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/canvas/node_facts.h"
#include "ui/panels/mark_names.h"

#include <QHBoxLayout>
#include <QMenu>

namespace quantscope {
namespace {

struct UsualMark {
    Precision precision;
    /// The key that marks it anywhere in the window.
    char key;
};

/// They follow the segment for the default.
constexpr auto usualMarks = std::to_array<UsualMark>(
    {{Precision::Int8, '4'}, {Precision::Int16, '3'}, {Precision::Float16, '2'}, {Precision::Float32, '1'}});
constexpr int defaultSegment = 0;
/// It shows only while the selection has a mark from the menu.
constexpr int otherSegment = usualMarks.size() + 1;

int segmentOf(const std::optional<Mark>& mark)
{
    if (!mark)
        return defaultSegment;
    const auto* const found = std::ranges::find(usualMarks, *mark, [](UsualMark one) { return Mark{one.precision}; });
    return static_cast<int>(found - usualMarks.begin()) + 1;
}

QStringList segmentTitles()
{
    QStringList titles{QString()};
    for (const UsualMark& usual : usualMarks)
        titles << shortNameOf(usual.precision);
    return titles << QString();
}

} // namespace

PrecisionChooser::PrecisionChooser(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace),
      m_segments(new Segments("inspectorPrecision", tr("Precision of the selection"), segmentTitles()))
{
    m_segments->button(defaultSegment)->setToolTip(tr("Clear the mark, so that the recipe's defaults decide (0)"));
    for (int segment = 1; const auto& [precision, key] : usualMarks) {
        QAbstractButton* button = m_segments->button(segment++);
        button->setAccessibleName(toQt(nameOf(precision)));
        button->setToolTip(tr("Mark %1 (%2)").arg(toQt(nameOf(precision))).arg(key));
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 0, 0);
    row->setSpacing(2);
    row->addWidget(m_segments, 1);
    row->addWidget(makeMenuButton());
    connect(m_segments, &Segments::chosen, this, &PrecisionChooser::choose);
}

QWidget* PrecisionChooser::makeMenuButton()
{
    QToolButton* button = makeIconButton("otherMarks", tr("Other marks"), "three-dots");
    auto* menu = new QMenu(button);
    for (const Mark mark : allMarks()) {
        if (segmentOf(mark) == otherSegment)
            menu->addAction(describeMark(mark), this, [this, mark] { m_workspace.markSelection(mark); })
                ->setObjectName("inspectorMark-" + toQt(mark.name()));
    }
    connect(button, &QToolButton::clicked, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
}

void PrecisionChooser::choose(int segment)
{
    if (segment == defaultSegment)
        m_workspace.clearMarksOfSelection();
    else if (segment != otherSegment)
        m_workspace.markSelection({usualMarks.at(segment - 1).precision});
    // A rule that covers other nodes too may still decide.
    refresh();
}

void PrecisionChooser::refresh()
{
    const Document& document = m_workspace.document;
    std::set<std::optional<Mark>> marks;
    std::set<std::string> badges;
    NodeId example;
    for (const NodeId id : m_workspace.selection.nodes()) {
        const NodePlan& outcome = outcomeOf(*document.model(), *document.plan(), id);
        if (hasNothingToQuantize(outcome.reason))
            continue;
        const bool hasRule = outcome.rule && *outcome.rule < document.recipe().rules.size();
        marks.insert(hasRule ? std::optional(document.recipe().rules[*outcome.rule].mark()) : std::nullopt);
        badges.insert(badgeOf(outcome));
        example = id;
    }
    setVisible(example && m_workspace.results.comparedFile().empty() && document.model()->obstacle().empty());

    const int current = marks.size() == 1 ? segmentOf(*marks.begin()) : -1;
    const std::optional<NodeBadge> badge =
        current == defaultSegment && badges.size() == 1 ? badgeOfNode(m_workspace, example) : std::nullopt;
    m_segments->button(defaultSegment)->setText(badge ? tr("Default (%1)").arg(badge->text()) : tr("Default"));
    m_segments->button(otherSegment)->setVisible(current == otherSegment);
    if (current == otherSegment)
        m_segments->button(otherSegment)->setText(shortNameOf(marks.begin()->value_or(Mark())));
    m_segments->setCurrent(current);
}

} // namespace quantscope

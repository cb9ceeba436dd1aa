#include "ui/panels/rules_model.h"

#include "core/graph/constants.h"
#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "ui/base/fonts.h"
#include "ui/base/icons.h"
#include "ui/base/strings.h"
#include "ui/panels/cell_delegates.h"
#include "ui/panels/mark_names.h"

#include <QGuiApplication>

namespace quantscope {
namespace {

/// Longer lists of names are counted, and not spelled out.
constexpr std::size_t mostNamesInRule = 2;
/// Fewer are easy to read one by one.
constexpr std::ptrdiff_t fewestFoldedRules = 4;

} // namespace

RulesModel::RulesModel(Document& document, QObject* parent) : QAbstractTableModel(parent), m_document(document)
{
    connect(&document, &Document::opened, this, &RulesModel::reload);
    connect(&document, &Document::planChanged, this, &RulesModel::reload);
}

void RulesModel::reload()
{
    const Plan& plan = *m_document.plan();
    std::vector<RuleRow> rows;
    rows.reserve(plan.automatic.size());
    for (const AutomaticRule& rule : plan.automatic)
        rows.push_back(rowOf(rule));
    addOwnRows(rows);

    const bool keepsRows = rows.size() == m_rows.size();
    if (!keepsRows)
        beginResetModel();
    m_rows = std::move(rows);
    m_firstOwnRow = static_cast<int>(plan.automatic.size());
    if (!keepsRows)
        endResetModel();
    else if (!m_rows.empty())
        emit dataChanged(index(0, 0), index(rowCount() - 1, ColumnCount - 1));
}

std::vector<RuleReport> RulesModel::reportsOfDrawnNodes() const
{
    const Graph& source = m_document.model()->source();
    const std::vector<Rule>& rules = m_document.recipe().rules;
    std::vector<RuleReport> reports = m_document.plan()->rules;
    reports.resize(rules.size());
    IdVector<NodeId, bool> isTaken(source.nodes().size(), false);
    for (std::size_t index = rules.size(); index-- > 0;) {
        RuleReport& report = reports[index];
        std::erase_if(report.matches, [&](NodeId id) { return isConstantNode(source, id); });
        report.governed = 0;
        for (const NodeId id : report.matches) {
            report.governed += isTaken[id] ? 0 : 1;
            isTaken[id] = isTaken[id] || rules[index].isEnabled;
        }
    }
    return reports;
}

void RulesModel::addOwnRows(std::vector<RuleRow>& rows)
{
    const std::vector<Rule>& rules = m_document.recipe().rules;
    const std::vector<RuleReport> reports = reportsOfDrawnNodes();
    m_canFold = false;
    for (auto first = rules.begin(); first != rules.end();) {
        const auto end = std::find_if_not(first, rules.end(), [&](const Rule& rule) {
            return rule.isTuned && rule.mark() == first->mark() && rule.isEnabled == first->isEnabled;
        });
        const bool areMany = end - first >= fewestFoldedRules;
        m_canFold = m_canFold || areMany;
        const std::ptrdiff_t place = first - rules.begin();
        const std::ptrdiff_t count = areMany && m_foldsTunedRules ? end - first : 1;
        rows.push_back(count > 1 ? rowOfTuned({first, end}, std::span(reports).subspan(place, count))
                                 : rowOf(*first, reports[place]));
        rows.back().firstRule = place;
        rows.back().ruleCount = count;
        first += count;
    }
}

RulesModel::RuleRow RulesModel::rowOfTuned(std::span<const Rule> rules, std::span<const RuleReport> reports)
{
    RuleRow row{.title = tr("Tuned: %1").arg(toQt(counted(rules.size(), "rule", "rules"))),
                .toolTip =
                    tr("Tune has added these rules, and the next tuning replaces them. Double-click to list them."),
                .mark = rules.front().mark(),
                .isEnabled = rules.front().isEnabled,
                .isTuned = true};
    std::set<NodeId> matches;
    std::size_t governed = 0;
    for (const RuleReport& report : reports) {
        matches.insert(report.matches.begin(), report.matches.end());
        governed += report.governed;
        if (report.diagnostic && row.problem.isEmpty())
            row.problem = toQt(report.diagnostic->message);
    }
    row.matches.assign(matches.begin(), matches.end());
    row.count = row.isEnabled ? toQt(counted(governed, "node", "nodes")) : tr("off");
    return row;
}

void RulesModel::setFoldsTunedRules(bool folds)
{
    m_foldsTunedRules = folds;
    reload();
}

RulesModel::RuleRow RulesModel::rowOf(const AutomaticRule& rule) const
{
    std::vector<NodeId> nodes = originsOf(*m_document.model(), rule.nodes);
    const QString count = rule.isEnabled ? toQt(counted(nodes.size(), "node", "nodes")) : tr("off");
    return {.title = tr("Auto: %1").arg(toQt(headingOf(rule.kind))),
            .toolTip = tr("This rule is automatic. For each of its nodes: %1").arg(toQt(messageOf(rule.kind))),
            .mark = {rule.precision},
            .isEnabled = rule.isEnabled,
            .matches = std::move(nodes),
            .count = count};
}

RulesModel::RuleRow RulesModel::rowOf(const Rule& rule, const RuleReport& report)
{
    const Selector& selector = rule.selector;
    const bool isLongList = selector.kind == Selector::Kind::Nodes && selector.terms.size() > mostNamesInRule;
    RuleRow row{.title = isLongList ? toQt(someOf(selector.terms, mostNamesInRule)) : toQt(formatSelector(selector)),
                .toolTip = toQt(someOf(selector.terms, 12)),
                .selector = selector,
                .mark = rule.mark(),
                .isEnabled = rule.isEnabled,
                .isTuned = rule.isTuned,
                .matches = report.matches,
                .problem = report.diagnostic ? toQt(report.diagnostic->message) : QString()};
    if (rule.isTuned)
        row.toolTip = tr("Tune has added this rule, and the next tuning replaces it.") + '\n' + row.toolTip;
    if (!rule.isEnabled)
        row.count = tr("off");
    else if (report.matches.empty())
        row.count = tr("no match");
    else if (report.governed == 0)
        row.count = tr("overruled");
    else if (report.governed == report.matches.size())
        row.count = toQt(counted(report.governed, "node", "nodes"));
    else
        row.count = tr("%1 of %2").arg(report.governed).arg(report.matches.size());
    return row;
}

void RulesModel::moveRule(int row, int by)
{
    Recipe recipe = m_document.recipe();
    const RuleRow& upper = m_rows[std::min(row, row + by)];
    const RuleRow& lower = m_rows[std::max(row, row + by)];
    const auto rules = recipe.rules.begin();
    std::rotate(rules + upper.firstRule, rules + lower.firstRule, rules + lower.firstRule + lower.ruleCount);
    m_document.editRecipe(tr("Move rule"), std::move(recipe));
}

void RulesModel::removeRule(int row)
{
    Recipe recipe = m_document.recipe();
    const auto first = recipe.rules.begin() + m_rows[row].firstRule;
    recipe.rules.erase(first, first + m_rows[row].ruleCount);
    m_document.editRecipe(tr("Delete rule"), std::move(recipe));
}

QVariant RulesModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const RuleRow& row = m_rows[index.row()];
    if (index.column() == PrecisionColumn)
        return precisionData(row, role);
    if (role == Qt::ToolTipRole)
        return plainToolTip(row.problem.isEmpty() ? row.toolTip : row.problem);
    return index.column() == PatternColumn ? patternData(row, role) : matchesData(row, role);
}

QVariant RulesModel::patternData(const RuleRow& row, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return row.title;
    case Qt::EditRole:
        return row.selector ? toQt(formatSelector(*row.selector)) : row.title;
    case Qt::CheckStateRole:
        return row.isEnabled ? Qt::Checked : Qt::Unchecked;
    case Qt::FontRole:
        return fontFor(row.selector ? TextRole::Pattern : TextRole::Body);
    case Qt::DecorationRole:
        return row.isTuned ? iconNamed("bullseye", &Theme::faintInk) : QVariant();
    case cell::mutedRole:
        return !row.isEnabled;
    default:
        return {};
    }
}

QVariant RulesModel::precisionData(const RuleRow& row, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return shortNameOf(row.mark);
    case Qt::EditRole:
        return toQt(row.mark.name());
    case Qt::ToolTipRole:
        return plainToolTip(describeMark(row.mark));
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignCenter);
    case Qt::ForegroundRole:
        return Theme(QGuiApplication::palette()).faintInk;
    case cell::pillRole:
        return row.isEnabled ? static_cast<int>(arithmeticOf(row.mark)) : QVariant();
    default:
        return {};
    }
}

QVariant RulesModel::matchesData(const RuleRow& row, int role)
{
    switch (role) {
    case Qt::DisplayRole:
        return row.count;
    case Qt::TextAlignmentRole:
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    case Qt::ForegroundRole:
        return Theme(QGuiApplication::palette()).*(row.problem.isEmpty() ? &Theme::faintInk : &Theme::below);
    case Qt::DecorationRole:
        return row.problem.isEmpty() ? QVariant() : iconNamed("exclamation-triangle-fill", &Theme::below);
    default:
        return {};
    }
}

QVariant RulesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::DisplayRole && orientation == Qt::Horizontal)
        return QStringList{tr("Pattern"), tr("Type"), tr("Nodes")}.value(section);
    return QAbstractTableModel::headerData(section, orientation, role);
}

Qt::ItemFlags RulesModel::flags(const QModelIndex& index) const
{
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    flags.setFlag(Qt::ItemIsUserCheckable, index.column() == PatternColumn);
    if (index.row() >= m_firstOwnRow)
        flags.setFlag(Qt::ItemIsEditable,
                      index.column() == PrecisionColumn || (index.column() == PatternColumn && !isFolded(index.row())));
    return flags;
}

void RulesModel::switchAutomaticRule(int row, bool isOn)
{
    const Protection kind = m_document.plan()->automatic[row].kind;
    m_document.editRecipe((isOn ? tr("Switch on: %1") : tr("Switch off: %1")).arg(toQt(headingOf(kind))),
                          withProtection(m_document.recipe(), kind, isOn));
}

bool RulesModel::setData(const QModelIndex& index, const QVariant& value, int role)
{
    if (!index.isValid() || (role != Qt::CheckStateRole && !flags(index).testFlag(Qt::ItemIsEditable)))
        return false;
    if (index.row() < m_firstOwnRow) {
        switchAutomaticRule(index.row(), value.toInt() == Qt::Checked);
        return true;
    }
    Recipe recipe = m_document.recipe();
    const RuleRow& row = m_rows[index.row()];
    try {
        for (Rule& rule : std::span(recipe.rules).subspan(row.firstRule, row.ruleCount)) {
            if (role == Qt::CheckStateRole)
                rule.isEnabled = value.toInt() == Qt::Checked;
            else if (index.column() == PatternColumn)
                rule.selector = parseSelector(value.toString().toStdString());
            else
                rule.setMark(parseMarkName(value.toString().toStdString()));
        }
    } catch (const Error& error) {
        emit editRefused(describeFailure(error));
        return false;
    }
    m_document.editRecipe(tr("Edit rule"), std::move(recipe));
    return true;
}

} // namespace quantscope

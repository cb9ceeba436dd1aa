#include "ui/panels/rules_panel.h"

#include "core/graph/constants.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/help/help_window.h"
#include "ui/panels/cell_delegates.h"
#include "ui/panels/mark_names.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>
#include <QTimer>

namespace quantscope {
namespace {

/// Each entry has the short name of a mark, and as its data the name that parseMarkName() reads.
void listMarks(QComboBox& box)
{
    for (const Mark mark : allMarks()) {
        box.addItem(shortNameOf(mark), toQt(mark.name()));
        box.setItemData(box.count() - 1, describeMark(mark), Qt::ToolTipRole);
    }
    box.setMaxVisibleItems(box.count() + 1);
}

/// A pill that a list of all marks edits.
class MarkDelegate : public PillDelegate {
public:
    using PillDelegate::PillDelegate;

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem&, const QModelIndex&) const override
    {
        auto* box = named(new QComboBox(parent), "ruleType", RulesPanel::tr("Precision of the rule"));
        listMarks(*box);
        // A choice applies at once, without waiting for the focus to leave.
        auto* self = const_cast<MarkDelegate*>(this);
        connect(box, &QComboBox::activated, self, [self, box] { emit self->commitData(box); });
        return box;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        auto* box = static_cast<QComboBox*>(editor);
        box->setCurrentIndex(box->findData(index.data(Qt::EditRole)));
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override
    {
        model->setData(index, static_cast<QComboBox*>(editor)->currentData());
    }

    /// The column is only as wide as a pill.
    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option, const QModelIndex&) const override
    {
        const QSize size(editor->sizeHint().width(), std::min(editor->sizeHint().height(), option.rect.height()));
        editor->setGeometry(QStyle::alignedRect(Qt::LeftToRight, Qt::AlignRight | Qt::AlignVCenter, size, option.rect));
    }
};

/// A list of names can be longer than a line edit takes by default.
class PatternDelegate : public ParagraphDelegate {
public:
    using ParagraphDelegate::ParagraphDelegate;

    void setEditorData(QWidget* editor, const QModelIndex& index) const override
    {
        static_cast<QLineEdit*>(editor)->setMaxLength(std::numeric_limits<int>::max());
        ParagraphDelegate::setEditorData(editor, index);
    }
};

/// Its text ends at the panel's padding, and its stripe at the panel's edge.
class CountDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
        QStyleOptionViewItem inset = option;
        inset.rect.adjust(0, 0, -margin, 0);
        QStyledItemDelegate::paint(painter, inset, index);
    }

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyleOptionViewItem oneLine = option;
        oneLine.features.setFlag(QStyleOptionViewItem::WrapText, false);
        return QStyledItemDelegate::sizeHint(oneLine, index) + QSize(margin + 2, 0);
    }

private:
    static constexpr int margin = panelPadding - 4;
};

} // namespace

RulesPanel::RulesPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent), m_workspace(workspace), m_model(new RulesModel(workspace.document, this)),
      m_table(named(new QTableView, "rulesTable", tr("Rules"))),
      m_pattern(named(new QLineEdit, "rulePattern", tr("Pattern of a new rule"))),
      m_precision(named(new QComboBox, "rulePrecision", tr("Precision of a new rule"))),
      m_add(makeButton("addRule", tr("Add"), "plus-lg")), m_hint(new TextLabel({}, TextRole::Caption)),
      m_empty(new EmptyState("noRules"))
{
    fillAsPanel(*this);
    setUpTable();
    m_hint->setObjectName("ruleHint");
    m_hint->setWordWrap(true);
    m_hint->setContentsMargins(panelPadding, 4, panelPadding, 0);
    m_hint->hide();
    m_empty->setMessage(
        tr("There is no rule yet. Select nodes and press 1 for float32 or 3 for int16, or type a pattern below."));

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(makeHeader());
    layout->addWidget(makeDivider());
    layout->addSpacing(4);
    layout->addWidget(m_table, 1);
    layout->addWidget(m_empty, 1);
    layout->addWidget(makeRangesRow());
    layout->addWidget(m_hint);
    layout->addLayout(makeNewRuleRow());
    setUpFolding();
    followRows();

    connect(m_pattern, &QLineEdit::textChanged, this, &RulesPanel::previewPattern);
    connect(m_pattern, &QLineEdit::returnPressed, this, &RulesPanel::addRule);
    connect(m_add, &QPushButton::clicked, this, &RulesPanel::addRule);
    connect(&m_jobs, &JobRunner::failed, this, &RulesPanel::refuse);
    connect(m_model, &RulesModel::editRefused, this, &RulesPanel::refuse);
    connect(&workspace.document, &Document::planChanged, this, &RulesPanel::previewPattern);
    connect(m_model, &RulesModel::modelReset, this, &RulesPanel::followRows);
    connect(m_model, &RulesModel::dataChanged, this, &RulesPanel::followRows);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &RulesPanel::followCurrent);
    connect(&workspace.document, &Document::aboutToOpen, m_pattern, &QLineEdit::clear);
    // Otherwise a click on the rule that was chosen last would select nothing.
    connect(&workspace.selection, &Selection::changed, this, [this](const QObject* origin) {
        if (origin != this)
            m_table->clearSelection();
    });
}

QWidget* RulesPanel::makeHeader()
{
    auto* header = new PanelHeader(tr("Rules"), tr("later rules win"));
    header->setFixedHeight(scaled(29));
    const auto add = [&](const QString& name, const QString& title, const QString& icon, const QKeySequence& keys,
                         const auto& slot) {
        auto* action = new QAction(iconNamed(icon, &Theme::faintInk), title, this);
        action->setObjectName(name);
        action->setToolTip(QStringLiteral("%1 (%2)").arg(title, keys.toString(QKeySequence::NativeText)));
        action->setShortcut(keys);
        action->setShortcutContext(Qt::WidgetShortcut);
        connect(action, &QAction::triggered, this, slot);
        m_table->addAction(action);
        QToolButton* button = makeIconButton(name + "Button", title, icon);
        button->setDefaultAction(action);
        header->addControl(button);
        return action;
    };
    m_up = add("moveRuleUp", tr("Move the rule up"), "arrow-up", Qt::ALT | Qt::Key_Up, [this] { moveCurrent(-1); });
    m_down =
        add("moveRuleDown", tr("Move the rule down"), "arrow-down", Qt::ALT | Qt::Key_Down, [this] { moveCurrent(1); });
    m_remove = add("deleteRule", tr("Delete the rule"), "trash3", QKeySequence::Delete,
                   [this] { m_model->removeRule(m_table->currentIndex().row()); });
    QToolButton* help = makeIconButton("patternHelp", tr("How to write a pattern"), "question-circle");
    connect(help, &QToolButton::clicked, this, [this] { showHelp(window(), "recipes.md#selectors"); });
    header->addControl(help);
    return header;
}

void RulesPanel::setUpTable()
{
    m_table->setModel(m_model);
    m_table->setItemDelegateForColumn(RulesModel::PatternColumn, new PatternDelegate(m_table, panelPadding - 4));
    m_table->setItemDelegateForColumn(RulesModel::PrecisionColumn, new MarkDelegate(this));
    m_table->setItemDelegateForColumn(RulesModel::MatchesColumn, new CountDelegate(this));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
    m_table->setContextMenuPolicy(Qt::ActionsContextMenu);
    m_table->setTabKeyNavigation(false);
    m_table->setShowGrid(false);
    m_table->setAlternatingRowColors(true);
    m_table->setFrameShape(QFrame::NoFrame);
    m_table->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    // In so low a list, half a row would look like a fault.
    m_table->setVerticalScrollMode(QAbstractItemView::ScrollPerItem);
    m_table->setMinimumHeight(scaled(28));
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setMinimumSectionSize(scaled(27));
    QHeaderView& columns = *m_table->horizontalHeader();
    columns.hide();
    columns.setSectionResizeMode(QHeaderView::ResizeToContents);
    columns.setSectionResizeMode(RulesModel::PatternColumn, QHeaderView::Stretch);
}

void RulesPanel::setUpFolding()
{
    m_unfold = new QAction(tr("List Each Tuned Rule"), this);
    m_unfold->setObjectName("unfoldTunedRules");
    m_unfold->setCheckable(true);
    m_table->addAction(m_unfold);
    connect(m_unfold, &QAction::toggled, this, [this](bool isOn) { m_model->setFoldsTunedRules(!isOn); });
    // The view is still handling the click on a row that will be gone, so the rest comes later.
    connect(m_table, &QTableView::activated, this, [this](const QModelIndex& index) {
        if (index.column() != RulesModel::PrecisionColumn && m_model->isFolded(index.row()))
            QTimer::singleShot(0, m_unfold, &QAction::trigger);
    });
}

/// Ranges are set in the inspector, one tensor at a time, and would be easy to forget.
QWidget* RulesPanel::makeRangesRow()
{
    Document& document = m_workspace.document;
    auto* row = new QWidget;
    auto* label = new TextLabel({}, TextRole::Body, &Theme::faintInk);
    label->setObjectName("rangesSummary");
    QPushButton* reset = makeButton("resetRanges", tr("Reset"), {}, ButtonKind::Link);
    reset->setAccessibleName(tr("Return all tensors to their calibrated ranges"));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(panelPadding, 4, panelPadding - 3, 0);
    layout->addWidget(label, 1);
    layout->addWidget(reset);
    const auto refresh = [&document, row, label] {
        std::vector<std::string> tensors;
        for (const auto& [tensor, range] : document.recipe().ranges)
            tensors.push_back(tensor);
        label->setText(tr("Range set for %1").arg(toQt(abridged(tensors, 1))));
        label->setToolTip(plainToolTip(toQt(joined(tensors, "\n"))));
        row->setVisible(!tensors.empty());
    };
    connect(&document, &Document::opened, row, refresh);
    connect(&document, &Document::planChanged, row, refresh);
    connect(reset, &QPushButton::clicked, row, [&document] {
        Recipe recipe = document.recipe();
        recipe.ranges.clear();
        document.editRecipe(tr("Reset ranges"), std::move(recipe));
    });
    refresh();
    return row;
}

QLayout* RulesPanel::makeNewRuleRow()
{
    m_pattern->setMaxLength(std::numeric_limits<int>::max());
    m_pattern->setToolTip(
        tr("A glob over node names, re:EXPRESSION, op:TYPE, block:KIND, nodes:NAME,NAME or between:FIRST..LAST"));
    listMarks(*m_precision);
    m_precision->setFixedWidth(m_precision->fontMetrics().horizontalAdvance("w8a16") + scaled(30));
    m_precision->view()->setMinimumWidth(m_precision->width());
    m_add->setAccessibleName(tr("Add the rule"));
    m_add->setToolTip(m_add->accessibleName());
    m_add->setFixedHeight(m_precision->sizeHint().height());
    auto* row = new QHBoxLayout;
    row->setContentsMargins(panelPadding, 6, panelPadding, 10);
    row->setSpacing(6);
    row->addWidget(m_pattern, 1);
    row->addWidget(m_precision);
    row->addWidget(m_add);
    return row;
}

void RulesPanel::resizeEvent(QResizeEvent* event)
{
    QWidget::resizeEvent(event);
    // The example in the field matters more than the word on the button.
    const QString example = tr("Pattern, such as head/*");
    const int spare = width() - 2 * panelPadding - m_precision->width() - scaled(12 + 10) -
                      m_pattern->fontMetrics().horizontalAdvance(example);
    const int withWord = m_add->fontMetrics().horizontalAdvance(tr("Add")) + scaled(40);
    m_add->setText(spare >= withWord ? tr("Add") : QString());
    m_add->setFixedWidth(spare >= withWord ? withWord : scaled(28));
    m_pattern->setPlaceholderText(spare >= scaled(28) ? example : tr("Pattern"));
}

void RulesPanel::startTyping()
{
    m_pattern->setFocus();
    m_pattern->selectAll();
}

void RulesPanel::say(const QString& text, bool isProblem)
{
    m_hint->setColour(isProblem ? &Theme::failed : &Theme::faintInk);
    m_hint->setText(text);
    m_hint->setVisible(!text.isEmpty());
}

/// What is typed may end in a precision, as on the command line.
Rule RulesPanel::typedRule() const
{
    const std::string text = m_pattern->text().toStdString();
    if (endsInPrecision(text))
        return parseMark(text);
    return Rule::of(parseSelector(text), parseMarkName(m_precision->currentData().toString().toStdString()));
}

void RulesPanel::previewPattern()
{
    m_jobs.cancel();
    if (m_pattern->text().trimmed().isEmpty() || !m_workspace.source()) {
        say({}, false);
        emit previewed({});
        return;
    }
    check([this](const Rule&, const std::vector<NodeId>& nodes) {
        const Graph& source = *m_workspace.source();
        const auto drawn = std::ranges::count_if(nodes, [&](NodeId id) { return !isConstantNode(source, id); });
        say(tr("Matches %1. Press Enter to add the rule.").arg(toQt(counted(drawn, "node", "nodes"))), false);
        emit previewed(nodes);
    });
}

void RulesPanel::addRule()
{
    if (m_pattern->text().trimmed().isEmpty() || !m_workspace.source()) {
        startTyping();
        return;
    }
    check([this](const Rule& rule, const std::vector<NodeId>&) {
        m_pattern->clear();
        m_workspace.mark(rule.selector, rule.mark());
    });
}

void RulesPanel::check(const std::function<void(const Rule&, const std::vector<NodeId>&)>& onMatch)
{
    try {
        const Rule rule = typedRule();
        m_jobs.start(
            [graph = m_workspace.source(), rule](const Progress&) { return selectNodes(*graph, rule.selector); },
            [rule, onMatch](const std::vector<NodeId>& nodes) { onMatch(rule, nodes); });
    } catch (const Error& error) {
        refuse(describeFailure(error));
    }
}

void RulesPanel::refuse(const QString& message)
{
    say(message, true);
    emit previewed({});
}

void RulesPanel::moveCurrent(int by)
{
    const int row = m_table->currentIndex().row();
    m_model->moveRule(row, by);
    m_table->selectRow(row + by);
}

void RulesPanel::followCurrent()
{
    updateButtons();
    const QModelIndexList rows = m_table->selectionModel()->selectedRows();
    if (rows.isEmpty()) {
        // The hint goes back to the pattern that is being typed, if there is one.
        previewPattern();
        return;
    }
    const int row = rows.front().row();
    say(m_model->problemOf(row), true);
    if (!m_model->matchesOf(row).empty())
        m_workspace.selectNodes(m_model->matchesOf(row), this, m_model->selectorOf(row));
}

void RulesPanel::followRows()
{
    m_table->setVisible(m_model->rowCount() > 0);
    m_empty->setVisible(m_model->rowCount() == 0);
    m_unfold->setVisible(m_model->canFold());
    m_table->resizeRowsToContents();
    // A new rule is the last one.
    const std::size_t count = m_workspace.document.recipe().rules.size();
    if (std::exchange(m_ruleCount, count) < count)
        m_table->scrollToBottom();
    updateButtons();
}

void RulesPanel::updateButtons()
{
    const int row = m_table->selectionModel()->hasSelection() ? m_table->currentIndex().row() : -1;
    const bool isOwn = row >= m_model->firstOwnRow();
    m_up->setEnabled(row > m_model->firstOwnRow());
    m_down->setEnabled(isOwn && row + 1 < m_model->rowCount());
    m_remove->setEnabled(isOwn);
}

} // namespace quantscope

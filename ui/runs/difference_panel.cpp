#include "ui/runs/difference_panel.h"

#include "core/report/run_words.h"
#include "ui/base/icons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/remark_box.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/document/runs.h"
#include "ui/plots/labels.h"
#include "ui/runs/run_chooser.h"

#include <QApplication>
#include <QBoxLayout>
#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace quantscope {
namespace {

enum ChangeColumn { SignColumn, SubjectColumn, BeforeColumn, AfterColumn };
/// The Precision of a cell that is drawn as a pill, and whether a cell is muted.
constexpr int precisionRole = Qt::UserRole;
constexpr int mutedRole = Qt::UserRole + 1;

class ChangeDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem&, const QModelIndex& index) const override
    {
        const int width = static_cast<int>(pillSize(index.data().toString()).width()) + 2 * panelPadding;
        return {std::clamp(width, scaled(84), scaled(140)), scaled(25)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const Theme theme(QApplication::palette());
        const QString text = index.data().toString();
        const QRectF room = option.rect.adjusted(index.column() == SignColumn ? panelPadding : 4, 0, -4, 0);
        painter->save();
        painter->fillRect(option.rect, index.row() % 2 == 1 ? theme.stripe : theme.paper);
        const QVariant precision = index.data(precisionRole);
        if (const QSizeF size = pillSize(text); precision.isValid() && size.width() <= room.width())
            paintPill(*painter, {{room.left(), std::round(room.center().y() - size.height() / 2)}, size}, text,
                      theme.fillOf(static_cast<Precision>(precision.toInt())), theme);
        else
            paintPieces(*painter, room,
                        {{text, index.column() == SignColumn ? TextRole::Strong : TextRole::Body,
                          index.data(mutedRole).toBool() ? theme.faintInk : theme.ink}});
        if (option.state.testFlag(QStyle::State_HasFocus))
            paintFocusRing(*painter, option.rect, theme);
        painter->restore();
    }
};

QString signOf(Change::Kind kind)
{
    if (kind == Change::Kind::Changed)
        return "≠";
    return kind == Change::Kind::Added ? "+" : "−";
}

QTreeWidgetItem* itemFor(const Change& change)
{
    auto* item =
        new QTreeWidgetItem({signOf(change.kind), toQt(change.subject), toQt(change.before), toQt(change.after)});
    for (const auto& [column, mark] : {std::pair(BeforeColumn, change.markBefore), {AfterColumn, change.markAfter}}) {
        if (mark)
            item->setData(column, precisionRole,
                          static_cast<int>(mark->isWeightOnly ? Precision::Float32 : mark->precision));
    }
    item->setData(BeforeColumn, mutedRole, change.kind == Change::Kind::Added);
    item->setData(AfterColumn, mutedRole, change.kind == Change::Kind::Removed);
    for (const int column : {SubjectColumn, BeforeColumn, AfterColumn})
        item->setToolTip(column, plainToolTip(item->text(column)));
    return item;
}

QTreeWidget* makeChangeList()
{
    auto* list = named(new QTreeWidget, "runChanges", DifferencePanel::tr("Rules and settings that differ"));
    list->setColumnCount(AfterColumn + 1);
    list->setItemDelegate(new ChangeDelegate(list));
    list->setFrameShape(QFrame::NoFrame);
    list->setRootIsDecorated(false);
    list->setSelectionMode(QAbstractItemView::NoSelection);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    QHeaderView& header = *list->header();
    header.setStretchLastSection(false);
    header.setSectionsMovable(false);
    header.setSectionResizeMode(QHeaderView::Fixed);
    header.setSectionResizeMode(SubjectColumn, QHeaderView::Stretch);
    header.resizeSection(SignColumn, panelPadding + scaled(16));
    header.setSectionResizeMode(BeforeColumn, QHeaderView::ResizeToContents);
    header.setSectionResizeMode(AfterColumn, QHeaderView::ResizeToContents);
    return list;
}

QWidget* withArrowBetween(QWidget* left, QWidget* right)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(8);
    layout->addWidget(left);
    layout->addWidget(new TextLabel("→", TextRole::Body, &Theme::faintInk));
    layout->addWidget(right);
    return row;
}

} // namespace

DifferencePanel::DifferencePanel(const Runs& runs, QWidget* parent)
    : QWidget(parent), m_runs(runs), m_header(new PanelHeader(tr("Difference"))),
      m_before(new RunChooser(runs, "differenceFrom", tr("Difference from"))),
      m_after(new RunChooser(runs, "differenceTo", tr("Difference to"))),
      m_choosers(withArrowBetween(m_before, m_after)), m_body(new QWidget), m_changes(makeChangeList()),
      m_same(new TextLabel({}, TextRole::Caption, &Theme::faintInk)), m_remark(new RemarkBox("differenceRemark")),
      m_empty(new EmptyState("differenceEmpty"))
{
    fillAsPanel(*this);
    m_header->addControl(m_choosers);
    m_same->setObjectName("differenceSame");
    m_empty->setMessage(tr("Mark a node or change a setting. The next run is then compared with this one here."));

    auto* below = new QVBoxLayout;
    below->setContentsMargins(panelPadding, 4, panelPadding, 10);
    below->setSpacing(6);
    below->addWidget(m_same);
    below->addWidget(m_remark);
    auto* body = new QVBoxLayout(m_body);
    body->setContentsMargins(0, 0, 0, 0);
    body->setSpacing(0);
    body->addWidget(m_changes, 1);
    body->addLayout(below);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_body, 1);
    layout->addWidget(m_empty, 1);

    for (const RunChooser* chooser : {m_before, m_after}) {
        connect(chooser, &RunChooser::chosen, this, [this] {
            m_isChosenByUser = true;
            showPair(m_before->run(), m_after->run());
        });
    }
}

std::pair<int, int> DifferencePanel::usualPair(int selected, int leading) const
{
    const Run* run = m_runs.find(leading);
    if (!run || (selected != leading && m_runs.find(selected)))
        return {selected, leading};
    for (const Run* ticked : m_runs.ticked()) {
        if (ticked != run)
            return {ticked->number, leading};
    }
    if (m_runs.find(run->parent))
        return {run->parent, leading};
    const auto other =
        std::find_if(m_runs.all().rbegin(), m_runs.all().rend(), [&](const Run& one) { return &one != run; });
    return {other == m_runs.all().rend() ? 0 : other->number, leading};
}

void DifferencePanel::refresh(int selected, int leading, const Yardstick& yardstick)
{
    m_isChosenByUser =
        m_isChosenByUser && selected == m_selected && m_runs.find(m_before->run()) && m_runs.find(m_after->run());
    m_selected = selected;
    m_yardstick = yardstick;
    const auto [before, after] =
        m_isChosenByUser ? std::pair(m_before->run(), m_after->run()) : usualPair(selected, leading);
    m_before->showRun(before);
    m_after->showRun(after);
    showPair(before, after);
}

void DifferencePanel::showPair(int before, int after)
{
    const Run* first = m_runs.find(before);
    const Run* second = m_runs.find(after);
    m_choosers->setVisible(first && second);
    m_body->setVisible(first && second);
    m_empty->setVisible(!first || !second);
    m_before->updateGeometry();
    m_after->updateGeometry();
    if (!first || !second)
        return;
    listChanges(*first, *second);
    if (const Message obstacle = whyNotComparable(*first, *second); !obstacle.empty()) {
        m_remark->showWarning(toQt(obstacle));
    } else if (first == second) {
        m_remark->showRemark(tr("Choose two different runs above."), {});
    } else {
        const Remark remark = compareResults(after, second->verdict(), first->verdict(), m_yardstick);
        m_remark->showRemark(toQt(remark.headline), toQt(remark.detail));
    }
}

void DifferencePanel::listChanges(const Run& before, const Run& after)
{
    const Difference difference = differenceBetween(before, after);
    m_changes->clear();
    m_changes->setHeaderLabels(
        {{}, tr("Rule or setting"), tr("Run %1").arg(before.number), tr("Run %1").arg(after.number)});
    for (const Change& change : difference.changes)
        m_changes->addTopLevelItem(itemFor(change));
    m_same->setText(toQt(describeSameness(difference)));
}

} // namespace quantscope

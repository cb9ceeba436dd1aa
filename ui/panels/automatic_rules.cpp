#include "ui/panels/automatic_rules.h"

#include "core/plan/edits.h"
#include "core/plan/explain.h"
#include "core/workflow/verdict_text.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

namespace quantscope {
namespace {

constexpr int mostVisibleRows = 4;

} // namespace

AutomaticRules::AutomaticRules(Workspace& workspace, QWidget* parent) : QListWidget(parent), m_workspace(workspace)
{
    named(this, "automaticRules", tr("Automatic rules"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    hide();
    Document& document = workspace.document;
    connect(&document, &Document::opened, this, &AutomaticRules::reload);
    connect(&document, &Document::planChanged, this, &AutomaticRules::reload);
    connect(this, &QListWidget::itemChanged, this, [this, &document](QListWidgetItem* item) {
        const Protection kind = document.plan()->automatic[row(item)].kind;
        const bool isOn = item->checkState() == Qt::Checked;
        document.editRecipe((isOn ? tr("Switch on: %1") : tr("Switch off: %1")).arg(toQt(titleOf(kind))),
                            withProtection(document.recipe(), kind, isOn));
    });
    connect(this, &QListWidget::itemPressed, this, [this, &document](QListWidgetItem* item) {
        m_workspace.selectNodes(originsOf(*document.model(), document.plan()->automatic[row(item)].nodes), this);
    });
}

// Rows are kept, since one of them may be in the middle of telling that it was clicked.
void AutomaticRules::reload()
{
    const QSignalBlocker blocker(this);
    const Model& model = *m_workspace.document.model();
    const std::vector<AutomaticRule>& rules = m_workspace.document.plan()->automatic;
    while (count() > std::ssize(rules))
        delete takeItem(count() - 1);
    for (int index = 0; const AutomaticRule& rule : rules) {
        if (index == count())
            addItem(QString());
        QListWidgetItem* entry = item(index++);
        entry->setText((rule.isEnabled ? tr("Auto: %1") : tr("Auto: %1 (off)")).arg(toQt(titleOf(rule.kind))));
        entry->setToolTip(
            plainToolTip(toQt(describe(model, rule) + '\n' + abridged(sourceNamesOf(model, rule.nodes), 8))));
        entry->setCheckState(rule.isEnabled ? Qt::Checked : Qt::Unchecked);
    }
    setVisible(count() > 0);
    setFixedHeight(std::min(count(), mostVisibleRows) * std::max(sizeHintForRow(0), 0) + 2 * frameWidth());
}

} // namespace quantscope

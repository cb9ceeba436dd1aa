#include "ui/runs/baseline_chooser.h"

#include "ui/base/text_label.h"
#include "ui/document/workspace.h"
#include "ui/runs/run_chooser.h"

#include <QBoxLayout>

namespace quantscope {

BaselineChooser::BaselineChooser(Workspace& workspace, QWidget* parent) : QWidget(parent)
{
    Runs& runs = workspace.runs;
    auto* chooser = new RunChooser(runs, "baseline", tr("Compare with"), tr("No run"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(8);
    layout->addWidget(new TextLabel(tr("Compare with"), TextRole::Body, &Theme::faintInk));
    layout->addWidget(chooser);

    const auto follow = [chooser, &runs] {
        chooser->showRun(runs.baseline() ? runs.baseline()->number : 0);
        chooser->setEnabled(!runs.all().empty());
    };
    connect(&runs, &Runs::changed, this, follow);
    connect(chooser, &RunChooser::chosen, &runs, &Runs::setBaseline);
    follow();
}

} // namespace quantscope

#include "ui/panels/role_chooser.h"

#include "core/workflow/task_choices.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QBoxLayout>

namespace quantscope {

RoleChooser::RoleChooser(Document& document, QWidget* parent)
    : QWidget(parent), m_document(document), m_output(named(new QComboBox, "roleOutput", tr("Output"))),
      m_role(named(new QComboBox, "outputRole", tr("Role of the output"))),
      m_detail(named(new QComboBox, "outputDetail", tr("Detail of the role")))
{
    m_output->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_output->setMinimumContentsLength(6);
    m_detail->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_role->addItem(tr("Guess"));
    addNames(m_role, outputRoleNames);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(new QLabel(tr("Role of")));
    layout->addWidget(m_output, 1);
    layout->addWidget(m_role);
    layout->addWidget(m_detail);

    connect(m_output, &QComboBox::currentIndexChanged, this, &RoleChooser::showTask);
    connect(m_role, &QComboBox::activated, this, &RoleChooser::chooseRole);
    connect(m_detail, &QComboBox::activated, this, &RoleChooser::chooseDetail);
}

std::string RoleChooser::output() const
{
    return m_output->currentText().toStdString();
}

void RoleChooser::setOutput(const QString& name)
{
    m_output->setCurrentText(name);
}

void RoleChooser::reload()
{
    const std::shared_ptr<const Model>& model = m_document.model();
    setEnabled(model && !model->isQuantized());
    const QString before = m_output->currentText();
    m_output->clear();
    if (!model)
        return;
    for (const std::string& name : model->source().namesOf(model->source().main().outputs))
        m_output->addItem(toQt(name));
    setOutput(before);
}

void RoleChooser::showTask()
{
    const Project& project = m_document.project();
    const std::optional<OutputTask> chosen = chosenTaskOf(project, output());
    const auto guessed = project.guessedTasks.find(output());
    m_shownRole = guessed == project.guessedTasks.end() ? OutputRole::Values : guessed->second.role;
    if (chosen)
        m_shownRole = chosen->role;
    m_role->setCurrentIndex(chosen ? m_role->findText(toQt(nameIn(outputRoleNames, chosen->role))) : 0);

    m_detail->clear();
    m_detail->addItem(tr("automatic"), QString());
    for (const std::string& detail : detailsOf(m_shownRole))
        m_detail->addItem(toQt(detail), toQt(detail));
    m_detail->setCurrentIndex(chosen ? std::max(0, m_detail->findData(toQt(chosen->detail))) : 0);
    m_detail->setVisible(m_detail->count() > 1);
}

void RoleChooser::chooseRole(int index)
{
    if (index == 0) {
        choose(std::nullopt);
        return;
    }
    const OutputRole role = outputRoleNames[index - 1].value;
    // Picking the same role again must not lose its detail.
    const std::string detail = role == m_shownRole ? m_detail->currentData().toString().toStdString() : "";
    choose(OutputTask{role, detail});
}

void RoleChooser::chooseDetail()
{
    const std::string detail = m_detail->currentData().toString().toStdString();
    if (!detail.empty() || m_role->currentIndex() > 0)
        choose(OutputTask{m_shownRole, detail});
}

void RoleChooser::choose(const std::optional<OutputTask>& task)
{
    const QString description = task ? tr("Set the role of %1") : tr("Guess the role of %1");
    m_document.editRecipe(plainMenuText(description.arg(m_output->currentText())),
                          withOutputTask(m_document.project(), output(), task));
}

} // namespace quantscope

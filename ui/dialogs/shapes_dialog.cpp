#include "ui/dialogs/shapes_dialog.h"

#include "core/target/fallbacks.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>

namespace quantscope {

ShapesDialog::ShapesDialog(std::shared_ptr<Pipeline> pipeline, const Shapes& initial, QWidget* parent)
    : QDialog(parent), m_pipeline(std::move(pipeline)), m_message(makePlainLabel("shapesMessage")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("shapesDialog");
    setWindowTitle(tr("Input Shapes"));
    setMinimumWidth(480);
    const Graph& graph = m_pipeline->model()->source();
    const std::vector<ValueId> open = openInputsOf(graph);
    QLabel* introduction = makePlainLabel("shapesIntroduction");
    introduction->setText(
        open.empty() ? tr("All inputs of this model have fixed shapes.")
                     : tr("Type a shape such as 1x3x224x224. If all fields are empty, a target that needs fixed "
                          "shapes takes them from the samples."));
    auto* form = new QFormLayout(this);
    form->addRow(introduction);
    for (const ValueId id : open) {
        const Value& input = graph[id];
        QLineEdit* field = m_fields[id] = named(new QLineEdit, "shape-" + toQt(input.name), toQt(input.name));
        field->setPlaceholderText(input.shape ? toQt(formatShape(*input.shape)) : QString());
        // The empty name stands for every open input.
        if (const auto given = initial.find(initial.contains(input.name) ? input.name : ""); given != initial.end())
            field->setText(toQt(spellDims(given->second)));
        QLabel* name = makePlainLabel({});
        name->setText(toQt(input.name));
        form->addRow(name, field);
        connect(field, &QLineEdit::textChanged, this, &ShapesDialog::check);
    }
    form->addRow(m_message);
    form->addRow(m_buttons);

    QPushButton* fromSamples = m_buttons->addButton(tr("From the &Samples"), QDialogButtonBox::ResetRole);
    fromSamples->setObjectName("shapesFromSamples");
    fromSamples->setEnabled(!open.empty() && m_pipeline->data().calibration.namesSamples());
    connect(fromSamples, &QPushButton::clicked, this, &ShapesDialog::takeFromSamples);
    connect(&m_jobs, &JobRunner::failed, m_message, &QLabel::setText);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

ShapesDialog::Shapes ShapesDialog::shapes() const
{
    Shapes typed;
    for (const auto& [id, field] : m_fields) {
        const Value& input = m_pipeline->model()->source()[id];
        const std::string text = field->text().trimmed().toStdString();
        if (text.empty())
            continue;
        typed[input.name] = concerning(input.name, [&] { return parseDims(text); });
        requireFittingShape(input, typed[input.name]);
    }
    return typed;
}

void ShapesDialog::takeFromSamples()
{
    m_message->setText(tr("Reading the samples…"));
    m_jobs.start(
        [pipeline = m_pipeline](const Progress& progress) { return pipeline->sampleShapes(progress); },
        [this](const SampleShapes& found) {
            for (const auto& [input, dims] : found.largest)
                m_fields.at(m_pipeline->model()->source().findValue(input))->setText(toQt(spellDims(dims)));
            if (found.areEqual)
                m_message->clear();
            else if (found.canBePadded)
                m_message->setText(
                    tr("The samples have several lengths. These are the longest, and the others will be padded."));
            else
                m_message->setText(
                    tr("The samples have several shapes, and these are the largest. A sample of "
                       "another shape will be refused, so choose data that has only the shape you will deploy."));
        });
}

void ShapesDialog::check()
{
    QString problem;
    try {
        shapes();
    } catch (const Error& error) {
        problem = describeFailure(error);
    }
    m_message->setText(problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace quantscope

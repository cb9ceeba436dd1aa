#include "ui/dialogs/shapes_dialog.h"

#include "core/target/fallbacks.h"
#include "ui/base/fonts.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/dialogs/notice_box.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QPushButton>
#include <QVBoxLayout>

namespace quantscope {

ShapesDialog::ShapesDialog(std::shared_ptr<Pipeline> pipeline, const Shapes& initial, QWidget* parent)
    : QDialog(parent), m_pipeline(std::move(pipeline)), m_message(new NoticeBox("shapesMessage")),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName("shapesDialog");
    setWindowTitle(tr("Input Shapes"));
    setMinimumWidth(scaled(520));
    const Graph& graph = m_pipeline->model()->source();
    const std::vector<ValueId> open = openInputsOf(graph);
    QPushButton* fromSamples = m_buttons->addButton(tr("From the &Samples"), QDialogButtonBox::ResetRole);
    QVBoxLayout* body = frameDialog(
        *this, tr("Fix the shapes of the inputs"),
        open.empty() ? tr("All inputs of this model have fixed shapes.")
                     : tr("Type a shape such as 1x3x224x224. If all fields are empty, a target that needs fixed "
                          "shapes takes them from the samples."),
        *m_buttons, tr("Fix the Shapes"));
    auto* form = new QFormLayout;
    form->setSpacing(8);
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
    body->addLayout(form);
    body->addWidget(m_message);
    body->addStretch();
    fromSamples->setObjectName("shapesFromSamples");
    fromSamples->setEnabled(!open.empty() && m_pipeline->data().calibration.namesSamples());
    connect(fromSamples, &QPushButton::clicked, this, &ShapesDialog::takeFromSamples);
    connect(&m_jobs, &JobRunner::failed, this,
            [this](const QString& failure) { m_message->setNotice(NoticeBox::Kind::Problem, failure); });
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
    m_message->setNotice(NoticeBox::Kind::Working, tr("Reading the samples…"));
    m_jobs.start(
        [pipeline = m_pipeline](const Progress& progress) { return pipeline->sampleShapes(progress); },
        [this](const SampleShapes& found) {
            for (const auto& [input, dims] : found.largest)
                m_fields.at(m_pipeline->model()->source().findValue(input))->setText(toQt(spellDims(dims)));
            if (found.areEqual)
                m_message->setNotice(NoticeBox::Kind::Hint, {});
            else if (found.canBePadded)
                m_message->setNotice(
                    NoticeBox::Kind::Hint,
                    tr("The samples have several lengths. These are the longest, and the others will be padded."));
            else
                m_message->setNotice(
                    NoticeBox::Kind::Warning,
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
    m_message->setNotice(NoticeBox::Kind::Problem, problem);
    m_buttons->button(QDialogButtonBox::Ok)->setEnabled(problem.isEmpty());
}

} // namespace quantscope

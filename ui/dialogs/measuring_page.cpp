#include "ui/dialogs/measuring_page.h"

#include "core/samples/file_kinds.h"
#include "core/samples/model_folder.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/data_fields.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace quantscope {

MeasuringPage::MeasuringPage(const DataChoice& initial, const Path& modelFolder)
    : m_limit(makeCountBox("sampleLimit", tr("Number of calibration samples"), tr("all samples"))),
      m_evaluationPath(
          named(new QLineEdit(pathToQt(initial.evaluationPath)), "evaluationPath", tr("Evaluation samples"))),
      m_evaluationLimit(makeCountBox("evaluationLimit", tr("Number of evaluation samples"), tr("automatic"))),
      m_labelsPath(
          named(new QLineEdit(pathToQt(initial.labelsPath)), "labelsPath", tr("Labels of the evaluation samples"))),
      m_readsConfiguration(named(new QCheckBox(tr("Read the model's preprocessor_config.&json")), "readsConfiguration",
                                 tr("Read the model's preprocessor configuration"))),
      m_random(named(new QCheckBox(tr("Use &random numbers, only to try things out")), "randomData", tr("Random data")))
{
    setObjectName("measuringPage");
    m_limit->setValue(static_cast<int>(initial.calibration.limit));
    m_evaluationLimit->setValue(static_cast<int>(initial.evaluationLimit));
    for (QSpinBox* box : {m_limit, m_evaluationLimit})
        box->setSuffix(tr(" samples"));
    m_evaluationPath->setPlaceholderText(tr("Held-out samples"));
    m_evaluationPath->setToolTip(tr("Without these, some of the samples above are held out of calibration"));
    m_labelsPath->setPlaceholderText(tr("Optional"));
    m_labelsPath->setToolTip(tr("Classes, COCO's JSON or a folder of YOLO labels. Without it, a labels.txt or class "
                                "folders serve, if there are any"));
    m_readsConfiguration->setChecked(initial.calibration.readsConfiguration);
    m_readsConfiguration->setToolTip(tr("It fills in the options that you leave as they are"));
    m_random->setChecked(initial.calibration.isRandom);
    connect(m_readsConfiguration, &QCheckBox::toggled, this, &MeasuringPage::configurationToggled);

    QFormLayout* form = makeDataForm(this, {});
    addDataRow(*form, tr("&Calibrate on"), inRow({m_limit, new QLabel(tr("and measure on")), m_evaluationLimit}));
    addDataRow(*form, tr("&Evaluation set"),
               makePathRow(m_evaluationPath, PathKind::FileOrFolder, filterOfSampleFiles(), modelFolder));
    addDataRow(*form, tr("La&bels"),
               makePathRow(m_labelsPath, PathKind::FileOrFolder, tr("Labels (*.txt *.csv *.json);;All files (*)"),
                           modelFolder));
    form->addRow(m_readsConfiguration);
    form->addRow(m_random);
    form->setRowVisible(m_readsConfiguration, !preprocessorFileFor({.modelFolder = modelFolder}).empty());
}

void MeasuringPage::applyTo(DataChoice& choice) const
{
    choice.evaluationPath = pathIn(*m_evaluationPath);
    choice.evaluationLimit = m_evaluationLimit->value();
    choice.labelsPath = pathIn(*m_labelsPath);
    choice.calibration.isRandom = isRandom();
    choice.calibration.limit = m_limit->value();
    choice.calibration.readsConfiguration = m_readsConfiguration->isChecked();
}

bool MeasuringPage::isRandom() const
{
    return m_random->isChecked();
}

void MeasuringPage::setRandom(bool isRandom)
{
    m_random->setChecked(isRandom);
}

QString filterOfSampleFiles()
{
    QStringList patterns;
    for (const std::string& extension : sampleExtensions())
        patterns << '*' + toQt(extension);
    return MeasuringPage::tr("Samples (%1);;All files (*)").arg(patterns.join(' '));
}

} // namespace quantscope

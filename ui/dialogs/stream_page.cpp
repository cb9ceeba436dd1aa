#include "ui/dialogs/stream_page.h"

#include "core/base/limits.h"
#include "core/base/text.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/data_fields.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace quantscope {

StreamPage::StreamPage(const DataSpec& initial, bool hasSeveralInputs)
    : m_constants(named(new QLineEdit, "constantInputs", tr("Inputs with one value"))),
      m_carried(named(new QLineEdit, "carriedState", tr("Outputs that the next sample receives"))),
      m_frame(makeCountBox("frame", tr("Length of a frame of audio"), tr("automatic"))),
      m_hop(makeCountBox("hop", tr("Distance between frames"), tr("no overlap"))),
      m_rate(makeCountBox("rate", tr("Rate that audio is resampled to"), tr("automatic"), limits::highestAudioRate)),
      m_melBands(makeCountBox("melBands", tr("Bands of Whisper's log-mel spectrogram"), tr("none"), limits::melBands)),
      m_rawIsNhwc(
          named(new QCheckBox(tr(".raw files are NHWC")), "rawIsNhwc", tr("Raw files hold their channels last"))),
      m_form(makeDataForm(this, tr("How the inputs are filled"))), m_hasSeveralInputs(hasSeveralInputs)
{
    setObjectName("streamPage");
    showInputs(initial);
    m_constants->setPlaceholderText(tr("such as sr=16000"));
    m_constants->setToolTip(tr("Inputs that hold one value in every sample, each as INPUT=NUMBER"));
    m_carried->setPlaceholderText(tr("such as stateN=state"));
    m_carried->setToolTip(tr("Outputs that go into the next sample, each as OUTPUT=INPUT"));
    for (QSpinBox* box : {m_frame, m_hop, m_rate})
        box->setToolTip(box->accessibleName());
    m_frame->setValue(static_cast<int>(initial.frame));
    m_hop->setValue(static_cast<int>(initial.hop));
    m_rate->setValue(static_cast<int>(initial.rate));
    m_rate->setSuffix(tr(" Hz"));
    m_melBands->setValue(static_cast<int>(initial.melBands));
    m_melBands->setSuffix(tr(" bands"));
    m_melBands->setToolTip(tr("Whisper takes 80 bands, or 128 in its large-v3 models"));
    m_rawIsNhwc->setChecked(initial.rawIsNhwc);

    addDataRow(*m_form, tr("C&onstant"), m_constants);
    addDataRow(*m_form, tr("C&arry"), m_carried);
    addDataRow(*m_form, tr("&Frame, hop"), inRow({m_frame, m_hop}));
    addDataRow(*m_form, tr("Ra&te"), m_rate);
    addDataRow(*m_form, tr("Lo&g-mel"), m_melBands);
    addDataRow(*m_form, {}, m_rawIsNhwc);
}

void StreamPage::showInputs(const DataSpec& spec)
{
    QStringList constants;
    QStringList carried;
    for (const auto& [input, value] : spec.constants)
        constants << toQt(input + '=' + formatNumbers({value}));
    for (const auto& [input, output] : spec.carried)
        carried << toQt(output) + '=' + toQt(input);
    m_constants->setText(constants.join(", "));
    m_carried->setText(carried.join(", "));
}

bool StreamPage::fillsNoInput() const
{
    return m_constants->text().isEmpty() && m_carried->text().isEmpty();
}

bool StreamPage::cutsFrames() const
{
    return m_frame->value() > 0;
}

void StreamPage::setKinds(const DataKinds& kinds)
{
    m_kinds = kinds;
    const bool offersInputs = m_hasSeveralInputs || !fillsNoInput();
    for (QLineEdit* field : {m_constants, m_carried})
        m_form->setRowVisible(field, offersInputs);
    for (QWidget* field : std::initializer_list<QWidget*>{m_frame->parentWidget(), m_rate, m_melBands})
        m_form->setRowVisible(field, kinds.audio);
    m_form->setRowVisible(m_rawIsNhwc, kinds.raw);
    setVisible(offersInputs || kinds.audio || kinds.raw);
}

void StreamPage::applyTo(DataSpec& spec) const
{
    spec.constants.clear();
    spec.carried.clear();
    for (const QString& entry : m_constants->text().trimmed().split(',', Qt::SkipEmptyParts))
        addConstantInput(entry.toStdString(), spec);
    for (const QString& entry : m_carried->text().trimmed().split(',', Qt::SkipEmptyParts))
        addCarriedState(entry.toStdString(), spec);
    const auto forAudio = [this](const QSpinBox* box) { return m_kinds.audio ? box->value() : 0; };
    spec.frame = forAudio(m_frame);
    spec.hop = forAudio(m_hop);
    spec.rate = forAudio(m_rate);
    spec.melBands = forAudio(m_melBands);
    spec.rawIsNhwc = m_kinds.raw && m_rawIsNhwc->isChecked();
}

} // namespace quantscope

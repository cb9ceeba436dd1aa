#include "ui/explain/evidence_panel.h"

#include "ui/base/panel.h"
#include "ui/base/segments.h"
#include "ui/base/strings.h"
#include "ui/explain/heat_map.h"

#include <QBoxLayout>
#include <QStackedWidget>

namespace quantscope {

EvidencePanel::EvidencePanel(Inquiry& inquiry, QWidget* parent)
    : QWidget(parent), m_inquiry(inquiry), m_header(new PanelHeader(tr("Why?"))),
      m_quantity(new Segments("heatQuantity", tr("What the heat map shows"), {tr("Values"), tr("Error")})),
      m_previous(makeIconButton("previousEvidence", tr("Previous sample"), "chevron-left")),
      m_position(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_next(makeIconButton("nextEvidence", tr("Next sample"), "chevron-right")),
      m_sample(new TextLabel({}, TextRole::Caption, &Theme::faintInk)), m_stack(new QStackedWidget), m_map(new HeatMap),
      m_empty(new EmptyState("noEvidence"))
{
    fillAsPanel(*this);
    m_position->setObjectName("evidencePosition");
    m_sample->setObjectName("evidenceSample");
    m_sample->setContentsMargins(panelPadding, 0, panelPadding, 4);
    m_sample->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (QWidget* control : std::initializer_list<QWidget*>{m_quantity, m_previous, m_position, m_next})
        m_header->addControl(control);
    m_stack->addWidget(m_empty);
    m_stack->addWidget(m_map);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 0, 0);
    layout->setSpacing(0);
    layout->addWidget(m_header);
    layout->addWidget(m_sample);
    layout->addWidget(m_stack, 1);

    connect(m_quantity, &Segments::chosen, this, [this](int index) { m_map->setShowsErrors(index == 1); });
    const auto step = [this](bool isForward) {
        const std::size_t count = m_inquiry.evidence() ? m_inquiry.evidence()->sampleCount : 0;
        if (count > 0)
            m_inquiry.showSample((m_inquiry.rankOfSample() + (isForward ? 1 : count - 1)) % count);
    };
    connect(m_previous, &QToolButton::clicked, this, [step] { step(false); });
    connect(m_next, &QToolButton::clicked, this, [step] { step(true); });
    connect(&inquiry, &Inquiry::evidenceChanged, this, &EvidencePanel::showEvidence);
    connect(&inquiry, &Inquiry::choiceChanged, this, &EvidencePanel::showEvidence);
}

QString EvidencePanel::subject() const
{
    const Cause* cause = m_inquiry.cause();
    if (!cause)
        return {};
    const QString name = m_inquiry.nameOfWorst();
    if (cause->side == Cause::Side::Weights)
        return tr("The weights of %1").arg(name);
    return (cause->side == Cause::Side::Input ? tr("The input of %1") : tr("The output of %1")).arg(name);
}

QString EvidencePanel::obstacle() const
{
    if (!m_inquiry.cause())
        return tr("Nothing that is rounded here causes any error.");
    if (!m_inquiry.evidenceFailure().isEmpty())
        return tr("The tensor cannot be shown: %1").arg(m_inquiry.evidenceFailure());
    if (m_inquiry.evidence())
        return tr("This sample does not reach the tensor. Try the next one.");
    return m_inquiry.isCurrent() ? tr("Reading the tensor…")
                                 : tr("The tensor is shown once the shares are up to date again.");
}

void EvidencePanel::showEvidence()
{
    const TensorEvidence* evidence = m_inquiry.evidence();
    const bool hasMap = evidence && evidence->map.rows > 0;
    const bool hasSamples = evidence && evidence->sampleCount > 0;
    m_header->setNote(subject());
    m_quantity->setEnabled(hasMap);
    for (QWidget* control : std::initializer_list<QWidget*>{m_previous, m_position, m_next}) {
        control->setVisible(hasSamples);
        control->setEnabled(m_inquiry.isCurrent());
    }
    m_stack->setCurrentWidget(hasMap ? static_cast<QWidget*>(m_map) : m_empty);
    m_empty->setMessage(hasMap ? QString() : obstacle());
    if (!evidence) {
        m_sample->clear();
        return;
    }

    m_map->setMap(evidence->map);
    m_position->setText(toQt(evidence->position));
    QStringList notes;
    if (evidence->map.hasPositionsAcross)
        notes << tr("Its only channel, for %1").arg(toQt(evidence->sample));
    else if (evidence->map.rowKind == TensorMap::Rows::Tokens)
        notes << tr("Token by channel, for %1").arg(toQt(evidence->sample));
    else if (evidence->map.rowKind == TensorMap::Rows::ImageRows)
        notes << tr("Image row by channel, for %1").arg(toQt(evidence->sample));
    else if (hasSamples)
        notes << tr("Position by channel, for %1").arg(toQt(evidence->sample));
    else
        notes << tr("Each column holds the weights of one channel");
    if (evidence->isRescaled)
        notes << tr("with the channels as the repairs have rescaled them");
    m_sample->setText(notes.join(", "));
}

} // namespace quantscope

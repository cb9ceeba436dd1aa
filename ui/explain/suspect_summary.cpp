#include "ui/explain/suspect_summary.h"

#include "core/explain/reasons.h"
#include "ui/base/painting.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"

#include <QBoxLayout>
#include <QGridLayout>
#include <QPainter>

namespace quantscope {

SuspectSummary::SuspectSummary(Inquiry& inquiry, QWidget* parent)
    : QWidget(parent), m_inquiry(inquiry), m_name(new TextLabel({}, TextRole::Name)),
      m_remark(new TextLabel({}, TextRole::Body, &Theme::faintInk)),
      m_costs(new TextLabel({}, TextRole::Caption, &Theme::faintInk)), m_why(new QLabel), m_facts(new QWidget)
{
    m_name->setObjectName("suspectName");
    m_name->setElideMode(Qt::ElideLeft);
    m_remark->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_why->setObjectName("suspectWhy");
    m_why->setTextFormat(Qt::RichText);
    m_why->setWordWrap(true);
    m_why->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_why->setContentsMargins(10, 8, 10, 8);

    auto* grid = new QGridLayout(m_facts);
    grid->setContentsMargins(0, 2, 0, 0);
    grid->setVerticalSpacing(5);
    grid->setColumnStretch(0, 1);
    const auto addFact = [&](const QString& title) {
        const Fact fact{new TextLabel(title, TextRole::Body, &Theme::faintInk), new TextLabel};
        fact.value->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
        const int line = grid->count() / 2;
        grid->addWidget(fact.title, line, 0);
        grid->addWidget(fact.value, line, 1);
        return fact;
    };
    m_activations = addFact(tr("From rounding activations"));
    m_weights = addFact(tr("From rounding weights"));
    m_outliers = addFact(tr("Layers with an outlier channel"));

    auto* heading = new QHBoxLayout;
    heading->setSpacing(8);
    heading->addWidget(m_name);
    heading->addWidget(m_remark, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(panelPadding, 10, panelPadding, 12);
    layout->setSpacing(3);
    layout->addLayout(heading);
    layout->addWidget(m_costs);
    layout->addSpacing(5);
    layout->addWidget(m_why);
    layout->addSpacing(3);
    layout->addWidget(m_facts);
    connect(&inquiry, &Inquiry::choiceChanged, this, &SuspectSummary::showChoice);
}

void SuspectSummary::setBrief(bool isBrief)
{
    m_facts->setVisible(!isBrief);
}

QString SuspectSummary::costs(const ShareRow& row) const
{
    const Workspace& workspace = m_inquiry.workspace();
    const NodeCost cost = workspace.costs.of(row.whole.nodes);
    QStringList parts{row.whole.nodes.size() == 1 ? toQt((*workspace.source())[row.whole.worst].op)
                                                  : toQt(countOf(row.whole.nodes.size(), "node", "nodes"))};
    if (cost.parameters > 0)
        parts << tr("%1 parameters").arg(toQt(formatCount(cost.parameters)));
    if (cost.macs > 0)
        parts << tr("%1 of the MACs").arg(toQt(formatPercent(cost.macs / workspace.costs.total().macs)));
    return parts.join(" · ");
}

void SuspectSummary::showChoice()
{
    const ShareRow* row = m_inquiry.row();
    if (!row)
        return;
    const Explanations& explanations = m_inquiry.workspace().explanations;
    m_name->setText(toQt(row->name));
    m_remark->setText(row->stack ? toQt(row->remark) : QString());
    m_costs->setText(costs(*row));

    const Why why = m_inquiry.why();
    m_why->setToolTip(tr("These figures are of %1 together, and the heat map shows one.")
                          .arg(toQt(countOf(explanations.shares()->samples, "sample", "samples"))));
    m_why->setText(QStringLiteral("<span style='font-weight:600'>%1</span> %2")
                       .arg(toQt(why.consequence).toHtmlEscaped(), toQt(why.cause).toHtmlEscaped()));
    m_activations.value->setText(toQt(percentOf(row->whole.share.activations)));
    m_weights.value->setText(toQt(percentOf(row->whole.share.weights)));
    const std::vector<std::string> layers = row->layersWithOutliers(*explanations.structure(), *explanations.shares());
    m_outliers.value->setText(toQt(someOf(layers, 6)));
    m_outliers.title->setVisible(!layers.empty());
    m_outliers.value->setVisible(!layers.empty());
    update();
}

void SuspectSummary::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    paintBox(painter, m_why->geometry(), Theme(palette()).well, {}, cardRadius);
}

} // namespace quantscope

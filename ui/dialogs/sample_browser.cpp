#include "ui/dialogs/sample_browser.h"

#include "core/samples/preview.h"
#include "ui/base/strings.h"
#include "ui/base/text_label.h"
#include "ui/samples/input_view.h"
#include "ui/samples/pager.h"

#include <QBoxLayout>

namespace quantscope {

SampleBrowser::SampleBrowser()
    : m_pager(new Pager("sample")), m_view(new InputView), m_name(new TextLabel({}, TextRole::Strong)),
      m_remark(new TextLabel), m_inputs(new TextLabel({}, TextRole::Caption, &Theme::faintInk))
{
    m_name->setObjectName("sampleName");
    m_name->setElideMode(Qt::ElideLeft);
    m_remark->setObjectName("sampleRemark");
    m_inputs->setObjectName("sampleInputs");
    m_remark->setWordWrap(true);
    m_inputs->setWordWrap(true);
    QSizePolicy keepsRoom = m_pager->sizePolicy();
    keepsRoom.setRetainSizeWhenHidden(true);
    m_pager->setSizePolicy(keepsRoom);
    auto* header = new QHBoxLayout;
    header->addWidget(new TextLabel(tr("Preview"), TextRole::PanelTitle), 1);
    header->addWidget(m_pager);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(scaled(4));
    layout->addLayout(header);
    layout->addWidget(m_view, 1);
    layout->addSpacing(scaled(2));
    for (TextLabel* label : {m_name, m_remark, m_inputs})
        layout->addWidget(label);

    connect(m_pager, &Pager::turned, this, [this](int direction) {
        m_index = direction < 0 ? m_index - 1 : m_index + 1;
        m_hasStepped = true;
        load();
    });
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        m_view->setPlaceholder(message);
        m_name->clear();
        m_remark->clear();
    });
}

void SampleBrowser::setSamples(std::shared_ptr<SampleViewer> viewer, const std::vector<InputPreview>& inputs)
{
    constexpr std::size_t mostInputsListed = 4;
    m_viewer = std::move(viewer);
    m_index = std::min(m_index, m_viewer->size() - 1);
    QStringList lines;
    for (const InputPreview& input : std::span(inputs).first(std::min(inputs.size(), mostInputsListed)))
        lines << tr("%1: %2 %3, from %4 to %5")
                     .arg(toQt(input.name), toQt(nameOf(input.type)), toQt(formatDims(input.dims)),
                          formatNumber(input.range.low), formatNumber(input.range.high));
    if (inputs.size() > mostInputsListed)
        lines << tr("and %1 more").arg(inputs.size() - mostInputsListed);
    m_inputs->setText(lines.join('\n'));
    m_pager->show();
    load();
}

void SampleBrowser::clear(const QString& sentence)
{
    m_jobs.cancel();
    m_viewer = nullptr;
    m_pager->hide();
    m_view->setPlaceholder(sentence);
    for (TextLabel* label : {m_name, m_remark, m_inputs})
        label->clear();
}

void SampleBrowser::load()
{
    m_pager->setRange(m_index, 1, m_viewer->size());
    m_jobs.start(
        [viewer = m_viewer, index = m_index, isChosen = m_hasStepped](const Progress& progress) {
            return isChosen ? viewer->view(index, progress) : viewer->viewTellingOne(index, progress);
        },
        [this](const ViewedSample& sample) {
            m_index = sample.index;
            m_pager->setRange(m_index, 1, m_viewer->size());
            m_name->setText(toQt(sample.name));
            m_remark->setText(toQt(sample.remark));
            m_view->setSample(sample);
            m_remark->setVisible(!sample.remark.empty());
            if (!sample.trouble.empty())
                emit troubleFound(toQt(sample.trouble));
        });
}

} // namespace quantscope

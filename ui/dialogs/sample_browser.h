#pragma once

#include "ui/base/job_runner.h"

#include <QWidget>

namespace quantscope {

class InputView;
class Pager;
class SampleViewer;
class TextLabel;
struct InputPreview;

/// Steps through the calibration samples as the model receives them.
class SampleBrowser : public QWidget {
    Q_OBJECT

public:
    SampleBrowser();

    /// It stays at the same position where it can, so that the effect of an option shows on one sample.
    void setSamples(std::shared_ptr<SampleViewer> viewer, const std::vector<InputPreview>& inputs);
    /// Shows a sentence in place of any sample.
    void clear(const QString& sentence);

signals:
    /// The model cannot run on the sample that is shown.
    void troubleFound(const QString& message);

private:
    void load();

    std::shared_ptr<SampleViewer> m_viewer;
    std::size_t m_index = 0;
    /// Until the user steps, the browser picks a sample that shows something.
    bool m_hasStepped = false;
    Pager* m_pager;
    InputView* m_view;
    TextLabel* m_name;
    TextLabel* m_remark;
    TextLabel* m_inputs;
    JobRunner m_jobs{this};
};

} // namespace quantscope

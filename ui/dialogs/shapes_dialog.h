#pragma once

#include "core/pipeline/pipeline.h"
#include "ui/base/job_runner.h"

#include <QDialog>

class QDialogButtonBox;

class QLineEdit;

namespace quantscope {

class NoticeBox;

/// Asks for a fixed shape for each input whose shape is open.
class ShapesDialog : public QDialog {
    Q_OBJECT

public:
    using Shapes = std::map<std::string, Dims>;

    ShapesDialog(std::shared_ptr<Pipeline> pipeline, const Shapes& initial, QWidget* parent);

    /// Fails if a field holds no shape that fits its input. The dialog cannot be accepted then.
    Shapes shapes() const;

private:
    void takeFromSamples();
    void check();

    std::shared_ptr<Pipeline> m_pipeline;
    std::map<ValueId, QLineEdit*> m_fields;
    NoticeBox* m_message;
    QDialogButtonBox* m_buttons;
    JobRunner m_jobs{this};
};

} // namespace quantscope

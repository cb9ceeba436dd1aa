#pragma once

#include "core/workflow/handover.h"
#include "ui/base/job_runner.h"
#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;

namespace quantscope {

/// Chooses an override format, and shows the file, its warnings and the next step before anything is written.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `stem` is the path to suggest, without an ending.
    ExportDialog(Handover handover, bool hasSamples, const std::string& format, Path stem, QWidget* parent);

    OverrideOptions options() const;
    /// What the preview shows. Valid once the dialog is accepted.
    const OverrideFile& file() const { return m_file; }

private:
    const OverrideFormat& format() const;
    void layOut();
    void chooseFormat();
    void startPreview();
    void showPreview(const OverrideFile& file);
    void confirm();

    Handover m_handover;
    bool m_hasSamples;
    Path m_stem;
    OverrideFile m_file;
    QComboBox* m_format;
    QComboBox* m_depth;
    QComboBox* m_tool;
    QCheckBox* m_inputList;
    QLineEdit* m_path;
    QLabel* m_summary;
    QPlainTextEdit* m_preview;
    QPlainTextEdit* m_warnings;
    QPlainTextEdit* m_nextStep;
    QDialogButtonBox* m_buttons;
    QTimer m_delay{this};
    JobRunner m_jobs{this};
};

} // namespace quantscope

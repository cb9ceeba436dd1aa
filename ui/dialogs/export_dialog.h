#pragma once

#include "ui/dialogs/depth_choices.h"

#include <QDialog>
#include <QTimer>

class QCheckBox;
class QComboBox;
class QDialogButtonBox;
class QLabel;
class QLineEdit;
class QPlainTextEdit;
class QPushButton;
class QTabWidget;

namespace quantscope {

class HandOverTable;
class NoticeBox;

/// Chooses an override format. Before anything is written, it shows the file, its warnings, the next step, and how good
/// the model is that each choice gives.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    /// `stem` is the path to suggest, without an ending.
    ExportDialog(std::shared_ptr<Pipeline> pipeline, Recipe recipe, const std::string& format, Path stem,
                 QWidget* parent);

    OverrideOptions options() const;
    /// Of the file that options() describes. Nothing unless it has been measured.
    std::optional<HandOverFigures> figures() const;
    /// Those figures were still to come when the dialog closed.
    bool wasStillMeasuring() const { return m_wasStillMeasuring; }

    /// Asks before it replaces a file.
    void accept() override;
    void done(int result) override;

signals:
    /// The user wants the target that suits the format. The dialog has closed, since its figures no longer hold.
    void targetFixWanted(const quantscope::Fix& fix, const quantscope::OverrideFormat& format);

private:
    const OverrideFormat& format() const;
    OverrideOptions usualOptionsOf(const OverrideFormat& format) const;
    OverrideOptions optionsAt(ExportDepth depth) const;
    HandOverTable* makeHandOverTable() const;
    void layOut();
    QLayout* makeFields();
    void connectControls();

    void chooseFormat();
    void offerBetterTarget();
    void followChoice();
    void measure();
    void showFigures();
    void showVerdict();
    void startPreview();
    void showPreview(const OverrideFile& file);

    std::shared_ptr<Pipeline> m_pipeline;
    Recipe m_recipe;
    Path m_stem;
    /// The float model that would be written beside the file, if any.
    QString m_modelBeside;
    HandOverMeasurements m_measurements;

    QComboBox* m_format;
    QComboBox* m_tool;
    QCheckBox* m_inputList;
    QLineEdit* m_path;
    NoticeBox* m_targetNotice;
    QPushButton* m_switchTarget;
    DepthChoices* m_depth;
    NoticeBox* m_verdict;
    QPushButton* m_stop;
    QLabel* m_summary;
    QTabWidget* m_tabs;
    QPlainTextEdit* m_nextStep;
    QPlainTextEdit* m_warnings;
    QPlainTextEdit* m_preview;
    HandOverTable* m_handOvers;
    QDialogButtonBox* m_buttons;
    /// Otherwise the depth follows the figures.
    bool m_isDepthChosen = false;
    bool m_wasStillMeasuring = false;
    QTimer m_delay{this};
    JobRunner m_jobs{this};
};

} // namespace quantscope

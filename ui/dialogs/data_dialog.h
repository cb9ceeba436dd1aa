#pragma once

#include "core/samples/data_needs.h"
#include "core/tidy/model.h"
#include "ui/base/job_runner.h"

#include <QDialog>
#include <QTimer>

class QLineEdit;
class QPushButton;

namespace quantscope {

class ImagePage;
class ModelTrial;
class MeasuringPage;
class NoticeBox;
class SampleBrowser;
class StreamPage;
class TextPage;

/// Chooses the samples, and shows what the model would receive before anything is calibrated. It asks only what matters
/// for the model and for the files that are chosen.
///
/// After each change it works in up to three steps: it looks at the kinds of file, guesses how new images have to be
/// prepared, and opens the samples for the preview.
class DataDialog : public QDialog {
    Q_OBJECT

public:
    DataDialog(std::shared_ptr<const Model> model, const DataChoice& initial, QWidget* parent);

    /// As if the user had chosen it.
    void setPath(const Path& path);
    /// What it has no field for stays as it was. Throws if a field cannot be read.
    DataChoice choice() const;

private:
    struct Preview;

    QWidget* makeSamplesPart();
    QWidget* makeOptionsArea();
    QLayout* makeButtons();
    void typeText();

    void followChange();
    void followImageEdit();
    bool readsConfiguration() const;
    void resetImageNotice();
    void advance();
    void inspectFiles(const DataChoice& chosen);
    void showKinds(const DataKinds& kinds);
    void guessImagePreparation(DataSpec spec);
    void loadPreview(const DataChoice& chosen);
    void showPreview(const Preview& preview);
    void showTrouble(const QString& message);
    void showProblem(const QString& message);

    std::shared_ptr<const Model> m_model;
    DataChoice m_initial;
    DataNeeds m_needs;
    std::shared_ptr<ModelTrial> m_trial;
    QLineEdit* m_path;
    ImagePage* m_images;
    TextPage* m_text;
    StreamPage* m_streams;
    MeasuringPage* m_measuring;
    SampleBrowser* m_browser;
    NoticeBox* m_summary;
    QPushButton* m_accept = nullptr;

    /// Options for other kinds are left out, since the pipeline would refuse them.
    DataKinds m_kinds;
    /// The paths of the calibration and the evaluation samples whose kinds those are.
    std::optional<std::pair<Path, Path>> m_inspected;
    /// The preparation of the images is the user's own, so no guess replaces it unasked.
    bool m_hasOwnPreparation = false;
    bool m_wantsGuess = false;
    QTimer m_delay{this};
    JobRunner m_jobs{this};
};

} // namespace quantscope

#include "ui/dialogs/data_dialog.h"

#include "core/pipeline/pipeline.h"
#include "core/samples/model_folder.h"
#include "core/samples/preview.h"
#include "core/workflow/preparation_guess.h"
#include "core/workflow/sample_viewer.h"
#include "images/decoder.h"
#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/data_fields.h"
#include "ui/dialogs/image_page.h"
#include "ui/dialogs/measuring_page.h"
#include "ui/dialogs/notice_box.h"
#include "ui/dialogs/sample_browser.h"
#include "ui/dialogs/stream_page.h"
#include "ui/dialogs/text_page.h"
#include "ui/dialogs/typed_text_dialog.h"
#include "ui/help/help_window.h"

#include <QDialogButtonBox>

#include <QBoxLayout>
#include <QLineEdit>
#include <QScreen>
#include <QScrollArea>

namespace quantscope {
namespace {

/// Before any file is looked at: what the model takes, and what has options already.
DataKinds likelyKindsOf(const DataNeeds& needs, const DataSpec& spec)
{
    return {.images = needs.kinds.images || spec.pictures != PictureOptions(),
            .text = needs.kinds.text || spec.text != TextOptions(),
            .audio = needs.kinds.audio || spec.frame > 0 || spec.hop > 0 || spec.rate > 0 || spec.melBands > 0,
            .raw = spec.rawIsNhwc};
}

bool usesRareOptions(const DataChoice& choice)
{
    const DataSpec& spec = choice.calibration;
    return spec.isRandom || spec.limit > 0 || !spec.readsConfiguration || !choice.evaluationPath.empty() ||
           choice.evaluationLimit > 0 || !choice.labelsPath.empty();
}

} // namespace

struct DataDialog::Preview {
    std::shared_ptr<SampleViewer> viewer{};
    DataLabel calibration{};
    DataLabel evaluation{};
    bool hasImages = false;
    bool hasText = false;
    bool hasClasses = false;
    bool hasBoxes = false;
    std::vector<InputPreview> inputs{};
};

DataDialog::DataDialog(std::shared_ptr<const Model> model, const DataChoice& initial, QWidget* parent)
    : QDialog(parent), m_model(std::move(model)), m_initial(initial), m_needs(dataNeedsOf(m_model->source())),
      m_trial(std::make_shared<ModelTrial>(m_model)),
      m_path(named(new QLineEdit(pathToQt(initial.calibration.path)), "dataPath", tr("Calibration samples"))),
      m_images(new ImagePage(initial.calibration.pictures, m_needs)),
      m_text(new TextPage(initial.calibration.text, folderOf(m_model->path()))),
      m_streams(new StreamPage(initial.calibration, m_needs.hasSeveralInputs)),
      m_measuring(new MeasuringPage(initial, folderOf(m_model->path()))), m_browser(new SampleBrowser),
      m_summary(new NoticeBox("dataSummary")), m_hasOwnPreparation(initial.calibration.pictures != PictureOptions())
{
    setWindowTitle(tr("Choose Samples"));
    fillAsPanel(*this);
    resize(QSize(scaled(980), scaled(560)).boundedTo(screen()->availableSize() * 0.95));
    m_browser->setContentsMargins(scaled(16), scaled(12), scaled(16), scaled(12));
    m_browser->setMinimumWidth(scaled(300));
    auto* sides = new QHBoxLayout;
    sides->addWidget(makeOptionsArea(), 3);
    sides->addWidget(makeDivider(Qt::Vertical));
    sides->addWidget(m_browser, 2);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->setSpacing(0);
    layout->addLayout(sides, 1);
    layout->addWidget(makeDivider());
    layout->addLayout(makeButtons());
    showKinds(likelyKindsOf(m_needs, initial.calibration));
    resetImageNotice();
    m_path->setFocus();

    connect(m_path, &QLineEdit::textChanged, this, &DataDialog::followChange);
    for (QWidget* page : std::initializer_list<QWidget*>{m_text, m_streams, m_measuring})
        watchFieldsOf(*page, [this] { followChange(); });
    watchFieldsOf(*m_images, [this] { followImageEdit(); });
    connect(m_images, &ImagePage::guessWanted, this, [this] {
        m_wantsGuess = true;
        followChange();
    });
    connect(m_measuring, &MeasuringPage::configurationToggled, this, &DataDialog::resetImageNotice);
    connect(m_browser, &SampleBrowser::troubleFound, this, &DataDialog::showTrouble);
    connect(&m_jobs, &JobRunner::failed, this, &DataDialog::showProblem);
    // Typing a path passes through folders such as "/", which must not be listed on the way.
    m_delay.setSingleShot(true);
    m_delay.setInterval(300);
    connect(&m_delay, &QTimer::timeout, this, &DataDialog::advance);
    m_accept->setEnabled(false);
    advance();
}

QWidget* DataDialog::makeSamplesPart()
{
    auto* advice = new TextLabel(toQt(m_needs.advice), TextRole::Body, &Theme::faintInk);
    advice->setObjectName("dataAdvice");
    advice->setWordWrap(true);
    m_path->setPlaceholderText(tr("A folder or a file"));
    QWidget* row = makePathRow(m_path, PathKind::FileOrFolder, filterOfSampleFiles(), folderOf(m_model->path()));
    if (m_needs.kinds.text) {
        QPushButton* type = makeButton("typeText", tr("Type…"), "pencil");
        connect(type, &QPushButton::clicked, this, &DataDialog::typeText);
        row->layout()->addWidget(type);
    }

    auto* part = new QWidget;
    makeDataForm(part, tr("Samples"), {advice, row, m_summary});
    return part;
}

QWidget* DataDialog::makeOptionsArea()
{
    QPushButton* more = makeButton("moreDataOptions", tr("Limits, labels and other options"), {}, ButtonKind::Link);
    const auto showMore = [this, more](bool isShown) {
        m_measuring->setVisible(isShown);
        more->setIcon(iconNamed(isShown ? "chevron-down" : "chevron-right"));
    };
    more->setCheckable(true);
    more->setIconSize({scaled(10), scaled(10)});
    connect(more, &QPushButton::toggled, this, showMore);

    auto* parts = new QWidget;
    auto* column = new QVBoxLayout(parts);
    column->setContentsMargins(scaled(16), scaled(16), scaled(16), scaled(12));
    column->setSpacing(scaled(16));
    for (QWidget* part :
         std::initializer_list<QWidget*>{makeSamplesPart(), m_images, m_text, m_streams, more, m_measuring})
        column->addWidget(part);
    column->addStretch();
    more->setChecked(usesRareOptions(m_initial));
    showMore(more->isChecked());

    auto* area = new QScrollArea;
    area->setWidget(parts);
    fillAsPanel(*parts);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    area->setMinimumWidth(scaled(540));
    return area;
}

QLayout* DataDialog::makeButtons()
{
    QPushButton* help = makeButton("dataHelp", tr("Which files can I use?"), "question-circle", ButtonKind::Link);
    help->setShortcut(QKeySequence::HelpContents);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    m_accept = buttons->button(QDialogButtonBox::Ok);
    m_accept->setText(tr("Use these samples"));
    connect(help, &QPushButton::clicked, this, [this] { showHelp(this, "data.md"); });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(scaled(16), scaled(10), scaled(16), scaled(10));
    row->addWidget(help);
    row->addWidget(buttons, 1);
    return row;
}

void DataDialog::typeText()
{
    auto* dialog = new TypedTextDialog(pathIn(*m_path), this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &TypedTextDialog::saved, this, [this](const QString& path) { setPath(pathFromQt(path)); });
    dialog->open();
}

void DataDialog::setPath(const Path& path)
{
    m_measuring->setRandom(false);
    m_path->setText(pathToQt(path));
}

DataChoice DataDialog::choice() const
{
    DataChoice chosen = m_initial;
    m_measuring->applyTo(chosen);
    DataSpec& spec = chosen.calibration;
    spec.path = spec.isRandom ? Path() : pathIn(*m_path);
    m_streams->applyTo(spec);
    if (m_kinds.images)
        m_images->applyTo(spec.pictures);
    else
        spec.pictures = {};
    if (m_kinds.text)
        m_text->applyTo(spec.text);
    else
        spec.text = {};
    return chosen;
}

void DataDialog::followChange()
{
    m_jobs.cancel();
    m_accept->setEnabled(false);
    m_delay.start();
}

void DataDialog::followImageEdit()
{
    m_hasOwnPreparation = true;
    m_wantsGuess = false;
    resetImageNotice();
    followChange();
}

bool DataDialog::readsConfiguration() const
{
    DataChoice chosen{{.modelFolder = folderOf(m_model->path())}};
    m_measuring->applyTo(chosen);
    return !preprocessorFileFor(chosen.calibration).empty();
}

void DataDialog::resetImageNotice()
{
    const QString hint = tr("The model's preprocessor_config.json fills in whatever you leave as it is here. The "
                            "preview shows the result.");
    m_images->notice().setNotice(NoticeBox::Kind::Hint, readsConfiguration() ? hint : QString());
}

void DataDialog::advance()
{
    m_delay.stop();
    m_path->setEnabled(!m_measuring->isRandom());
    try {
        const DataChoice chosen = choice();
        if (!chosen.calibration.namesSamples()) {
            m_summary->setNotice(NoticeBox::Kind::Hint, {});
            m_browser->clear(tr("Each sample appears here once you have chosen some."));
        } else if (m_inspected != std::pair(chosen.calibration.path, chosen.evaluationPath)) {
            inspectFiles(chosen);
        } else if (m_wantsGuess && m_kinds.images && !chosen.calibration.isRandom) {
            guessImagePreparation(chosen.calibration);
        } else {
            loadPreview(chosen);
        }
    } catch (const Error& error) {
        showProblem(describeFailure(error));
    }
}

void DataDialog::inspectFiles(const DataChoice& chosen)
{
    m_summary->setNotice(NoticeBox::Kind::Working, tr("Looking at the files…"));
    const std::pair paths(chosen.calibration.path, chosen.evaluationPath);
    m_jobs.start([paths, needs = m_needs](
                     const Progress& progress) { return dataKindsAt({paths.first, paths.second}, needs, progress); },
                 [this, paths, spec = chosen.calibration](const DataKinds& kinds) {
                     const bool isNew =
                         spec.path != m_initial.calibration.path && (!m_inspected || spec.path != m_inspected->first);
                     m_inspected = paths;
                     if (isNew && kinds.audio && m_streams->fillsNoInput())
                         m_streams->showInputs(withUsualStreamInputs(m_model->source(), spec));
                     showKinds(kinds);
                     // The model's own configuration knows better than any guess.
                     m_wantsGuess = m_wantsGuess || (isNew && !m_hasOwnPreparation && !readsConfiguration());
                     advance();
                 });
}

void DataDialog::showKinds(const DataKinds& kinds)
{
    m_kinds = kinds;
    m_images->setVisible(kinds.images);
    m_text->setVisible(kinds.text);
    m_text->setOffersColumns(!m_path->text().isEmpty() && extensionOf(pathIn(*m_path)) != ".txt");
    m_streams->setKinds(kinds);
}

void DataDialog::guessImagePreparation(DataSpec spec)
{
    m_summary->setNotice(NoticeBox::Kind::Working, tr("Trying the usual ways to prepare these images on the model…"));
    m_jobs.start([trial = m_trial, spec = std::move(spec)](
                     const Progress& progress) { return guessPreparation(*trial, spec, decodeImage, progress); },
                 [this](const PreparationGuess& guess) {
                     if (guess.options) {
                         m_images->showPreparation(*guess.options);
                         m_hasOwnPreparation = false;
                     }
                     m_wantsGuess = false;
                     m_images->notice().setNotice(guess.options ? NoticeBox::Kind::Guess : NoticeBox::Kind::Warning,
                                                  toQt(guess.explanation));
                     advance();
                 });
}

void DataDialog::loadPreview(const DataChoice& chosen)
{
    const auto open = [model = m_model, trial = m_trial, chosen](const Progress& progress) {
        const Pipeline pipeline(model, {chosen, decodeImage});
        SampleSet samples = pipeline.calibrationSamples(progress);
        const SampleSet evaluation = pipeline.evaluationSamples(progress);
        Preview preview{.calibration = samples.label(),
                        .evaluation = evaluation.label(),
                        .hasImages = samples.holdsPictures() || evaluation.holdsPictures(),
                        .hasText = samples.holdsText() || evaluation.holdsText(),
                        .hasClasses = evaluation.hasLabels(),
                        .hasBoxes = evaluation.hasBoxes(),
                        .inputs = previewInputs(samples, samples.putsBlueFirst())};
        preview.viewer = std::make_shared<SampleViewer>(std::move(samples), trial);
        return preview;
    };
    m_jobs.start(open, [this](const Preview& preview) { showPreview(preview); });
}

void DataDialog::showPreview(const Preview& preview)
{
    showKinds({preview.hasImages, preview.hasText, m_kinds.audio, m_kinds.raw});
    // The tokens say more than the range of their ids.
    m_browser->setSamples(preview.viewer, preview.hasText ? std::vector<InputPreview>() : preview.inputs);

    QStringList sentences{toQt(describeDivision(preview.calibration, preview.evaluation))};
    if (preview.hasBoxes)
        sentences << tr("The true boxes were found.");
    else if (preview.hasClasses)
        sentences << tr("The true classes were found.");
    std::vector<Diagnostic> notes = preview.calibration.notes;
    std::ranges::copy(preview.evaluation.notes, std::back_inserter(notes));
    QStringList lines = QStringList{sentences.join(' ')} + toQt(notes);
    lines.removeDuplicates();
    const auto isWarning = [](const Diagnostic& note) { return note.severity != Severity::Note; };
    const bool isDoubtful =
        givesRoughFigures(preview.evaluation) || preview.calibration.isRandom || std::ranges::any_of(notes, isWarning);
    m_summary->setNotice(isDoubtful ? NoticeBox::Kind::Warning : NoticeBox::Kind::Good, lines.join('\n'));
    m_accept->setEnabled(true);
}

void DataDialog::showTrouble(const QString& message)
{
    const QString onFrames =
        tr("Whole recordings may be too long for this model. Give the length of a frame, such as 512.");
    m_summary->setNotice(NoticeBox::Kind::Warning,
                         m_kinds.audio && !m_streams->cutsFrames() ? onFrames + "\n\n" + message : message);
}

void DataDialog::showProblem(const QString& message)
{
    m_browser->clear(tr("These samples cannot be shown."));
    m_summary->setNotice(NoticeBox::Kind::Problem, message);
}

} // namespace quantscope

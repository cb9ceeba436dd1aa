#include "ui/dialogs/export_dialog.h"

#include "core/base/text.h"
#include "core/workflow/task_choices.h"
#include "ui/base/count_badge.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/dialogs/dialog_frame.h"
#include "ui/dialogs/hand_over_table.h"
#include "ui/dialogs/notice_box.h"

#include <QCheckBox>
#include <QClipboard>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QGridLayout>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QScreen>
#include <QTabWidget>

namespace quantscope {

namespace {

/// A text view slows down on the megabytes that scales per channel can take.
constexpr std::size_t previewBytes = 200'000;

QPlainTextEdit* makeView(const QString& name, const QString& title, TextRole role)
{
    auto* view = named(new QPlainTextEdit, name, title);
    view->setReadOnly(true);
    view->setTabChangesFocus(true);
    view->setFrameShape(QFrame::NoFrame);
    view->setFont(fontFor(role));
    view->setMinimumHeight(scaled(40));
    return view;
}

QLayout* besideEachOther(QWidget* wide, QWidget* button)
{
    auto* row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(wide, 1);
    row->addWidget(button);
    return row;
}

NoticeBox::Kind noticeKindOf(Grade grade)
{
    using enum NoticeBox::Kind;
    return std::array{Good, Warning, Problem, Hint}.at(static_cast<std::size_t>(grade));
}

} // namespace

ExportDialog::ExportDialog(std::shared_ptr<Pipeline> pipeline, Recipe recipe, const std::string& format, Path stem,
                           QWidget* parent)
    : QDialog(parent), m_pipeline(std::move(pipeline)), m_recipe(std::move(recipe)), m_stem(std::move(stem)),
      m_measurements(m_pipeline, m_recipe, this), m_format(named(new QComboBox, "exportFormat", tr("Format"))),
      m_tool(named(new QComboBox, "exportTool", tr("Qualcomm's tool"))),
      m_inputList(named(new QCheckBox(tr("Write the samples as an &input list")), "exportInputList",
                        tr("Write an input list"))),
      m_path(named(new QLineEdit, "exportPath", tr("File"))), m_targetNotice(new NoticeBox("exportTarget")),
      m_switchTarget(makeButton("switchTarget", {}, "cpu")), m_depth(new DepthChoices),
      m_verdict(new NoticeBox("exportVerdict")), m_stop(makeButton("stopMeasuring", {})),
      m_summary(new TextLabel({}, TextRole::Caption, &Theme::faintInk)),
      m_tabs(named(new QTabWidget, "exportTabs", tr("About the file"))),
      m_nextStep(makeView("exportNextStep", tr("Next step"), TextRole::Pattern)),
      m_warnings(makeView("exportWarnings", tr("Warnings"), TextRole::Body)),
      m_preview(makeView("exportPreview", tr("The file"), TextRole::Pattern)), m_handOvers(makeHandOverTable()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel))
{
    setWindowTitle(tr("Export Overrides"));
    resize(QSize(scaled(860), scaled(670)).boundedTo(screen()->availableSize() * 0.92));
    for (const OverrideFormat& known : overrideFormats())
        m_format->addItem(toQt(known.title), toQt(known.name));
    m_format->setCurrentIndex(m_format->findData(toQt(format)));
    m_tool->addItems({tr("For QAIRT's tools"), tr("For QNN's tools"), tr("For SNPE's tools")});
    m_summary->setObjectName("exportSummary");
    for (QPlainTextEdit* code : {m_preview, m_nextStep})
        code->setLineWrapMode(QPlainTextEdit::NoWrap);
    layOut();
    connectControls();
    chooseFormat();
}

void ExportDialog::layOut()
{
    QPushButton* copy = makeButton("copyNextStep", tr("Co&py the Next Step"), "clipboard");
    m_buttons->addButton(copy, QDialogButtonBox::ResetRole);
    connect(copy, &QPushButton::clicked, this,
            [this] { QGuiApplication::clipboard()->setText(m_nextStep->toPlainText()); });
    m_tabs->setDocumentMode(true);
    m_tabs->setMinimumHeight(scaled(76));
    for (QPlainTextEdit* view : {m_nextStep, m_warnings, m_preview})
        m_tabs->addTab(view, view->accessibleName());
    m_tabs->setTabVisible(m_tabs->addTab(m_handOvers, tr("All formats")), m_measurements.canMeasure());

    QVBoxLayout* body =
        frameDialog(*this, tr("Export for another tool"),
                    tr("That tool builds its own model from this file. Each choice shows how good that model is."),
                    *m_buttons, tr("Export"));
    body->setSpacing(10);
    body->addLayout(besideEachOther(m_targetNotice, m_switchTarget));
    body->addLayout(makeFields());
    body->addWidget(m_depth);
    body->addLayout(besideEachOther(m_verdict, m_stop));
    body->addWidget(m_tabs, 1);
    m_format->setFocus();
}

QLayout* ExportDialog::makeFields()
{
    QPushButton* browse = makeButton("browseExport", tr("&Browse…"), "folder2-open");
    connect(browse, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getSaveFileName(this, windowTitle(), m_path->text(), {}, nullptr,
                                                          QFileDialog::DontConfirmOverwrite);
        if (!path.isEmpty())
            m_path->setText(path);
    });
    auto* choices = new QHBoxLayout;
    choices->setSpacing(10);
    for (QWidget* widget : std::initializer_list<QWidget*>{m_format, m_tool, m_inputList})
        choices->addWidget(widget);
    choices->addStretch();
    auto* fields = new QGridLayout;
    fields->setHorizontalSpacing(8);
    fields->setVerticalSpacing(6);
    fields->addWidget(new QLabel(tr("Format")), 0, 0);
    fields->addLayout(choices, 0, 1);
    fields->addWidget(new QLabel(tr("File")), 1, 0);
    fields->addLayout(besideEachOther(m_path, browse), 1, 1);
    fields->addWidget(m_summary, 2, 1);
    return fields;
}

void ExportDialog::connectControls()
{
    m_delay.setSingleShot(true);
    m_delay.setInterval(200);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        const jobs::Export job{.recipe = m_recipe, .options = options(), .isDryRun = true};
        m_jobs.start(
            [pipeline = m_pipeline, job](const Progress& progress) {
                return pipeline->run(job, {progress}).overrides.value_or(OverrideFile());
            },
            [this](const OverrideFile& file) { showPreview(file); });
    });
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        m_summary->setText(tr("This cannot be exported."));
        m_warnings->setPlainText(message);
        m_tabs->setCurrentWidget(m_warnings);
    });
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::chooseFormat);
    connect(m_tool, &QComboBox::currentIndexChanged, this, &ExportDialog::followChoice);
    connect(m_depth, &DepthChoices::chosen, this, [this] {
        m_isDepthChosen = true;
        followChoice();
    });
    connect(m_handOvers, &HandOverTable::formatChosen, m_format, &QComboBox::setCurrentIndex);
    connect(m_tabs, &QTabWidget::currentChanged, this, &ExportDialog::measure);
    connect(&m_measurements, &HandOverMeasurements::changed, this, &ExportDialog::showFigures);
    connect(m_stop, &QPushButton::clicked, this, [this] { m_measurements.setStopped(!m_measurements.isStopped()); });
    connect(m_inputList, &QCheckBox::toggled, this, &ExportDialog::startPreview);
    connect(m_path, &QLineEdit::textChanged, this, &ExportDialog::startPreview);
    connect(m_switchTarget, &QPushButton::clicked, this, [this] {
        const std::optional<Finding> finding = findBetterTargetFor(format(), m_recipe);
        reject();
        if (finding && finding->fix)
            emit targetFixWanted(*finding->fix, format());
    });
}

const OverrideFormat& ExportDialog::format() const
{
    return overrideFormats()[m_format->currentIndex()];
}

OverrideOptions ExportDialog::usualOptionsOf(const OverrideFormat& format) const
{
    const bool hasEncodings = format.hasEncodings && (m_pipeline->hasEncodings(m_recipe) || !format.hasPrecisions);
    return {format.name, Path(m_stem) += pathFromUtf8('.' + format.name + format.extension), !hasEncodings};
}

OverrideOptions ExportDialog::optionsAt(ExportDepth depth) const
{
    OverrideOptions chosen = usualOptionsOf(format());
    chosen.isPrecisionsOnly = depth == ExportDepth::PrecisionsOnly;
    chosen.withRepairs = depth == ExportDepth::WithRepairedModel;
    if (format().isForQualcomm)
        chosen.tool = static_cast<QualcommTool>(m_tool->currentIndex());
    return chosen;
}

OverrideOptions ExportDialog::options() const
{
    OverrideOptions chosen = optionsAt(m_depth->current());
    chosen.path = pathFromQt(m_path->text());
    if (format().isForQualcomm && m_inputList->isChecked())
        chosen.inputListFolder = Path(chosen.path).replace_extension(".inputs");
    return chosen;
}

HandOverTable* ExportDialog::makeHandOverTable() const
{
    std::vector<OverrideOptions> usual;
    for (const OverrideFormat& known : overrideFormats())
        usual.push_back(usualOptionsOf(known));
    return new HandOverTable(m_measurements, std::move(usual));
}

void ExportDialog::chooseFormat()
{
    const OverrideOptions usual = usualOptionsOf(format());
    m_isDepthChosen = false;
    m_depth->setOffered(ExportDepth::WithRepairedModel, !usual.isPrecisionsOnly);
    m_depth->setOffered(ExportDepth::FullEncodings, !usual.isPrecisionsOnly);
    m_depth->setOffered(ExportDepth::PrecisionsOnly, format().hasPrecisions);
    m_depth->setCurrent(usual.isPrecisionsOnly ? ExportDepth::PrecisionsOnly : ExportDepth::FullEncodings);
    m_tool->setVisible(format().isForQualcomm);
    m_inputList->setVisible(format().isForQualcomm);
    m_inputList->setEnabled(m_pipeline->data().namesSamples());
    m_path->setText(pathToQt(usual.path));
    m_handOvers->showFormat(m_format->currentIndex());
    offerBetterTarget();
    followChoice();
}

void ExportDialog::offerBetterTarget()
{
    // The ranges of a quantized model are its own, whatever the target.
    const std::optional<Finding> finding =
        m_pipeline->model()->isQuantized() ? std::nullopt : findBetterTargetFor(format(), m_recipe);
    m_targetNotice->setNotice(NoticeBox::Kind::Warning, finding ? toQt(finding->diagnostic.message) : QString());
    m_switchTarget->setText(finding && finding->fix ? toQt(finding->fix->label) : QString());
    m_switchTarget->setVisible(finding.has_value());
}

void ExportDialog::followChoice()
{
    startPreview();
    measure();
}

void ExportDialog::measure()
{
    std::vector<OverrideOptions> files{optionsAt(m_depth->current())};
    for (const ExportDepth depth : exportDepths) {
        if (m_depth->isOffered(depth))
            files.push_back(optionsAt(depth));
    }
    // Each takes about as long as an analysis, so the other formats wait until somebody looks at them.
    if (m_tabs->currentWidget() == m_handOvers)
        std::ranges::copy(m_handOvers->files(), std::back_inserter(files));
    m_measurements.want(std::move(files));
}

std::optional<HandOverFigures> ExportDialog::figures() const
{
    std::optional<HandOverFigures> measured = m_measurements.figuresOf(options());
    if (!measured || !options().withRepairs)
        return measured;
    return HandOverFigures{measured->own, measured->withRepairs.value_or(measured->asRead)};
}

void ExportDialog::showFigures()
{
    const std::optional<HandOverFigures> plain = m_measurements.figuresOf(options());
    if (plain && !m_isDepthChosen && !options().withRepairs && shouldHandOverRepairs(*plain)) {
        m_depth->setCurrent(ExportDepth::WithRepairedModel);
        startPreview();
    }
    m_depth->setOwnResult(m_measurements.canMeasure() ? m_measurements.ownResult() : HandOverResult());
    for (const ExportDepth depth : exportDepths)
        m_depth->setResult(depth, m_measurements.resultOf(optionsAt(depth)));
    m_stop->setText(m_measurements.isStopped() ? tr("&Measure") : tr("Stop &Measuring"));
    m_stop->setVisible(m_measurements.isMeasuring() || m_measurements.isStopped());
    showVerdict();
}

void ExportDialog::showVerdict()
{
    using enum NoticeBox::Kind;
    if (const std::optional<HandOverFigures> chosen = figures())
        m_verdict->setNotice(noticeKindOf(chosen->asRead.grade),
                             tr("The model that this file gives is %1").arg(toQt(chosen->asRead.message())));
    else if (m_measurements.isPending(options()))
        m_verdict->setNotice(Working, tr("Measuring the model that this file gives…"));
    else if (m_measurements.canMeasure())
        m_verdict->setNotice(Hint, tr("The model that this file gives has not been measured."));
    else if (m_pipeline->model()->isQuantized())
        m_verdict->setNotice(Hint, tr("Measuring the model that this file gives takes a float model and its samples."));
    else
        m_verdict->setNotice(Hint, tr("Choose samples first to export scales too, and to see how good the model is."));
}

void ExportDialog::startPreview()
{
    m_jobs.cancel();
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(false);
    m_summary->setText(tr("Preparing…"));
    for (QPlainTextEdit* view : {m_preview, m_warnings, m_nextStep})
        view->clear();
    m_delay.start();
}

void ExportDialog::showPreview(const OverrideFile& file)
{
    m_modelBeside = file.floatModel ? pathToQt(file.floatModelPath) : QString();
    m_summary->setText(
        file.floatModel ? tr("%1, and %2 beside it").arg(toQt(file.summary()), pathToQt(file.floatModelPath.filename()))
                        : toQt(file.summary()));
    m_preview->setPlainText(
        toQt(file.text.substr(0, previewBytes)) +
        (file.text.size() > previewBytes ? tr("\n… %1 in all").arg(toQt(formatBytes(file.text.size()))) : QString()));
    m_warnings->setPlainText(file.warnings.empty() ? tr("None.") : toQt(Message::list(file.warningMessages, "\n\n")));
    setTabCount(*m_tabs->tabBar(), m_tabs->indexOf(m_warnings), static_cast<int>(file.warnings.size()));
    m_nextStep->setPlainText(toQt(file.nextStep));
    m_buttons->button(QDialogButtonBox::Save)->setEnabled(!file.path.empty());
}

void ExportDialog::accept()
{
    for (const QString& file : {m_path->text(), m_modelBeside}) {
        if (!QFileInfo::exists(file))
            continue;
        QMessageBox question(QMessageBox::Question, windowTitle(),
                             tr("%1 exists. Replace it?").arg(QFileInfo(file).fileName()),
                             QMessageBox::Yes | QMessageBox::No, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    QDialog::accept();
}

void ExportDialog::done(int result)
{
    m_wasStillMeasuring = m_measurements.isPending(options());
    m_measurements.setStopped(true);
    m_delay.stop();
    m_jobs.cancel();
    QDialog::done(result);
}

} // namespace quantscope

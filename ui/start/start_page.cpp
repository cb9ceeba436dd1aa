#include "ui/start/start_page.h"

#include "ui/base/icons.h"
#include "ui/base/panel.h"
#include "ui/base/strings.h"
#include "ui/base/widgets.h"
#include "ui/guide/guide_button.h"
#include "ui/start/recent_row.h"
#include "ui/start/sketches.h"

#include <QApplication>
#include <QBoxLayout>
#include <QPainter>

#include <ranges>

namespace quantscope {
namespace {

constexpr int tileGap = 20;
constexpr int widestStartPage = 1200;
constexpr std::size_t shownRecentFiles = 4;

TextLabel* wrapping(const QString& text, QColor Theme::* colour = &Theme::ink)
{
    auto* label = new TextLabel(text, TextRole::Body, colour);
    label->setWordWrap(true);
    label->setAlignment(Qt::AlignTop);
    return label;
}

QWidget* makeStepTile(int number, const QString& title, Sketch* sketch, const QString& sentence)
{
    const bool isFirst = number == 1;
    auto* tile = new Tile(isFirst ? Tile::Kind::Current : Tile::Kind::Plain);
    auto* badge = new Sketch(20, [=](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintStepNumber(painter, area, number, isFirst, theme);
    });
    badge->setFixedWidth(badge->maximumHeight());
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(panelPadding, 11, panelPadding, 11);
    heading->setSpacing(8);
    heading->addWidget(badge);
    heading->addWidget(new TextLabel(title, TextRole::PanelTitle));
    auto* here = new TextLabel(isFirst ? StartPage::tr("You are here") : QString(), TextRole::Pill, &Theme::accent);
    here->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    here->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    heading->addWidget(here, 1);
    TextLabel* words = wrapping(sentence);
    words->setContentsMargins(panelPadding, 12, panelPadding, panelPadding);

    tile->column().addLayout(heading);
    tile->column().addWidget(makeDivider());
    tile->column().addWidget(sketch);
    tile->column().addWidget(makeDivider());
    tile->column().addWidget(words, 1);
    return tile;
}

} // namespace

StartPage::StartPage(Workspace& workspace, QWidget* parent) : QScrollArea(parent), m_workspace(workspace)
{
    named(this, "startPage", tr("Start"));
    auto* ways = new QHBoxLayout;
    ways->setSpacing(tileGap);
    ways->addWidget(makeDropZone(), 21);
    ways->addWidget(makeExample(), 10);
    if (QWidget* recents = makeRecents())
        ways->addWidget(recents, 21);

    auto* content = new QWidget;
    content->setMaximumWidth(scaled(widestStartPage));
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addStretch(1);
    column->addLayout(makeTitle());
    column->addSpacing(tileGap);
    column->addLayout(ways);
    column->addSpacing(tileGap);
    column->addLayout(makeStepsHeading());
    column->addSpacing(10);
    column->addLayout(makeSteps());
    column->addStretch(2);

    auto* page = new QWidget;
    fillAsPanel(*page);
    auto* centred = new QHBoxLayout(page);
    centred->setContentsMargins(tileGap, 12, tileGap, 12);
    centred->addStretch();
    centred->addWidget(content, 1);
    centred->addStretch();
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
}

QPushButton* StartPage::asking(QPushButton* button, const QString& action)
{
    connect(button, &QPushButton::clicked, this, [this, action] { emit m_workspace.actionWanted(action); });
    return button;
}

QLayout* StartPage::makeTitle()
{
    auto* logo = new Sketch(42, [](QPainter& painter, const QRectF& area, const Theme&) {
        QApplication::windowIcon().paint(&painter, area.toRect());
    });
    logo->setFixedWidth(logo->maximumHeight());
    auto* words = new QVBoxLayout;
    words->setSpacing(0);
    words->addWidget(new TextLabel("Quantscope", TextRole::TaskFigure));
    words->addWidget(new TextLabel(tr("Quantize an ONNX model, see where it loses accuracy, and fix it."),
                                   TextRole::Body, &Theme::faintInk));
    auto* row = new QHBoxLayout;
    row->setSpacing(panelPadding);
    row->addWidget(logo);
    row->addLayout(words, 1);
    return row;
}

QWidget* StartPage::makeDropZone()
{
    auto* tile = new Tile(Tile::Kind::DropZone);
    auto* icon = new Sketch(36, [](QPainter& painter, const QRectF& area, const Theme& theme) {
        paintIcon(painter, {area.center().x() - area.height() / 2, 0, area.height(), area.height()},
                  "box-arrow-in-down", theme.accent);
    });
    TextLabel* hint = wrapping(tr("An .onnx file or a project. Drop a folder of samples with it."), &Theme::faintInk);
    hint->setAlignment(Qt::AlignHCenter);
    QPushButton* open =
        asking(makeButton("startOpen", tr("Open a model…"), "folder2-open", ButtonKind::Filled), "open");
    open->setMinimumSize(open->sizeHint() + QSize(scaled(16), scaled(4)));
    setFocusProxy(open);

    QVBoxLayout& column = tile->column();
    column.setContentsMargins(panelPadding, panelPadding, panelPadding, panelPadding);
    column.setSpacing(4);
    column.addStretch();
    column.addWidget(icon);
    column.addSpacing(6);
    column.addWidget(new TextLabel(tr("Drop a model here"), TextRole::Figure), 0, Qt::AlignHCenter);
    column.addWidget(hint);
    column.addSpacing(12);
    column.addWidget(open, 0, Qt::AlignHCenter);
    column.addSpacing(4);
    column.addWidget(new TextLabel(QKeySequence(QKeySequence::Open).toString(QKeySequence::NativeText),
                                   TextRole::Caption, &Theme::faintInk),
                     0, Qt::AlignHCenter);
    column.addStretch();
    return tile;
}

QWidget* StartPage::makeExample()
{
    auto* tile = new Tile;
    QPushButton* open = asking(makeButton("startExample", tr("Open the example"), "play-fill"), "openExample");
    open->setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    auto* words = new QVBoxLayout;
    words->setContentsMargins(panelPadding, 12, panelPadding, panelPadding);
    words->setSpacing(3);
    words->addWidget(new TextLabel(tr("Try the example"), TextRole::PanelTitle));
    words->addWidget(
        wrapping(tr("A small model with samples. It starts broken, and one mark repairs it."), &Theme::faintInk), 1);
    words->addSpacing(10);
    words->addWidget(open);
    tile->column().addWidget(sketchOfExample());
    tile->column().addWidget(makeDivider());
    tile->column().addLayout(words, 1);
    return tile;
}

QWidget* StartPage::makeRecents()
{
    const std::vector<RecentFile> files = recentFiles();
    if (files.empty())
        return nullptr;
    auto* tile = new Tile;
    auto* heading = new QHBoxLayout;
    heading->setContentsMargins(panelPadding, 11, panelPadding - 3, 11);
    heading->addWidget(new TextLabel(tr("Recent projects"), TextRole::PanelTitle), 1);
    heading->addWidget(asking(makeButton("startProject", tr("Open a project…"), {}, ButtonKind::Link), "open"));
    tile->column().addLayout(heading);
    for (const RecentFile& file : files | std::views::take(shownRecentFiles)) {
        auto* row = new RecentRow(file);
        connect(row, &QAbstractButton::clicked, this, [this, path = pathFromQt(file.path)] { emit fileChosen(path); });
        tile->column().addWidget(makeDivider());
        tile->column().addWidget(row);
    }
    tile->column().addStretch();
    return tile;
}

QLayout* StartPage::makeStepsHeading()
{
    auto* note = new TextLabel(tr("The next one is highlighted. Go back to any of them at any time."), TextRole::Body,
                               &Theme::faintInk);
    note->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout;
    row->setSpacing(10);
    row->addWidget(new TextLabel(tr("Five steps, always in the bar above"), TextRole::PanelTitle));
    row->addWidget(note, 1);
    row->addWidget(
        asking(makeButton("startWalkThrough", tr("Walk-through"), "book", ButtonKind::Link), "helpWalkThrough"));
    row->addWidget(asking(makeButton("startKeys", tr("Keys and patterns"), "keyboard", ButtonKind::Link), "helpKeys"));
    return row;
}

QLayout* StartPage::makeSteps()
{
    std::vector<SketchRow> targets;
    for (const Target& target : builtInTargets())
        targets.push_back({"cpu", toQt(target.title)});
    const std::array tiles{
        makeStepTile(1, tr("Model"), sketchOfGraph(),
                     tr("The graph opens at once. Click a node or a module to keep it in float or 16 bits.")),
        makeStepTile(2, tr("Data"),
                     sketchOfList({{"images", tr("Pictures"), ".jpg .png"},
                                   {"soundwave", tr("Sound"), ".wav"},
                                   {"file-text", tr("Text or arrays"), ".txt .npz"}}),
                     tr("A few dozen samples set the ranges and show what is lost. The analysis then starts.")),
        makeStepTile(3, tr("Target"), sketchOfList(targets),
                     tr("Say where the model will run. The target sets the types and what is fused.")),
        makeStepTile(4, tr("Result"), sketchOfResult(tr("Meets your goal"), tr("Boxes kept")),
                     tr("A verdict in the terms of your task, the cause, and the best thing to try next.")),
        makeStepTile(5, tr("Export"),
                     sketchOfList({{"box", tr("Quantized model"), ".onnx"},
                                   {"braces", tr("Overrides"), ".json"},
                                   {"file-text", tr("Report"), ".html"}}),
                     tr("Each choice shows the result that the exported file really gives."))};
    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    for (QWidget* tile : tiles) {
        if (tile != tiles.front()) {
            auto* chevron = new Sketch(44, [](QPainter& painter, const QRectF& area, const Theme& theme) {
                paintIcon(painter, {area.center() - QPointF(5, 5), QSizeF(10, 10)}, "chevron-right", theme.outline);
            });
            chevron->setFixedWidth(tileGap);
            row->addWidget(chevron, 0, Qt::AlignTop);
        }
        row->addWidget(tile, 1);
    }
    return row;
}

} // namespace quantscope

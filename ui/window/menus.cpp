#include "ui/window/menus.h"

#include "core/base/language.h"
#include "core/graph/traversal.h"
#include "core/runtime/session.h"
#include "translations/languages.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"
#include "ui/base/widgets.h"
#include "ui/panels/rules_panel.h"
#include "ui/window/main_window.h"
#include "ui/window/recipe_controls.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>
#include <QDockWidget>
#include <QFileInfo>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

namespace quantscope {
namespace {

/// Lives as long as the window, and keeps each action enabled only while it can do something.
class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(MainWindow& window)
        : QObject(&window), m_window(window), m_workspace(window.workspace()), m_document(m_workspace.document)
    {
        QMenuBar& bar = *window.menuBar();
        addFileMenu(*bar.addMenu(tr("&File")));
        addEditMenu(*bar.addMenu(tr("&Edit")));
        addMarkMenu(*bar.addMenu(tr("&Mark")));
        addViewMenu(*bar.addMenu(tr("&View")));
        addAnalysisMenu(*bar.addMenu(tr("&Analysis")));
        add(*bar.addMenu(tr("&Help")), "about", tr("&About Quantscope"), {}, Needs::Nothing, [this] {
            showInformation(&m_window, "Quantscope " + QApplication::applicationVersion(),
                            tr("Runs models with ONNX Runtime %1.\nFree software under the GNU GPL, version 3 or "
                               "later.\nThe German and Chinese texts are model-translated.")
                                .arg(toQt(runtimeVersion())));
        });
        addToolBar();
        connect(&m_workspace.results, &Results::changed, this, &Menus::update);
        connect(&m_workspace.selection, &Selection::changed, this, &Menus::update);
        connect(&m_document, &Document::viewChanged, this, &Menus::update);
        update();
    }

private:
    enum class Needs { Nothing, Model, FloatModel, Selection, TwoNodes, Figures };

    QAction* add(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys, Needs needs,
                 const std::function<void()>& slot)
    {
        QAction* action = menu.addAction(text, this, slot);
        action->setObjectName(name);
        action->setShortcut(keys);
        m_needs.emplace_back(action, needs);
        return action;
    }

    void addFileMenu(QMenu& menu)
    {
        FileCommands& files = m_window.files();
        m_open = add(menu, "open", tr("&Open…"), QKeySequence::Open, Needs::Nothing, [&files] { files.askToOpen(); });
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        recent->setObjectName("recentFiles");
        connect(&menu, &QMenu::aboutToShow, recent, [recent, &files] {
            recent->clear();
            for (const QString& path : FileCommands::recentFiles())
                recent->addAction(plainMenuText(path), &files, [&files, path] { files.take(pathFromQt(path)); });
            recent->setEnabled(!recent->isEmpty());
        });
        add(menu, "openExample", tr("Open E&xample"), {}, Needs::Nothing, [&files] {
            if (files.confirmDiscard())
                files.openExample();
        });
        add(menu, "reload", tr("Reloa&d"), Qt::CTRL | Qt::SHIFT | Qt::Key_R, Needs::Model,
            [&files] { files.reload(); });
        menu.addSeparator();
        add(menu, "save", tr("&Save Project"), QKeySequence::Save, Needs::Model, [&files] { files.save(); });
        add(menu, "saveAs", tr("Save Project &As…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, Needs::Model,
            [&files] { files.saveAs(); });
        add(menu, "loadRecipe", tr("&Load Recipe…"), {}, Needs::Model, [&files] { files.askToLoadRecipe(); });
        add(menu, "saveRecipe", tr("Save Reci&pe…"), {}, Needs::Model, [&files] { files.askToSaveRecipe(); });
        add(menu, "importOverrides", tr("&Import Overrides…"), {}, Needs::FloatModel,
            [this] { m_window.imports().askToImport(); });
        add(menu, "checkOverrides", tr("&Check Overrides…"), {}, Needs::FloatModel,
            [this] { m_window.imports().askToCheck(); });
        menu.addSeparator();
        m_exportMenu = menu.addMenu(tr("&Export"));
        addExportMenu(*m_exportMenu);
        menu.addSeparator();
        add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { m_window.close(); });
    }

    void addExportMenu(QMenu& menu)
    {
        ExportCommands& exports = m_window.exports();
        add(menu, "exportModel", tr("Quantized &Model…"), Qt::CTRL | Qt::Key_E, Needs::Model,
            [&exports] { exports.exportModel(); });
        menu.addSection(tr("Overrides"));
        for (const OverrideFormat& format : overrideFormats())
            add(menu, "export-" + toQt(format.name), toQt(format.title) + "…", {}, Needs::Model,
                [&exports, &format] { exports.exportOverrides(format); });
        menu.addSeparator();
        add(menu, "exportReport", tr("&Report as HTML…"), {}, Needs::Figures, [&exports] { exports.exportReport(); });
        add(menu, "exportSvg", tr("View as &SVG…"), Qt::CTRL | Qt::ALT | Qt::Key_E, Needs::Model,
            [&exports] { exports.exportDrawing("svg"); });
        add(menu, "exportPng", tr("View as &PNG…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, Needs::Model,
            [&exports] { exports.exportDrawing("png"); });
        add(menu, "copyCommand", tr("&Copy as Command Line"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, Needs::Model,
            [&exports] { exports.copyCommandLine(); });
    }

    void addEditMenu(QMenu& menu)
    {
        QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
        QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        menu.addActions({undo, redo});
        menu.addSeparator();
        FindBox& find = m_window.pane().findBox();
        add(menu, "find", tr("&Find"), QKeySequence::Find, Needs::Model, [&find] { find.activate(); });
        add(menu, "findNext", tr("Find &Next"), Qt::Key_F3, Needs::Model, [&find] { find.step(1); });
        add(menu, "findPrevious", tr("Find &Previous"), Qt::SHIFT | Qt::Key_F3, Needs::Model,
            [&find] { find.step(-1); });
        menu.addSeparator();
        // On the canvas only, since lists and fields have their own meaning for these keys.
        for (QAction* action : {m_copyNames = add(menu, "copyNames", tr("&Copy Names"), QKeySequence::Copy,
                                                  Needs::Selection, [this] { copyNames(); }),
                               add(menu, "selectAll", tr("Select &All"), QKeySequence::SelectAll, Needs::Model, [this] {
                                    m_workspace.selectNodes(m_workspace.source()->main().nodes,
                                                            &m_window.pane().canvas(), parseSelector("*"));
                                })}) {
            action->setShortcutContext(Qt::WidgetShortcut);
            m_window.pane().canvas().addAction(action);
        }
    }

    void addMarkMenu(QMenu& menu)
    {
        for (const auto& [precision, name] : precisionNames) {
            const QString text = toQt(nameOf(precision));
            add(menu, "mark-" + text, text, Qt::Key_1 + static_cast<int>(precision), Needs::Selection,
                [this, chosen = precision] { m_workspace.markSelection({chosen}); });
        }
        QMenu* widths = menu.addMenu(tr("&Weights and Activations Apart"));
        for (const auto& [mark, name] : weightMarkNames) {
            const QString text = toQt(mark.name());
            add(*widths, "mark-" + text, text, {}, Needs::Selection,
                [this, chosen = mark] { m_workspace.markSelection(chosen); });
        }
        add(menu, "clearMark", tr("&Clear Mark"), Qt::Key_0, Needs::Selection,
            [this] { m_workspace.clearMarksOfSelection(); });
        menu.addSeparator();
        add(menu, "selectModule", tr("Select the Enclosing &Module"), Qt::CTRL | Qt::Key_M, Needs::Selection,
            [this] { m_workspace.selectEnclosingModule(&m_window.pane().canvas()); });
        add(menu, "selectBlock", tr("Select the Enclosing Bloc&k"), Qt::CTRL | Qt::SHIFT | Qt::Key_M, Needs::Selection,
            [this] { m_workspace.selectEnclosingBlock(&m_window.pane().canvas()); });
        add(menu, "selectBetween", tr("Select Everything &Between"), Qt::CTRL | Qt::Key_B, Needs::TwoNodes,
            [this] { selectBetween(); });
        add(menu, "selectUpstream", tr("Select Everything &Upstream"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up,
            Needs::Selection, [this] { grow(nodesUpstream); });
        add(menu, "selectDownstream", tr("Select Everything &Downstream"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down,
            Needs::Selection, [this] { grow(nodesDownstream); });

        auto* context = new QMenu(&m_window);
        context->setObjectName("markContextMenu");
        context->addActions(menu.actions());
        context->addSeparator();
        context->addAction(m_copyNames);
        for (const char* name : {"canvas", "moduleTree", "tensorTable", "sensitivity"}) {
            auto* view = m_window.findChild<QAbstractScrollArea*>(name);
            view->setContextMenuPolicy(Qt::CustomContextMenu);
            connect(view, &QWidget::customContextMenuRequested, context,
                    [view, context](const QPoint& at) { context->popup(view->viewport()->mapToGlobal(at)); });
        }
        menu.addSeparator();
        add(menu, "clearOverrides", tr("Clear All &Overrides"), {}, Needs::FloatModel, [this] {
            Recipe recipe = m_document.recipe();
            recipe.overrides.clear();
            m_document.editRecipe(tr("Clear overrides"), std::move(recipe));
        });
        add(menu, "typeRule", tr("Type a &Pattern"), Qt::CTRL | Qt::Key_L, Needs::Model, [this] {
            m_window.rules().parentWidget()->show();
            m_window.rules().startTyping();
        });
    }

    void addViewMenu(QMenu& menu)
    {
        const QStringList modes{tr("&Model"), tr("&QDQ Preview"), tr("As E&xecuted")};
        for (int index = 0; index < modes.size(); ++index)
            add(menu, "mode" + QString::number(index), modes[index], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                Needs::Model, [this, index] {
                    changeView([index](ViewSettings& view) { view.mode = static_cast<ViewMode>(index); });
                });
        menu.addSeparator();
        addSwitch(menu, "showNames", tr("&Names"), Qt::CTRL | Qt::Key_U, &ViewSettings::showsNames);
        addSwitch(menu, "showAttributes", tr("&Attributes"), Qt::CTRL | Qt::Key_D, &ViewSettings::showsAttributes);
        addSwitch(menu, "showWeights", tr("&Weights"), Qt::CTRL | Qt::Key_I, &ViewSettings::showsWeights);
        addSwitch(menu, "showModules", tr("Mo&dules"), Qt::CTRL | Qt::Key_G, &ViewSettings::showsModules);
        addSwitch(menu, "horizontal", tr("&Horizontal"), Qt::CTRL | Qt::Key_K, &ViewSettings::isHorizontal);
        menu.addSeparator();
        addNavigation(menu);
        menu.addSeparator();
        addThemeMenu(*menu.addMenu(tr("&Theme")));
        addLanguageMenu(*menu.addMenu(tr("&Language")));
        QMenu* panels = menu.addMenu(tr("&Panels"));
        for (const QDockWidget* dock : m_window.findChildren<QDockWidget*>())
            panels->addAction(dock->toggleViewAction());
    }

    void addNavigation(QMenu& menu)
    {
        GraphCanvas& canvas = m_window.pane().canvas();
        Navigator& navigator = m_window.pane().navigator();
        add(menu, "foldAll", tr("&Fold All"), Qt::CTRL | Qt::Key_BracketLeft, Needs::Model,
            [&navigator] { navigator.foldAll(true); });
        add(menu, "unfoldAll", tr("&Unfold All"), Qt::CTRL | Qt::Key_BracketRight, Needs::Model,
            [&navigator] { navigator.foldAll(false); });
        add(menu, "goBack", tr("Leave &Body"), Qt::Key_Backspace, Needs::Model,
            [&navigator] { navigator.leaveTo(navigator.trail().size() - 1); });
        menu.addSeparator();
        add(menu, "zoomIn", tr("Zoom &In"), {}, Needs::Model, [&canvas] {
            canvas.zoomBy(1.25);
        })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
        add(menu, "zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut, Needs::Model, [&canvas] { canvas.zoomBy(0.8); });
        add(menu, "actualSize", tr("Actual &Size"), Qt::CTRL | Qt::Key_0, Needs::Model,
            [&canvas] { canvas.zoomBy(1 / canvas.zoom()); });
        add(menu, "fit", tr("Fit &Everything"), Qt::CTRL | Qt::Key_9, Needs::Model, [&canvas] { canvas.fitAll(); });
        add(menu, "showInputs", tr("&Go to the Inputs"), Qt::CTRL | Qt::Key_Home, Needs::Model,
            [&canvas] { canvas.showInputs(); });
        add(menu, "focusCanvas", tr("Move Focus to the &Canvas"), Qt::Key_F6, Needs::Nothing,
            [&canvas] { canvas.setFocus(); });
    }

    void addThemeMenu(QMenu& menu)
    {
        auto* group = new QActionGroup(this);
        const QStringList titles{tr("As the &System"), tr("&Light"), tr("&Dark")};
        for (const auto& [theme, name] : themeNames) {
            QAction* action = add(menu, "theme-" + toQt(std::string(name)), titles[static_cast<int>(theme)], {},
                                  Needs::Nothing, [chosen = theme] {
                                      rememberTheme(chosen);
                                      applyTheme(chosen);
                                  });
            action->setCheckable(true);
            action->setChecked(theme == rememberedTheme());
            group->addAction(action);
        }
    }

    void addLanguageMenu(QMenu& menu)
    {
        auto* group = new QActionGroup(this);
        std::vector<Language> choices{{"", tr("As the &System").toStdString()}};
        std::ranges::copy(languages(), std::back_inserter(choices));
        for (const Language& language : choices) {
            QAction* action =
                add(menu, "language-" + toQt(language.code), toQt(language.name), {}, Needs::Nothing,
                    [this, code = language.code] {
                        rememberLanguage(code);
                        if (windowLanguage() != currentLanguage())
                            emit m_workspace.noticed(tr("The language changes when Quantscope starts again."));
                    });
            action->setCheckable(true);
            action->setChecked(language.code == rememberedLanguage());
            group->addAction(action);
        }
    }

    void addSwitch(QMenu& menu, const QString& name, const QString& text, const QKeySequence& keys,
                   bool ViewSettings::* setting)
    {
        QAction* action = add(menu, name, text, keys, Needs::Model, [this, setting] {
            changeView([setting](ViewSettings& view) { view.*setting = !(view.*setting); });
        });
        action->setCheckable(true);
        m_switches.emplace_back(action, setting);
    }

    void addAnalysisMenu(QMenu& menu)
    {
        m_data = add(menu, "chooseData", tr("Choose &Data…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, Needs::Model,
                     [this] { m_window.files().chooseData(); });
        m_analyze = add(menu, "analyze", tr("&Analyze"), Qt::Key_F5, Needs::Model, [this] {
            if (m_document.data() || m_document.model()->isQuantized())
                m_workspace.results.analyze();
            else
                m_window.files().chooseData();
        });
        add(menu, "runtime", tr("R&untime…"), {}, Needs::Model, [this] { m_window.runtimes().askForRuntime(); });
        add(menu, "goal", tr("&Goal…"), {}, Needs::FloatModel, [this] { m_window.goals().askForGoals(); });
        m_tune = add(menu, "tune", tr("&Tune…"), Qt::CTRL | Qt::Key_T, Needs::FloatModel,
                     [this] { m_window.goals().askToTune(); });
        add(menu, "cancelAnalysis", tr("&Stop"), Qt::SHIFT | Qt::Key_F5, Needs::Model, [this] {
            m_workspace.results.cancel();
            m_workspace.tradeOffs.jobs().cancel();
        });
        m_pin = add(menu, "pin", tr("&Pin"), Qt::CTRL | Qt::Key_P, Needs::Figures,
                    [this] { m_workspace.results.setPinned(!m_workspace.results.pinned()); });
        m_pin->setCheckable(true);
        m_pin->setToolTip(tr("Keep this result, to compare the next with it"));
        menu.addSeparator();
        add(menu, "compare", tr("&Compare with a Quantized Model…"), {}, Needs::FloatModel,
            [this] { m_window.files().askToCompare(); });
        addProviderMenu(*menu.addMenu(tr("&Execution Provider")));
    }

    void addProviderMenu(QMenu& menu)
    {
        for (const std::string& provider : availableProviders()) {
            QAction* action =
                add(menu, "provider-" + toQt(provider), toQt(provider), {}, Needs::Nothing, [this, provider] {
                    try {
                        useProvider(provider);
                        if (m_document.model())
                            m_document.restartPipeline();
                    } catch (const Error& error) {
                        showError(&m_window, tr("The provider cannot be used."), describeFailure(error));
                    }
                });
            action->setCheckable(true);
            connect(&menu, &QMenu::aboutToShow, action,
                    [action, provider] { action->setChecked(provider == currentProvider()); });
        }
    }

    void addToolBar()
    {
        QToolBar* bar = m_toolBar = m_window.addToolBar(tr("Toolbar"));
        bar->setObjectName("toolBar");
        bar->setMovable(false);
        bar->addActions({m_open, m_data});
        bar->addSeparator();
        bar->addWidget(new RecipeControls(m_document));
        bar->addSeparator();
        bar->addActions({m_analyze, m_tune, m_pin, m_exportMenu->menuAction()});
        qobject_cast<QToolButton*>(bar->widgetForAction(m_exportMenu->menuAction()))
            ->setPopupMode(QToolButton::InstantPopup);
    }

    void update()
    {
        const std::size_t selected = m_workspace.selection.nodes().size();
        const std::array met{true,
                             m_document.model() != nullptr,
                             m_document.model() && !m_document.model()->isQuantized(),
                             selected > 0,
                             selected == 2,
                             m_workspace.results.current() != nullptr};
        for (const auto& [action, needs] : m_needs)
            action->setEnabled(met[static_cast<std::size_t>(needs)]);
        for (const auto& [action, setting] : m_switches)
            action->setChecked(m_document.view().*setting);
        m_pin->setChecked(m_workspace.results.pinned() != nullptr);
        const std::optional<DataChoice>& data = m_document.data();
        const QString source = data && !data->calibration.isRandom
                                   ? QFileInfo(pathToQt(data->calibration.path / ".").chopped(2)).fileName()
                                   : tr("RANDOM");
        m_data->setIconText(data ? tr("Data: %1").arg(plainMenuText(shortened(source))) : tr("Choose data"));
    }

    /// As much of the data's name as leaves Export on the toolbar.
    QString shortened(const QString& name) const
    {
        const QFontMetrics metrics = m_toolBar->fontMetrics();
        const int others = m_toolBar->sizeHint().width() - metrics.horizontalAdvance(m_data->iconText());
        const int room = m_window.width() - others - metrics.horizontalAdvance(tr("Data: %1").arg(QString()));
        const int letter = metrics.averageCharWidth();
        return metrics.elidedText(name, Qt::ElideRight, std::clamp(room, 5 * letter, 20 * letter));
    }

    void changeView(const std::function<void(ViewSettings&)>& change)
    {
        ViewSettings view = m_document.view();
        change(view);
        m_document.setView(std::move(view));
    }

    void grow(std::vector<NodeId> (*reach)(const Graph&, const std::vector<NodeId>&))
    {
        m_workspace.selectNodes(reach(*m_workspace.source(), m_workspace.selection.nodes()), &m_window.pane().canvas());
    }

    void selectBetween()
    {
        const Graph& graph = *m_workspace.source();
        const std::vector<NodeId>& ends = m_workspace.selection.nodes();
        const Selector selector{Selector::Kind::Between, {graph[ends.front()].name, graph[ends.back()].name}};
        try {
            m_workspace.selectNodes(selectNodes(graph, selector), &m_window.pane().canvas(), selector);
        } catch (const Error& error) {
            showError(&m_window, tr("Nothing lies between these nodes."), describeFailure(error));
        }
    }

    void copyNames()
    {
        QStringList names;
        for (const NodeId id : m_workspace.selection.nodes())
            names << toQt((*m_workspace.source())[id].name);
        QGuiApplication::clipboard()->setText(names.join('\n'));
    }

    MainWindow& m_window;
    Workspace& m_workspace;
    Document& m_document;
    std::vector<std::pair<QAction*, Needs>> m_needs;
    std::vector<std::pair<QAction*, bool ViewSettings::*>> m_switches;
    QToolBar* m_toolBar = nullptr;
    QMenu* m_exportMenu = nullptr;
    QAction* m_open = nullptr;
    QAction* m_data = nullptr;
    QAction* m_analyze = nullptr;
    QAction* m_tune = nullptr;
    QAction* m_pin = nullptr;
    QAction* m_copyNames = nullptr;
};

} // namespace

void addMenus(MainWindow& window)
{
    new Menus(window);
}

} // namespace quantscope

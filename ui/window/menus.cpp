#include "ui/window/menus.h"

#include "core/base/language.h"
#include "core/graph/traversal.h"
#include "core/runtime/session.h"
#include "translations/languages.h"
#include "ui/base/strings.h"
#include "ui/base/theme.h"
#include "ui/base/widgets.h"
#include "ui/canvas/view_choices.h"
#include "ui/panels/rules_panel.h"
#include "ui/window/main_window.h"

#include "ui/dialogs/shapes_dialog.h"
#include "ui/guide/guide_bar.h"
#include "ui/help/help_window.h"
#include "ui/start/recent_files.h"

#include <QActionGroup>
#include <QApplication>
#include <QClipboard>

#include <QMenuBar>

namespace quantscope {
namespace {

/// Lives as long as the window, and keeps each action enabled only while it can do something.
class Menus : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    explicit Menus(MainWindow& window)
        : QObject(&window), m_window(window), m_workspace(window.workspace()), m_document(m_workspace.document)
    {
        QMenuBar& bar = window.topBar().menus();
        addFileMenu(*bar.addMenu(tr("&File")));
        addEditMenu(*bar.addMenu(tr("&Edit")));
        addMarkMenu(*bar.addMenu(tr("&Mark")));
        addViewMenu(*bar.addMenu(tr("&View")));
        addAnalysisMenu(*bar.addMenu(tr("&Analysis")));
        addHelpMenu(*bar.addMenu(tr("&Help")));
        addUnlistedActions();
        for (const auto& [name, icon] :
             {std::pair("undo", "arrow-counterclockwise"), std::pair("redo", "arrow-clockwise"),
              std::pair("copyCommand", "terminal"), std::pair("help", "question-circle")})
            window.topBar().addShortcutTo(window.findChild<QAction*>(name), icon);
        connect(&m_document, &Document::opened, this, &Menus::update);
        connect(&m_workspace.runs, &Runs::changed, this, &Menus::update);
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

    /// For an action that only makes sense with the canvas in view.
    std::function<void()> onGraphPage(const std::function<void()>& slot)
    {
        return [this, slot] {
            m_window.showPage(Page::Graph);
            slot();
        };
    }

    void addFileMenu(QMenu& menu)
    {
        FileCommands& files = m_window.files();
        add(menu, "open", tr("&Open…"), QKeySequence::Open, Needs::Nothing, [&files] { files.askToOpen(); });
        QMenu* recent = menu.addMenu(tr("Open &Recent"));
        recent->setObjectName("recentFiles");
        recent->menuAction()->setObjectName("openRecent");
        connect(recent, &QMenu::aboutToShow, recent, [recent, &files] {
            recent->clear();
            for (const RecentFile& file : recentFiles())
                recent->addAction(plainMenuText(file.path), &files,
                                  [&files, path = file.path] { files.take(pathFromQt(path)); });
            if (recent->isEmpty())
                recent->addAction(tr("Nothing yet"))->setEnabled(false);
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
        addExportMenu(*menu.addMenu(tr("&Export")));
        menu.addSeparator();
        add(menu, "quit", tr("&Quit"), Qt::CTRL | Qt::Key_Q, Needs::Nothing, [this] { m_window.close(); });
    }

    void addExportMenu(QMenu& menu)
    {
        ExportCommands& exports = m_window.exports();
        menu.setObjectName("exportMenu");
        add(menu, "exportModel", tr("Quantized &Model…"), Qt::CTRL | Qt::Key_E, Needs::Model,
            [&exports] { exports.exportModel(); });
        menu.addSeparator();
        menu.addAction(tr("Overrides (JSON) for another tool"))->setEnabled(false);
        for (const OverrideFormat& format : overrideFormats())
            add(menu, "export-" + toQt(format.name), toQt(format.title) + "…", {}, Needs::Model,
                [&exports, &format] { exports.exportOverrides(format); });
        menu.addSeparator();
        add(menu, "exportReport", tr("&Report as HTML…"), {}, Needs::Figures, [&exports] { exports.exportReport(); });
        add(menu, "exportSvg", tr("Drawing as &SVG…"), Qt::CTRL | Qt::ALT | Qt::Key_E, Needs::Model,
            [&exports] { exports.exportDrawing("svg"); });
        add(menu, "exportPng", tr("Drawing as &PNG…"), Qt::CTRL | Qt::SHIFT | Qt::Key_E, Needs::Model,
            [&exports] { exports.exportDrawing("png"); });
        add(menu, "copyCommand", tr("&Copy as Command Line"), Qt::CTRL | Qt::SHIFT | Qt::Key_C, Needs::Model,
            [&exports] { exports.copyCommandLine(); });
    }

    void addEditMenu(QMenu& menu)
    {
        QAction* undo = m_document.undoStack().createUndoAction(this, tr("&Undo"));
        QAction* redo = m_document.undoStack().createRedoAction(this, tr("&Redo"));
        undo->setObjectName("undo");
        redo->setObjectName("redo");
        undo->setShortcut(QKeySequence::Undo);
        redo->setShortcuts({Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y});
        menu.addActions({undo, redo});
        menu.addSeparator();
        FindBox& find = m_window.pane().findBox();
        add(menu, "find", tr("&Find"), QKeySequence::Find, Needs::Model, onGraphPage([&find] { find.activate(); }));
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
        for (const char* name : {"canvas", "moduleTree", "tensorTable", "shares"}) {
            auto* view = m_window.findChild<QAbstractScrollArea*>(name);
            if (!view)
                continue;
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
        add(menu, "typeRule", tr("Type a &Pattern"), Qt::CTRL | Qt::Key_L, Needs::Model, onGraphPage([this] {
                m_window.graphPage().showRules();
                m_window.rules().startTyping();
            }));
    }

    void addViewMenu(QMenu& menu)
    {
        const QStringList pages{tr("Graph"), tr("&Explain"), tr("Runs")};
        for (const auto& [page, name] : pageNames) {
            const auto place = static_cast<int>(page);
            add(menu, "page-" + toQt(std::string(name)), pages[place],
                Qt::ALT | static_cast<Qt::Key>(Qt::Key_1 + place), Needs::Model,
                [this, chosen = page] { m_window.showPage(chosen); });
        }
        menu.addSeparator();
        const QStringList modes{tr("&Model"), tr("&QDQ Preview"), tr("As E&xecuted")};
        for (int index = 0; index < modes.size(); ++index)
            add(menu, "mode" + QString::number(index), modes[index], Qt::CTRL | static_cast<Qt::Key>(Qt::Key_1 + index),
                Needs::Model, [this, index] {
                    m_window.showPage(Page::Graph);
                    changeView([index](ViewSettings& view) { view.mode = static_cast<ViewMode>(index); });
                });
        menu.addSeparator();
        addSwitch(menu, "showNames", tr("&Names"), Qt::CTRL | Qt::Key_U, &ViewSettings::showsNames);
        addSwitch(menu, "showAttributes", tr("&Attributes"), Qt::CTRL | Qt::Key_D, &ViewSettings::showsAttributes);
        addSwitch(menu, "showWeights", tr("&Weights"), Qt::CTRL | Qt::Key_I, &ViewSettings::showsWeights);
        addSwitch(menu, "showModules", tr("Mo&dules"), Qt::CTRL | Qt::Key_G, &ViewSettings::showsModules);
        addSwitch(menu, "horizontal", tr("&Horizontal"), Qt::CTRL | Qt::Key_K, &ViewSettings::isHorizontal);
        addSwitch(menu, "showBlocks", tr("Bloc&ks"), Qt::CTRL | Qt::SHIFT | Qt::Key_B, &ViewSettings::showsBlocks);
        addSwitch(menu, "showShapeArithmetic", tr("Shape A&rithmetic"), {}, &ViewSettings::showsShapeArithmetic);
        addSwitch(menu, "wrapColumns", tr("Wrap"), Qt::CTRL | Qt::SHIFT | Qt::Key_K, &ViewSettings::wraps);
        addSwitch(menu, "plainView", tr("Plain &View"), Qt::CTRL | Qt::SHIFT | Qt::Key_G, &ViewSettings::isPlain);
        menu.addSeparator();
        addNavigation(*menu.addMenu(tr("Navi&gate")));
        menu.addSeparator();
        addThemeMenu(*menu.addMenu(tr("&Theme")));
        addLanguageMenu(*menu.addMenu(tr("&Language")));
        addPanelsMenu(*menu.addMenu(tr("&Panels")));
    }

    void addPanelsMenu(QMenu& menu)
    {
        GraphPage& page = m_window.graphPage();
        menu.addActions({page.modulesAction(), page.inspectorAction()});
        menu.addSeparator();
        for (const auto& [tab, name] : resultTabNames)
            add(menu, "tab-" + toQt(std::string(name)), page.tabs().tabText(static_cast<int>(tab)), {}, Needs::Model,
                onGraphPage([&page, chosen = tab] { page.tabs().showTab(chosen); }));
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
            canvas.zoomBy(zoomStep);
        })->setShortcuts({Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
        add(menu, "zoomOut", tr("Zoom &Out"), QKeySequence::ZoomOut, Needs::Model,
            [&canvas] { canvas.zoomBy(1 / zoomStep); });
        add(menu, "actualSize", tr("Actual &Size"), Qt::CTRL | Qt::Key_0, Needs::Model,
            [&canvas] { canvas.zoomBy(1 / canvas.zoom()); });
        add(menu, "fit", tr("Fit &Everything"), Qt::CTRL | Qt::Key_9, Needs::Model, [&canvas] { canvas.fitAll(); });
        add(menu, "showInputs", tr("&Go to the Inputs"), Qt::CTRL | Qt::Key_Home, Needs::Model,
            [&canvas] { canvas.showInputs(); });
        add(menu, "focusCanvas", tr("Move Focus to the &Canvas"), Qt::Key_F6, Needs::Nothing,
            onGraphPage([&canvas] { canvas.setFocus(); }));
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
            changeView([setting](ViewSettings& view) { view = toggled(view, setting); });
        });
        action->setCheckable(true);
        m_switches.emplace_back(action, setting);
    }

    void addAnalysisMenu(QMenu& menu)
    {
        add(menu, "chooseData", tr("Choose &Data…"), Qt::CTRL | Qt::SHIFT | Qt::Key_D, Needs::Model,
            [this] { m_window.files().chooseData(); });
        add(menu, "analyze", tr("&Analyze"), Qt::Key_F5, Needs::Model, [this] {
            if (m_document.data() || m_document.model()->isQuantized())
                m_workspace.results.analyze();
            else
                m_window.files().chooseData();
        });
        add(menu, "shapes", tr("&Input Shapes…"), {}, Needs::FloatModel, [this] { askForShapes(); });
        add(menu, "runtime", tr("R&untime…"), {}, Needs::Model, [this] { m_window.runtimes().askForRuntime(); });
        add(menu, "goal", tr("&Goal…"), {}, Needs::FloatModel, [this] { m_window.goals().askForGoals(); });
        add(menu, "tune", tr("&Tune…"), Qt::CTRL | Qt::Key_T, Needs::FloatModel, [this] {
            const Verdict* verdict = m_workspace.results.verdict();
            m_window.goals().askToTune(verdict ? verdict->nextStep.goal : std::nullopt);
        });
        add(menu, "cancelAnalysis", tr("&Stop"), Qt::SHIFT | Qt::Key_F5, Needs::Model, [this] {
            m_workspace.results.cancel();
            m_window.activity().stop();
        });
        m_pin = add(menu, "pin", tr("Com&pare Later Results with This Run"), Qt::CTRL | Qt::Key_P, Needs::Figures,
                    [this] { m_workspace.runs.compareWithShown(); });
        m_pin->setCheckable(true);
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

    void addHelpMenu(QMenu& menu)
    {
        const auto page = [this](const QString& name) { return [this, name] { showHelp(&m_window, name); }; };
        add(menu, "help", tr("&Manual"), Qt::Key_F1, Needs::Nothing, [this] {
            // In the order of Page.
            const QStringList chapters{"graph.md", "explain.md", "runs.md"};
            showHelp(&m_window, m_document.model() ? chapters.value(static_cast<int>(m_window.page())) : QString());
        });
        add(menu, "helpWalkThrough", tr("&Walk-through"), {}, Needs::Nothing, page("walk-through.md"));
        add(menu, "helpKeys", tr("&Keys"), {}, Needs::Nothing, page("window.md#mouse-and-keys"));
        add(menu, "helpPatterns", tr("&Patterns"), {}, Needs::Nothing, page("recipes.md#selectors"));
        menu.addSeparator();
        add(menu, "about", tr("&About Quantscope"), {}, Needs::Nothing, [this] {
            showInformation(&m_window, "Quantscope " + QApplication::applicationVersion(),
                            tr("Runs models with ONNX Runtime %1.\nFree software under the GNU GPL, version 3 or "
                               "later.\nThe German and Chinese texts are model-translated.")
                                .arg(toQt(runtimeVersion())));
        });
    }

    /// What the result card's button can do besides the entries of the menus.
    void addUnlistedActions()
    {
        QMenu& menu = *new QMenu(&m_window);
        add(menu, "applyFix", {}, {}, Needs::Figures, [this] {
            if (const std::optional<Fix>& fix = m_workspace.results.verdict()->nextStep.fix)
                m_workspace.apply(*fix);
        });
        add(menu, "showExports", {}, {}, Needs::Model, [this] { m_window.guide().showExports(); });
        add(menu, "backToRecipe", {}, {}, Needs::Model, [this] { m_workspace.results.compareWith({}); });
    }

    void askForShapes()
    {
        auto* dialog = new ShapesDialog(m_document.pipeline(), m_document.recipe().shapes, &m_window);
        dialog->setAttribute(Qt::WA_DeleteOnClose);
        connect(dialog, &QDialog::accepted, this, [this, dialog] {
            m_document.edit(tr("Change input shapes"),
                            [shapes = dialog->shapes()](Project& project) { project.recipe.shapes = shapes; });
        });
        connect(&m_document, &Document::aboutToOpen, dialog, &QDialog::reject);
        dialog->open();
    }

    void update()
    {
        const std::size_t selected = m_workspace.selection.nodes().size();
        const std::array met{true,
                             m_document.model() != nullptr,
                             m_document.model() && !m_document.model()->isQuantized(),
                             selected > 0,
                             selected >= 2,
                             m_workspace.results.current() != nullptr};
        for (const auto& [action, needs] : m_needs)
            action->setEnabled(met[static_cast<std::size_t>(needs)]);
        for (const auto& [action, setting] : m_switches)
            action->setChecked(asDrawn(m_document.view()).*setting);
        m_pin->setChecked(m_workspace.runs.baseline() && m_workspace.runs.baseline() == m_workspace.runs.shown());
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
        // Two blocks are more than two nodes, so the first and the last of all are the ends.
        const IdVector<NodeId, bool> isSelected = flagged(graph, m_workspace.selection.nodes());
        std::vector<NodeId> ends = graph.order();
        std::erase_if(ends, [&](NodeId id) { return !isSelected[id]; });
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

    QAction* m_pin = nullptr;
    QAction* m_copyNames = nullptr;
};

} // namespace

void addMenus(MainWindow& window)
{
    new Menus(window);
}

} // namespace quantscope

#include "ui/canvas/navigator.h"

#include "core/onnx/onnx_file.h"
#include "core/onnx/onnx_tools.h"
#include "ui/base/strings.h"
#include "ui/canvas/error_overview.h"
#include "ui/canvas/view_choices.h"

#include <algorithm>

namespace quantscope {
namespace {

using Kind = Subject::Kind;

/// The columns follow the canvas only when it has grown or shrunk by this factor.
constexpr double noticeableResize = 1.06;

/// Mode and colouring change only what is painted over a scene, but costs need room even where there is no data.
bool needsOtherLayout(const ViewSettings& before, const ViewSettings& after, bool hasData)
{
    ViewSettings one = asDrawn(before);
    const ViewSettings other = asDrawn(after);
    one.mode = other.mode;
    one.showsRawQdq = other.showsRawQdq;
    if (hasData || isCost(one.colouring) == isCost(other.colouring))
        one.colouring = other.colouring;
    return one != other;
}

Subject bodyOf(Subject outer, const Node& owner, const Attribute& attribute)
{
    outer.scope = std::get<ScopeId>(attribute.value);
    outer.title = toQt(owner.op + ": " + attribute.name);
    return outer;
}

} // namespace

Navigator::Navigator(Workspace& workspace, GraphCanvas& canvas, QObject* parent)
    : QObject(parent), m_workspace(workspace), m_canvas(canvas)
{
    Document& document = workspace.document;

    connect(&document, &Document::aboutToOpen, this, [this] { m_hasFirstFolds = false; });
    connect(&document, &Document::opened, this, &Navigator::reopen);
    connect(&document, &Document::viewChanged, this, &Navigator::followView);
    connect(&document, &Document::planChanged, this, [this] {
        if (m_kind != Kind::Source)
            makeGraph();
    });
    connect(&document, &Document::dataChanged, this, &Navigator::makeGraph);
    connect(&workspace.results, &Results::changed, this, [this] {
        if (m_kind != Kind::Source && m_compared != m_workspace.results.comparedGraph())
            makeGraph();
    });
    connect(&workspace.selection, &Selection::changed, this, &Navigator::followSelection);
    connect(&workspace.explanations, &Explanations::changed, this, &Navigator::foldByError);
    connect(&m_jobs, &JobRunner::busyChanged, this, &Navigator::foldByError);
    connect(&m_jobs, &JobRunner::busyChanged, this, &Navigator::followSize);
    connect(&canvas, &GraphCanvas::resized, this, &Navigator::followSize);
    connect(&canvas, &GraphCanvas::foldToggled, this, &Navigator::toggleFold);
    connect(&canvas, &GraphCanvas::cameraChanged, this, [this] {
        if (m_canvas.scene())
            m_workspace.document.setCamera(
                m_trail.size() == 1 && !m_canvas.isUntouched() && !m_canvas.isFitted() ? m_canvas.camera() : Camera());
    });
    connect(&m_jobs, &JobRunner::failed, this, [this](const QString& message) {
        m_canvas.setScene(nullptr, false);
        m_canvas.setPlaceholder(message);
    });
}

Kind Navigator::wantedKind() const
{
    const ViewSettings& view = m_workspace.document.view();
    if (view.mode == ViewMode::Executed)
        return Kind::Executed;
    return view.mode == ViewMode::Preview && view.showsRawQdq ? Kind::Quantized : Kind::Source;
}

void Navigator::reopen()
{
    m_savedCamera = m_workspace.document.project().camera;
    m_hasFirstFolds = m_hasFirstFolds || !m_workspace.document.view().folded;
    makeGraph();
}

void Navigator::followView()
{
    if (!m_workspace.source())
        return;
    if (wantedKind() != m_kind)
        makeGraph();
    else if (!m_trail.empty() && needsOtherLayout(m_view, m_workspace.document.view(), m_trail.back().hasData))
        layOut(true);
}

void Navigator::makeGraph()
{
    const Document& document = m_workspace.document;
    const bool keepPlace = m_trail.size() <= 1;
    const QString title = pathToQt(document.model()->path().filename());
    m_kind = wantedKind();
    m_compared = m_workspace.results.comparedGraph();
    m_canvas.setPlaceholder(tr("Laying out…"));
    if (m_kind == Kind::Source) {
        setTrail({{Kind::Source, m_workspace.source(), mainScope, title}});
        layOut(keepPlace);
        return;
    }
    setTrail({});
    m_jobs.start(
        [kind = m_kind, title, job = jobs::Preview{document.recipe()}, pipeline = document.pipeline(),
         compared = m_compared](const Progress& progress) {
            const Graph graph = compared ? *compared : *pipeline->run(job, {progress}).graph;
            progress.report(phrase("Preparing the view"));
            auto shown = std::make_shared<const Graph>(
                kind == Kind::Executed ? pipeline->executed(graph, job.recipe, progress) : inferShapes(graph));
            return Subject{.kind = kind, .graph = std::move(shown), .title = title};
        },
        [this, keepPlace](const Subject& subject) {
            setTrail({subject});
            layOut(keepPlace);
        });
}

void Navigator::layOut(bool keepPlace)
{
    m_view = m_workspace.document.view();
    m_trail.back().hasData = m_workspace.document.data().has_value();
    m_trail.back().page = page();
    m_jobs.start(
        [subject = m_trail.back(), model = m_workspace.document.model(), view = m_view](const Progress& progress) {
            return std::make_shared<const Scene>(buildScene(subject, *model, view, progress));
        },
        [this, keepPlace](const std::shared_ptr<const Scene>& scene) { show(scene, keepPlace); });
}

void Navigator::show(const std::shared_ptr<const Scene>& scene, bool keepPlace)
{
    m_canvas.setScene(scene, keepPlace);
    if (const Camera camera = std::exchange(m_savedCamera, {}); camera.zoom > 0)
        m_canvas.holdCamera(camera);
    if (std::exchange(m_shouldReveal, false))
        m_canvas.revealSelection();
    ViewSettings view = m_workspace.document.view();
    m_view.folded = view.folded = scene->view.folded;
    m_workspace.document.setView(std::move(view));
}

/// The canvas, less some room for the legend.
QSizeF Navigator::page() const
{
    return (QSizeF(m_canvas.viewport()->size()) - QSizeF(40, 40)).expandedTo({480, 260});
}

/// Once the user has moved or selected something, the columns stay as they are.
void Navigator::followSize()
{
    const Scene* scene = m_canvas.scene().get();
    if (!scene || !scene->view.wraps || !m_canvas.isAtStart() || m_jobs.isBusy() || m_trail.empty())
        return;
    // New columns would only unsettle a drawing that is too large for the shrunken canvas anyway.
    const auto areaOf = [](const QSizeF& size) { return size.width() * size.height(); };
    if (areaOf(page()) < std::min(areaOf(scene->subject.page), areaOf(scene->bounds.size() * metrics::readableZoom)))
        return;
    const auto differ = [](double one, double other) {
        return std::max(one, other) > noticeableResize * std::min(one, other);
    };
    if (differ(page().width(), scene->subject.page.width()) || differ(page().height(), scene->subject.page.height()))
        layOut(true);
}

/// Once, and only while the user has neither folded, moved nor selected anything.
void Navigator::foldByError()
{
    const std::shared_ptr<const Scene>& scene = m_canvas.scene();
    if (!m_hasFirstFolds || !scene || m_jobs.isBusy() || m_trail.size() != 1)
        return;
    std::optional<NodeAmounts> shares = amountsOf(m_workspace, Colouring::ErrorShare);
    if (!shares)
        return;
    m_hasFirstFolds = false;
    if (!m_canvas.isAtStart() || shares->total <= 0)
        return;
    m_jobs.start(
        [scene, page = page(), model = m_workspace.document.model(),
         shares = std::move(*shares)](const Progress& progress) {
            return std::make_shared<const Scene>(buildErrorOverview(*scene, page, *model, shares, progress));
        },
        [this](const std::shared_ptr<const Scene>& overview) {
            if (m_canvas.isAtStart())
                show(overview, false);
        });
}

void Navigator::setTrail(std::vector<Subject> trail)
{
    m_trail = std::move(trail);
    emit trailChanged();
}

std::vector<Subject> Navigator::bodiesOf(const Card& card) const
{
    const Subject& outer = m_canvas.scene()->subject;
    const Node& node = (*outer.graph)[card.node];
    std::vector<Subject> bodies;
    for (const Attribute& attribute : node.attributes) {
        if (std::holds_alternative<ScopeId>(attribute.value))
            bodies.push_back(bodyOf(outer, node, attribute));
    }
    if (const std::optional<Graph> function = functionBody(*outer.graph, node))
        bodies.push_back({Kind::Function, std::make_shared<const Graph>(inferShapes(*function)), mainScope,
                          toQt(node.op), card.sourceNodes});
    return bodies;
}

void Navigator::enter(const Subject& body)
{
    if (m_trail.empty())
        return;
    m_trail.push_back(body);
    emit trailChanged();
    layOut(false);
}

void Navigator::leaveTo(std::size_t depth)
{
    if (depth == 0 || depth >= m_trail.size())
        return;
    const Subject left = m_trail[depth];
    setTrail({m_trail.begin(), m_trail.begin() + static_cast<std::ptrdiff_t>(depth)});
    const NodeId owner = (*left.graph)[left.scope].owner;
    m_workspace.selectNodes(owner ? m_trail.back().sourceNodesOf(owner) : left.callers, this);
    m_shouldReveal = true;
    layOut(false);
}

void Navigator::showOriginOf(ValueId value)
{
    const Subject inner = m_canvas.scene()->subject;
    const Value& origin = (*inner.graph)[value];
    const auto holder = std::ranges::find_if(
        m_trail, [&](const Subject& subject) { return subject.graph == inner.graph && subject.scope == origin.scope; });
    if (holder == m_trail.end())
        return;
    setTrail({m_trail.begin(), holder + 1});
    m_workspace.selection.set({origin.producer ? inner.sourceNodesOf(origin.producer) : std::vector<NodeId>(),
                               {inner.graph, origin.producer, value}},
                              this);
    m_shouldReveal = true;
    layOut(false);
}

std::vector<Subject> Navigator::trailTo(ScopeId scope) const
{
    const Graph& graph = *m_trail.front().graph;
    std::vector<Subject> trail{m_trail.front()};
    for (; scope != mainScope; scope = graph[graph[scope].owner].scope) {
        const Node& owner = graph[graph[scope].owner];
        for (const Attribute& attribute : owner.attributes) {
            if (const auto* body = std::get_if<ScopeId>(&attribute.value); body && *body == scope)
                trail.insert(trail.begin() + 1, bodyOf(m_trail.front(), owner, attribute));
        }
    }
    return trail;
}

/// A node that was picked elsewhere is brought into sight, through whatever bodies and folds hide it.
void Navigator::followSelection(const QObject* origin)
{
    const Selection& selection = m_workspace.selection;
    if (origin == &m_canvas || origin == this || m_trail.empty() || !m_canvas.scene())
        return;
    if (selection.nodes().empty()) {
        m_canvas.revealSelection();
        return;
    }
    const Node& node = (*m_workspace.source())[selection.nodes().front()];
    const bool isElsewhere =
        m_kind == Kind::Source && (m_trail.back().kind != Kind::Source || m_trail.back().scope != node.scope);
    if (isElsewhere)
        setTrail(trailTo(node.scope));
    ViewSettings view = m_workspace.document.view();
    if (const Scene& scene = *m_canvas.scene(); selection.nodes().size() == 1) {
        const NodeId id = selection.nodes().front();
        if (view.folded)
            std::erase_if(*view.folded, [&](const std::string& prefix) { return scene.paths[id].starts_with(prefix); });
        if (scene.subject.kind == Kind::Source && scene.isHidden[id])
            view.showsShapeArithmetic = true;
    }
    m_shouldReveal = isElsewhere || view != m_workspace.document.view();
    if (!m_shouldReveal)
        m_canvas.revealSelection();
    m_workspace.document.setView(std::move(view));
    if (isElsewhere)
        layOut(false);
}

void Navigator::toggleFold(const Fold& fold)
{
    ViewSettings view = m_workspace.document.view();
    if (!view.folded)
        view.folded.emplace();
    std::set<std::string>& names = fold.kind == Fold::Kind::Module ? *view.folded : view.openedBlocks;
    if (names.erase(fold.name) == 0)
        names.insert(fold.name);
    m_hasFirstFolds = false;
    m_workspace.document.setView(std::move(view));
}

void Navigator::foldAll(bool isFolded)
{
    ViewSettings view = m_workspace.document.view();
    std::set<std::string>& folded = view.folded.emplace();
    m_hasFirstFolds = false;
    if (isFolded)
        view.openedBlocks.clear();
    if (isFolded && m_canvas.scene()) {
        for (const Module& module : m_canvas.scene()->modules) {
            if (module.parent)
                folded.insert(module.prefix);
        }
    }
    m_workspace.document.setView(std::move(view));
}

void Navigator::cancel()
{
    ViewSettings view = m_workspace.document.view();
    if (m_kind != Kind::Source)
        view.mode = ViewMode::Model;
    m_workspace.document.setView(std::move(view));
}

} // namespace quantscope

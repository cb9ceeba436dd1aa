#include "ui/canvas/error_overview.h"

#include <algorithm>

namespace quantscope {
namespace {

/// The card that hides the worst node unfolds from the first share on if all still fits, and from the second in any
/// case.
constexpr double shareWorthUnfolding = 0.15;
constexpr double shareWorthPanning = 0.5;
constexpr double shareOfQuietModule = 0.1;
/// More would not fit any window.
constexpr std::size_t mostNodesWorthUnfolding = 120;
constexpr double comfortableZoom = 0.9;

bool fitsItsPage(const Scene& scene, double zoom)
{
    const QSizeF needed = scene.bounds.size() * zoom;
    return needed.width() <= scene.subject.page.width() && needed.height() <= scene.subject.page.height();
}

/// With the quiet modules folded, unless there is room for them.
Scene buildCompactly(const Subject& subject, const Model& model, ViewSettings view, const NodeAmounts& shares,
                     const Progress& progress)
{
    Scene scene = buildScene(subject, model, view, progress);
    if (!view.folded || fitsItsPage(scene, comfortableZoom))
        return scene;
    for (const Frame& frame : scene.frames) {
        if (frame.fold.kind == Fold::Kind::Module && shares.of(frame.sourceNodes) < shareOfQuietModule)
            view.folded->insert(frame.fold.name);
    }
    return buildScene(subject, model, view, progress);
}

} // namespace

Scene buildErrorOverview(const Scene& shown, const QSizeF& page, const Model& model, const NodeAmounts& shares,
                         const Progress& progress)
{
    Subject subject = shown.subject;
    subject.page = page;
    const auto worst = std::ranges::max_element(shown.cardOfSourceNode, {},
                                                [&](const auto& entry) { return shares.byNode[entry.first]; });
    ViewSettings view = shown.view;
    if (view.folded && worst != shown.cardOfSourceNode.end()) {
        const Card& card = shown.cards[worst->second];
        const double share = shares.of(card.sourceNodes);
        if (card.module && share >= shareWorthUnfolding && card.sourceNodes.size() <= mostNodesWorthUnfolding) {
            const std::string& path = shown.paths[worst->first];
            std::erase_if(*view.folded, [&](const std::string& prefix) { return path.starts_with(prefix); });
            Scene unfolded = buildCompactly(subject, model, view, shares, progress);
            if (share >= shareWorthPanning || fitsItsPage(unfolded, metrics::readableZoom))
                return unfolded;
        }
    }
    return buildCompactly(subject, model, shown.view, shares, progress);
}

} // namespace quantscope

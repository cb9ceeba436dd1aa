#include "ui/canvas/error_overview.h"

namespace quantscope {
namespace {

constexpr double shareWorthUnfolding = 0.25;
constexpr double shareOfQuietModule = 0.1;
/// More would not fit any window.
constexpr std::size_t mostNodesWorthUnfolding = 120;
constexpr double comfortableZoom = 0.9;

void unfoldWorstModules(const Scene& shown, const NodeAmounts& shares, std::set<std::string>& folded)
{
    std::multimap<double, const Card*, std::greater<>> worstFirst;
    for (const Card& card : shown.cards) {
        if (card.module && shares.of(card.sourceNodes) >= shareWorthUnfolding)
            worstFirst.emplace(shares.of(card.sourceNodes), &card);
    }
    std::size_t nodes = 0;
    for (const auto& [share, card] : worstFirst) {
        nodes += card->sourceNodes.size();
        if (nodes <= mostNodesWorthUnfolding)
            folded.erase(shown.modules[card->module].prefix);
    }
}

} // namespace

Scene buildErrorOverview(const Scene& shown, const QSizeF& page, const Model& model, const NodeAmounts& shares,
                         const Progress& progress)
{
    Subject subject = shown.subject;
    subject.page = page;
    ViewSettings view = shown.view;
    if (!view.folded)
        return buildScene(subject, model, view, progress);
    unfoldWorstModules(shown, shares, *view.folded);
    Scene scene = buildScene(subject, model, view, progress);
    const QSizeF needed = scene.bounds.size() * comfortableZoom;
    if (needed.width() <= page.width() && needed.height() <= page.height())
        return scene;
    for (const Frame& frame : scene.frames) {
        if (frame.fold.kind == Fold::Kind::Module && shares.of(frame.sourceNodes) < shareOfQuietModule)
            view.folded->insert(frame.fold.name);
    }
    return buildScene(subject, model, view, progress);
}

} // namespace quantscope

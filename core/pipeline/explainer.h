#pragma once

// The jobs that explain one analysis.

#include "core/explain/remedies.h"
#include "core/explain/remedy_effect.h"
#include "core/explain/tensor_map.h"
#include "core/pipeline/memo.h"
#include "core/pipeline/pipeline.h"

namespace quantscope {

/// A guilty tensor on one sample.
struct TensorEvidence {
    /// Without rows if the sample does not reach the tensor.
    TensorMap map{};
    /// How many samples there are to step through. 0 for a weight, which is the same on all.
    std::size_t sampleCount = 0;
    /// "Worst sentence, 1 of 32".
    Message position{};
    /// The sample's text in quotes, or else its name.
    Message sample{};
    /// A method has rescaled its channels, so its values are not those of the user's file.
    bool isRescaled = false;
};

/// Finds what causes the error of a recipe or of another tool's file, and what would help. It does nothing until it is
/// asked, and then keeps what the next question needs. Several threads may use it at once.
class Explainer {
public:
    /// `analysis` is what the pipeline gave for the recipe, or for the file if `quantized` names one.
    Explainer(std::shared_ptr<Pipeline> pipeline, Recipe recipe, Path quantized,
              std::shared_ptr<const Analysis> analysis);
    ~Explainer();
    Explainer(const Explainer&) = delete;
    Explainer& operator=(const Explainer&) = delete;

    const Recipe& recipe() const { return m_recipe; }
    const Verdict& verdict() const { return m_analysis->verdict; }
    bool isOf(const Pipeline& pipeline, const Analysis& analysis) const
    {
        return m_pipeline.get() == &pipeline && m_analysis.get() == &analysis;
    }
    /// A recipe cannot change such a file, so it has no remedies.
    bool isOfForeignFile() const { return !m_quantized.empty(); }
    /// Measuring the shares takes seconds and not minutes, so it may start unasked.
    bool isQuick() const;

    ErrorShares measureShares(const Progress& progress);

    /// Of the tensor that `cause` blames at a source node. The samples are ranked with the worst first.
    TensorEvidence evidenceOf(NodeId sourceNode, const Cause& cause, std::size_t rankOfSample,
                              const Progress& progress);

    std::vector<Remedy> remediesFor(const ModelStructure& structure, const ErrorShares& shares,
                                    std::span<const ShareRow> rows, std::size_t row, const Progress& progress);
    /// Quantizes quickly by a remedy's recipe, and runs that on some of the evaluation samples.
    RemedyEffect estimate(const Recipe& changed, const Progress& progress);

private:
    struct Subject;
    struct Yardstick;

    std::shared_ptr<const Subject> subject(const Progress& progress);
    Subject subjectOfFile(Subject subject, const Progress& progress) const;
    std::shared_ptr<const Yardstick> yardstick(const Progress& progress);

    std::shared_ptr<Pipeline> m_pipeline;
    Recipe m_recipe;
    Path m_quantized;
    std::shared_ptr<const Analysis> m_analysis;
    Memo<std::monostate, Subject> m_subject{1};
    Memo<std::monostate, Yardstick> m_yardstick{1};
    Memo<Recipe, RemedyEffect> m_effects{64};
};

} // namespace quantscope

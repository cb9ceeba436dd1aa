#pragma once

#include "core/pipeline/stages.h"

namespace quantscope {

/// A recipe can change the model that is quantized: by its target's rewrites, by fixed shapes, or by an older opset.
/// Each such model has stages of its own. Several threads may use this at once.
class ModelVariants {
public:
    ModelVariants(std::shared_ptr<const Model> model, PipelineInputs inputs);

    /// Of the model as it was given.
    Stages& original() const { return *m_original; }
    /// From what is known now. It reads no samples.
    std::shared_ptr<Stages> knownFor(const Recipe& recipe);
    /// Whether that is final.
    bool isKnown(const Recipe& recipe) const
    {
        return !takesShapesFromSamples(recipe) || m_original->knownSampleShapes();
    }
    /// Reads the samples if their shapes matter.
    std::shared_ptr<Stages> stagesFor(const Recipe& recipe, const Progress& progress);

private:
    /// The target needs fixed shapes, and neither the model nor the recipe has them.
    bool takesShapesFromSamples(const Recipe& recipe) const;
    std::shared_ptr<Stages> stagesOf(const Adaptation& adaptation);

    std::shared_ptr<Stages> m_original;
    Memo<Adaptation, std::shared_ptr<Stages>> m_adapted{4};
};

} // namespace quantscope

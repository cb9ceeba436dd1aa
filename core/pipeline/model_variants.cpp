#include "core/pipeline/model_variants.h"

#include "core/target/fallbacks.h"

namespace quantscope {

ModelVariants::ModelVariants(std::shared_ptr<const Model> model, PipelineInputs inputs)
    : m_original(std::make_shared<Stages>(std::move(model), std::move(inputs)))
{
}

bool ModelVariants::takesShapesFromSamples(const Recipe& recipe) const
{
    const Model& model = *m_original->model();
    if (!recipe.shapes.empty() || !model.obstacle().empty() || !m_original->inputs().data.namesSamples() ||
        openInputsOf(model.source()).empty())
        return false;
    const std::optional<Target> target = targetIfLoadable(recipe);
    return target && target->needsFixedShapes;
}

std::shared_ptr<Stages> ModelVariants::knownFor(const Recipe& recipe)
{
    Adaptation adaptation = adaptationFor(targetIfLoadable(recipe).value_or(Target()));
    adaptation.lastOpset = recipe.lastOpset;
    const std::shared_ptr<const SampleShapes> ofSamples = m_original->knownSampleShapes();
    if (ofSamples && ofSamples->areEqual && takesShapesFromSamples(recipe)) {
        adaptation.shapes = ofSamples->largest;
        // Nobody has asked for these shapes, so a model that cannot take them keeps its open ones.
        if (std::shared_ptr<Stages> fixed = stagesOf(adaptation); fixed->model()->adaptationFailure().empty())
            return fixed;
    }
    adaptation.shapes = recipe.shapes;
    return stagesOf(adaptation);
}

std::shared_ptr<Stages> ModelVariants::stagesOf(const Adaptation& adaptation)
{
    if (adaptation == Adaptation())
        return m_original;

    return *m_adapted.get(adaptation, [&] {
        std::shared_ptr<const Model> adapted = Model::adapted(m_original->model(), adaptation);
        if (adapted == m_original->model())
            return m_original;
        return std::make_shared<Stages>(std::move(adapted), m_original->inputs(), m_original->permissions());
    });
}

std::shared_ptr<Stages> ModelVariants::stagesFor(const Recipe& recipe, const Progress& progress)
{
    if (takesShapesFromSamples(recipe))
        m_original->sampleShapes(progress);
    return knownFor(recipe);
}

} // namespace quantscope

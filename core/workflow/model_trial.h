#pragma once

#include "core/runtime/session.h"
#include "core/tasks/changes.h"
#include "core/tasks/detections.h"
#include "core/tidy/model.h"

#include <mutex>

namespace quantscope {

/// What the float model makes of one image.
struct Sighting {
    /// Of a detector. The boxes are in shares of the model's input.
    std::vector<Detection> objects{};
    /// Of a classifier: the probability of each class.
    std::vector<float> probabilities{};
};

/// Runs the float model on single samples, before any are settled on. It loads the model when it is first needed.
/// Several threads may use it.
class ModelTrial {
public:
    explicit ModelTrial(std::shared_ptr<const Model> model) : m_model(std::move(model)) {}

    const Model& model() const { return *m_model; }
    /// It runs here, and is small enough for a quick look.
    bool isPossible() const;
    /// Fails if the model cannot run on the sample.
    std::vector<Tensor> run(const Sample& sample, const Progress& progress);

    /// The output with a detector's objects or a classifier's classes, as the first image that shows one tells it.
    /// Nothing for any other model, and if no trial is possible.
    std::optional<OutputMeaning> meaningFor(const Sample& image, const Progress& progress);
    Sighting look(const Sample& image, const OutputMeaning& meaning, const Progress& progress);

private:
    std::shared_ptr<const Model> m_model;
    std::once_flag m_loading;
    std::unique_ptr<Session> m_session;
    std::mutex m_finding;
    std::optional<OutputMeaning> m_meaning;
};

/// "The float model finds 3 objects here."
Message describeSighting(const Sighting& sighting, const ClassNames& names);

} // namespace quantscope

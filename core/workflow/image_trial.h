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

/// Runs a detector or a classifier on single images, before any samples are settled on. It loads the model when it is
/// first needed. Several threads may use it.
class ImageTrial {
public:
    explicit ImageTrial(std::shared_ptr<const Model> model) : m_model(std::move(model)) {}

    const Model& model() const { return *m_model; }
    /// The output with the objects or the classes, as the first image that shows one tells it. Nothing for any other
    /// model, and for one that is too large for a quick look.
    std::optional<OutputMeaning> meaningFor(const Sample& image, const Progress& progress);
    Sighting look(const Sample& image, const OutputMeaning& meaning, const Progress& progress);

private:
    std::vector<Tensor> run(const Sample& image, const Progress& progress);

    std::shared_ptr<const Model> m_model;
    std::once_flag m_loading;
    std::unique_ptr<Session> m_session;
    std::mutex m_finding;
    std::optional<OutputMeaning> m_meaning;
};

/// "The float model finds 3 objects here."
Message describeSighting(const Sighting& sighting, const ClassNames& names);

} // namespace quantscope

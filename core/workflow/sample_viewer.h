#pragma once

#include "core/samples/sample_set.h"
#include "core/workflow/model_trial.h"

namespace quantscope {

/// One sample as the model receives it. It has a text, an image or a curve, unless it holds no numbers.
struct ViewedSample {
    /// Without its folder.
    std::string name{};
    SampleText text{};
    /// In its true colours, stretched to its own range.
    Picture picture{};
    /// The lowest and the highest value in each stretch of the largest input.
    std::vector<Range> curve{};
    /// What the float model finds in the image, and one sentence on that or on the tokens.
    std::vector<Detection> objects{};
    ClassNames classNames{};
    Message remark{};
    /// Why the float model cannot run on it. Text is not tried, since its inputs are made to fit.
    Message trouble{};
    std::size_t index = 0;
    bool isOfDetector = false;
};

/// Keeps a set of samples open, so that stepping through them is quick. Several threads may use it.
class SampleViewer {
public:
    SampleViewer(SampleSet samples, std::shared_ptr<ModelTrial> trial);

    std::size_t size() const { return m_samples.size(); }
    ViewedSample view(std::size_t index, const Progress& progress = {});
    /// That sample, unless a detector finds nothing in it and does in one of the next few. An empty photo would not
    /// show whether the preparation is right.
    ViewedSample viewTellingOne(std::size_t index, const Progress& progress = {});

private:
    void tryOnModel(const Sample& sample, ViewedSample& viewed, const Progress& progress);

    std::mutex m_reading;
    SampleSet m_samples;
    std::shared_ptr<ModelTrial> m_trial;
};

} // namespace quantscope

#pragma once

#include "core/samples/sample_set.h"
#include "core/tasks/meaning.h"
#include "core/tidy/model.h"

namespace quantscope {

/// What becomes of an array with several rows, where the model takes a batch of any size.
enum class Batches { CutIntoRows, AsGiven };

/// Opens the samples that a user chose, and divides them into those for calibration and those for evaluation.
class SampleSource {
public:
    /// The model has to outlive it.
    SampleSource(const Model& model, DataChoice data, PictureDecoder decoder);

    const DataChoice& data() const { return m_data; }
    SampleSet calibration(const Progress& progress) const;
    /// The calibration set and any separate evaluation set, with the samples that a limit would leave out.
    std::vector<SampleSet> wholeSets(const Progress& progress) const;
    /// With one set of samples, those that are held out of calibration. Where nothing is calibrated, none need be.
    SampleSet evaluation(bool isCalibrated, const Progress& progress, Batches batches = Batches::CutIntoRows) const;

    /// Fails if options for images or for text were given, and neither these samples nor those for calibration are of
    /// that kind.
    void requireUseOfOptions(const SampleSet& samples) const;
    /// What the labels and the carried state say about the outputs.
    TaskHints hints(const Progress& progress) const;
    /// All files that the samples and their labels are read from. Never fails.
    std::vector<Path> files() const;

private:
    const Graph& m_graph;
    DataChoice m_data;
    PictureDecoder m_decoder;
};

} // namespace quantscope

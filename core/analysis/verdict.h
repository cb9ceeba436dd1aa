#pragma once

#include "core/analysis/assessment.h"
#include "core/analysis/costs.h"
#include "core/analysis/execution.h"
#include "core/analysis/finding.h"
#include "core/analysis/picture_comparison.h"
#include "core/analysis/reference.h"
#include "core/analysis/saturation.h"
#include "core/analysis/snr.h"
#include "core/analysis/storage.h"
#include "core/evaluate/latency.h"
#include "core/export/qdq_writer.h"
#include "core/tasks/changes.h"
#include "core/tasks/detections.h"
#include "core/validation/validator.h"

namespace quantscope {

/// The image that a detector got, and the objects that the two models found in it.
struct BoxComparison {
    /// With its channels in the model's order.
    Picture picture{};
    BoxMatching boxes{};
};

struct SampleFigures {
    std::string name{};
    Snr snr{};
    std::optional<PictureComparison> pictures{};
    /// `name` before it was put into words.
    Message label{};
    /// Its position among the evaluation samples.
    std::size_t index = 0;
    /// What changed for the task, such as "5 kept, 2 lost, 1 new". It may be empty.
    Message remark{};
    /// The start of its text, if it was made from text.
    std::string excerpt{};
    std::optional<BoxComparison> detections{};
    /// The image that the model got, unless `detections` has it or the output is an image itself.
    Picture photo{};
    /// All pictures here have their channels in the model's order, and this says that blue comes first.
    bool isBgr = false;
    /// The float model's likeliest classes, in that order, and the quantized model's first.
    std::vector<ClassRating> classes{};
    std::optional<std::int64_t> trueClass{};
    std::vector<TokenChange> tokens{};
    std::optional<MaskComparison> masks{};
    /// For an output that has none of those forms.
    std::optional<ValueComparison> values{};

    /// Without the folder, in this thread's language.
    std::string shortName() const { return toUtf8(pathFromUtf8(label.textOr(name)).filename()); }
};

struct OutputFigures {
    std::string name{};
    /// With Q/DQ computed in float.
    Snr simulated{};
    /// With the runtime's default options, which fuse integer kernels.
    Snr deployed{};
    /// These two are of the result that counts: see Verdict::snrOf().
    TaskFigures task{};
    std::vector<SampleFigures> worstSamples{};
    /// Its role, as given or guessed.
    OutputMeaning meaning{};
    /// For each evaluation sample, up to some thousands: the boxes that are kept, the cosine, the share of the answers
    /// or pixels that stay the same, or else the SNR in dB. NaN where there is none.
    std::vector<float> sampleScores{};
    /// Of the classes that the worst samples show.
    ClassNames classNames{};

    /// The first few of them, which is enough for a report.
    std::span<const SampleFigures> veryWorstSamples() const
    {
        return std::span(worstSamples).first(std::min<std::size_t>(worstSamples.size(), 5));
    }
};

/// What came of one method.
struct RepairStep {
    /// The method's oldest name, which programs may rely on, or "skipped" for a note on methods that were left out.
    std::string kind{};
    /// `description` in words, for programs that print it as it is.
    std::string what{};
    bool isKept = false;
    /// On some calibration samples.
    double gainDb = 0;
    /// The method's name. Empty for a note.
    std::string method{};
    Message description{};
    /// The recipe asks for it, so it is kept whatever it gains.
    bool isAskedFor = false;
    /// Otherwise `gainDb` means nothing.
    bool isMeasured = true;
};

/// The best thing to do about a result.
struct NextStep {
    Message advice{};
    /// If one edit does it.
    std::optional<Fix> fix{};
    /// If it is to tune: what for.
    std::optional<FigureGoal> goal{};
};

/// A node of the user's file that the target's backend leaves to the CPU.
struct Fallback {
    NodeId node{};
    Message reason{};
};

/// The user's own runtime, which has run the model.
struct RuntimeUsed {
    Path path{};
    /// Of its ONNX Runtime.
    std::string version{};
    /// "QNNExecutionProvider". Empty for the CPU.
    std::string provider{};
    /// "Qualcomm HTP v73".
    std::string targetTitle{};
    /// The provider computes what the chip would, on this machine's CPU. It says nothing about the chip's speed.
    bool isSimulator = false;
    /// The parts of the model that the provider runs.
    std::size_t partitions = 0;

    /// "the Qualcomm HTP v73 backend", or "ONNX Runtime 1.32.0".
    Message shortMessage() const;
    /// With the version and the path, and with the limits of a simulator.
    Message message() const;
};

/// How a quantized model does as a whole, against the user's own file.
struct Verdict {
    /// Empty without samples, or without a float model.
    std::vector<OutputFigures> outputs{};
    std::optional<Latency> latency{};
    /// The target has not run the model, so the simulation counts, and `kernels` and `nodes` come from its file.
    bool isPredicted = false;
    KernelCounts kernels{};
    std::vector<NodeRun> nodes{};
    std::vector<Saturation> saturation{};
    std::vector<Violation> violations{};
    std::uint64_t bytes = 0;
    std::vector<StoragePart> storage{};
    DataLabel calibration{};
    DataLabel evaluation{};
    std::vector<Finding> findings{};
    std::vector<RepairStep> repairs{};
    Assessment assessment{};
    NextStep nextStep{};
    /// In graph order. They are measured if a runtime's provider has run the model, and otherwise predicted.
    std::vector<Fallback> fallbacks{};
    /// Without it, Quantscope's own runtime has given the deployed figures.
    std::optional<RuntimeUsed> runtime{};
    /// Nothing for a model without layers, or with open shapes and no sample.
    std::optional<CostFigures> cost{};

    /// Another provider than the CPU's has run the model.
    bool ranOnBackend() const { return runtime && !runtime->provider.empty(); }

    /// The deployed SNR, or the simulated one if the kernels are predicted.
    const Snr& snrOf(const OutputFigures& output) const { return isPredicted ? output.simulated : output.deployed; }
    /// By that, among those that are judged. There has to be an output.
    const OutputFigures& worstOutput() const;
    /// The one that the assessment quotes, or else the worst.
    const OutputFigures& headlineOutput() const;
    std::vector<JudgedOutput> judgedOutputs() const;
    OutputMeanings meanings() const;
    void setBytes(const Graph& graph, std::uint64_t total)
    {
        bytes = total;
        storage = storageOf(graph, total);
    }
};

/// Returns the meanings of the outputs. It is called while the float model is loaded.
using MeaningSource = std::function<OutputMeanings()>;

/// A quantization with all that it came from.
struct Outcome {
    const Model& model;
    const Recipe& recipe;
    const Plan& plan;
    const Statistics& statistics;
    const Quantization& quantization;
    /// Without it, the float model is loaded anew.
    ReferenceSource reference{};
    /// Without it, they are found from the recipe's tasks and the evaluation samples.
    MeaningSource meanings{};
    /// If set, the user's runtime there gives the deployed figures.
    Path runtime{};
};

/// Checks the quantized model and measures its outputs on any samples. With a `file`, that is what runs as deployed.
Verdict evaluateQuantization(const Outcome& outcome, SampleSet* samples, const Path& file = {},
                             const Progress& progress = {});

class BackendExecutor;

/// What can be said of any quantized graph on its own. Its origins refer to `source`. A `backend` that has loaded the
/// graph tells what is really executed.
Verdict runStaticChecks(const Graph& source, const Graph& quantized, const Target& target, SampleSet* samples,
                        const Progress& progress = {}, const BackendExecutor* backend = nullptr);

} // namespace quantscope

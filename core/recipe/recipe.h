#pragma once

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/range.h"
#include "core/graph/tensor.h"
#include "core/numeric/mark.h"
#include "core/numeric/mode.h"
#include "core/numeric/precision.h"
#include "core/recipe/figure.h"
#include "core/recipe/output_task.h"
#include "core/recipe/selector.h"
#include "core/recipe/tensor_override.h"

namespace quantscope {

enum class CalibrationMethod { MinMax, Percentile, Entropy, Mse };

inline constexpr auto calibrationMethodNames = std::to_array<Named<CalibrationMethod>>({
    {CalibrationMethod::MinMax, "minmax"},
    {CalibrationMethod::Percentile, "percentile"},
    {CalibrationMethod::Entropy, "entropy"},
    {CalibrationMethod::Mse, "mse"},
});

/// How hard to work on the numbers. docs/repair.md has what each level adds.
enum class Effort { Fast, Standard, Best };

inline constexpr auto effortNames = std::to_array<Named<Effort>>({
    {Effort::Fast, "fast"},
    {Effort::Standard, "standard"},
    {Effort::Best, "best"},
});

/// The clear cases in which integers do harm, and which automatic rules therefore keep out of 8 bits.
enum class Protection {
    Mask,
    Normalization,
    Coordinates,
    NearZero,
    MixedRanges,
    Fragile,
    Spectrogram,
    Angles,
    Overflow,
    ResidualStream,
    Attention
};

inline constexpr auto protectionNames = std::to_array<Named<Protection>>({
    {Protection::Mask, "mask"},
    {Protection::Normalization, "normalization"},
    {Protection::Coordinates, "coordinates"},
    {Protection::NearZero, "near_zero"},
    {Protection::MixedRanges, "mixed_ranges"},
    {Protection::Fragile, "fragile"},
    {Protection::Spectrogram, "spectrogram"},
    {Protection::Angles, "angles"},
    {Protection::Overflow, "overflow"},
    {Protection::ResidualStream, "residual_stream"},
    {Protection::Attention, "attention"},
});

struct Rule {
    Selector selector{};
    Precision precision = Precision::Float32;
    bool isEnabled = true;
    /// Tuning added it, and the next tuning replaces it.
    bool isTuned = false;
    /// With `precision`, these two make up its Mark.
    int weightBits = 0;
    bool isWeightOnly = false;

    static Rule of(Selector selector, Mark mark);
    Mark mark() const { return {precision, weightBits, isWeightOnly}; }
    void setMark(Mark mark);

    /// A mark on everything stands for the default.
    bool marksEverything() const { return selector == Selector{Selector::Kind::Glob, {"*"}}; }

    bool operator==(const Rule&) const = default;
};

/// Reads `SELECTOR=PRECISION`, with the precision by its own name.
Rule parseRule(std::string_view text);
/// The same as people type it, with any spelling that parseMarkName() knows.
Rule parseMark(std::string_view text);
/// Whether parseMark() would find a precision in it. A node's name may hold an = sign too.
bool endsInPrecision(std::string_view text);
std::string formatRule(const Rule& rule);

/// Everything that the user decided. It says nothing about one model or one data set.
struct Recipe {
    /// A built-in target's name, or the path of a target file.
    std::string target = "ort-cpu";
    Mode mode = Mode::Static;
    /// Without one: Q/DQ for static quantization, which alone has the choice.
    std::optional<Form> form{};
    /// Where these are absent, the target chooses.
    std::optional<ElementType> activations{};
    std::optional<ElementType> weights{};
    bool perChannel = true;
    /// Above 0, the weights of matrix products get a scale for each block of this many. Without it, weight-only 4-bit
    /// weights get blocks of 32 and all others none.
    std::optional<std::int64_t> blockSize{};
    /// int8 weights use all their values, even where a CPU without VNNI could then saturate.
    bool usesFullRange = false;
    /// Automatic rules apply, but for those in `unprotected`.
    bool protects = true;
    std::set<Protection> unprotected{};
    /// Weights go into a second file even if they would fit into the model's own.
    bool usesExternalData = false;
    Effort effort = Effort::Standard;
    CalibrationMethod calibration = CalibrationMethod::Mse;
    /// The share of values, in percent, that percentile calibration keeps at each end.
    double percentile = 99.999;
    /// Where several match a node, the last one wins.
    std::vector<Rule> rules{};
    /// By tensor name: a range to use instead of the calibrated one.
    std::map<std::string, Range> ranges{};
    TensorOverrides overrides{};
    /// By the name of a method: true asks for it and false refuses it, whatever the effort would choose.
    std::map<std::string, bool> methods{};
    /// What the outputs are for. The others are guessed.
    OutputTasks tasks{};
    /// They decide the verdict, and tuning aims at them.
    std::vector<FigureGoal> goals{};
    /// A shell command that gets a model's path and prints the figure `script`. It runs only where a pipeline allows
    /// it.
    std::string metricCommand{};
    /// One of the target's chips. Empty for its default one.
    std::string chip{};
    /// By input: the shape that it is fixed to.
    std::map<std::string, Dims> shapes{};
    /// The newest opset that the written model may have.
    std::optional<std::int64_t> lastOpset{};
    /// What the nodes that are not quantized compute in, Float32 or Float16. Without it, that is float16 beside FP8.
    std::optional<Precision> remainder{};
    /// A Python environment or a library whose ONNX Runtime measures the result. It is loaded only where a pipeline
    /// allows it.
    Path runtime{};
    /// With the mode Static, this makes the automatic mode: a layer that needs it may measure a scale for each token
    /// as the model runs.
    bool mayScaleAtRunTime = true;

    /// The part that also applies to a model which is quantized already: where it runs, and how results are judged.
    Recipe forJudging() const;

    bool applies(Protection protection) const { return protects && !unprotected.contains(protection); }
    /// Also moves the calibration method to the level's own, unless it is neither level's.
    void setEffort(Effort level);
    /// Whether `methods` asks for this one.
    bool asksFor(std::string_view method) const;
    bool refuses(std::string_view method) const { return methods.contains(std::string(method)) && !asksFor(method); }
    bool hasAutomaticMode() const { return mode == Mode::Static && mayScaleAtRunTime; }
    /// The mode as a user names it, so Static rules out scales at run time. Nothing stands for the automatic mode.
    void nameMode(std::optional<Mode> named);
    /// Another mode also takes back the settings that only static quantization has.
    void setMode(Mode chosen);
    /// Another type also leaves the weights to the target again, since the types that can go with it differ.
    void setActivations(std::optional<ElementType> type);
    bool operator==(const Recipe&) const = default;
};

/// These read `LOW,HIGH` and `TENSOR=LOW,HIGH`.
Range parseRange(std::string_view text);
std::pair<std::string, Range> parseTensorRange(std::string_view text);

/// Reads `1x3x224x224`, or the same with commas.
Dims parseDims(std::string_view text);
/// Reads `INPUT=1x3x224x224`. Without `INPUT=`, the name is empty, which stands for every input whose shape is open.
std::pair<std::string, Dims> parseInputShape(std::string_view text);
/// As parseDims() reads it.
std::string spellDims(const Dims& dims);

/// In a file, a target's path is relative to that file's folder.
Recipe readRecipe(const JsonReader& root, const Path& folder);
Json toJson(const Recipe& recipe, const Path& folder);

/// If the file is a project, only its recipe is replaced.
void saveRecipe(const Recipe& recipe, const Path& path);

} // namespace quantscope

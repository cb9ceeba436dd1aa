#pragma once

// The members of each struct that a run holds, in the order in which a file of runs has them.
//
// A file says how many members each record has, so an older one leaves the later members at their defaults. A new
// member therefore goes at the end of its struct and of its list here.

#include "core/runs/run.h"

#include <tuple>

namespace quantscope {

template <class Record>
inline constexpr auto storedMembers = std::tuple();

template <class Record>
concept StoredRecord = std::tuple_size_v<decltype(storedMembers<Record>)> != 0;

/// Whether the struct has no member behind those that are listed. If it had, it could be given one more value.
template <class Record, class... Members>
constexpr bool areAllMembers(std::tuple<Members Record::*...> /*listed*/)
{
    return !requires { Record{std::declval<Members>()..., {}}; };
}

// NOLINTBEGIN(cppcoreguidelines-macro-usage, bugprone-macro-parentheses): only a macro can spare each list the struct's
// name.
#define QUANTSCOPE_STORED(Record, ...)                                                                                 \
    template <>                                                                                                        \
    inline constexpr auto storedMembers<Record> = [] {                                                                 \
        using R = Record;                                                                                              \
        return std::tuple(__VA_ARGS__);                                                                                \
    }()
// NOLINTEND(cppcoreguidelines-macro-usage, bugprone-macro-parentheses)

// Figures
QUANTSCOPE_STORED(Range, &R::low, &R::high);
QUANTSCOPE_STORED(Snr, &R::state, &R::db);
QUANTSCOPE_STORED(Accuracy, &R::top1, &R::top5);
QUANTSCOPE_STORED(TaskFigure, &R::figure, &R::value, &R::floatValue, &R::interval);
QUANTSCOPE_STORED(TaskFigures, &R::agreement, &R::floatAccuracy, &R::accuracy, &R::divergence, &R::cosine, &R::psnr,
                  &R::all, &R::snrInterval);
QUANTSCOPE_STORED(FigureGoal, &R::figure, &R::isUpperBound, &R::bound);
QUANTSCOPE_STORED(GoalOutcome, &R::goal, &R::figure, &R::output);
QUANTSCOPE_STORED(Assessment, &R::grade, &R::headline, &R::output, &R::decisive, &R::goals, &R::script, &R::isUncertain,
                  &R::unjudged, &R::lacksObjects);

// Samples
QUANTSCOPE_STORED(Picture, &R::width, &R::height, &R::rgb);
QUANTSCOPE_STORED(PictureComparison, &R::reference, &R::actual, &R::difference, &R::largestDifference);
QUANTSCOPE_STORED(BoundingBox, &R::left, &R::top, &R::right, &R::bottom);
QUANTSCOPE_STORED(Detection, &R::box, &R::label, &R::score);
QUANTSCOPE_STORED(BoxMatching, &R::kept, &R::lost, &R::added);
QUANTSCOPE_STORED(BoxComparison, &R::picture, &R::boxes);
QUANTSCOPE_STORED(ClassRating, &R::label, &R::expected, &R::actual);
QUANTSCOPE_STORED(TokenChange, &R::text, &R::error, &R::expected, &R::actual);
QUANTSCOPE_STORED(MaskComparison, &R::width, &R::height, &R::expected, &R::actual);
QUANTSCOPE_STORED(ValueComparison, &R::first, &R::total, &R::expected, &R::actual);
QUANTSCOPE_STORED(ClassNames, &R::byLabel, &R::areGuessed);
QUANTSCOPE_STORED(SampleFigures, &R::name, &R::snr, &R::pictures, &R::label, &R::index, &R::remark, &R::excerpt,
                  &R::detections, &R::photo, &R::isBgr, &R::classes, &R::trueClass, &R::tokens, &R::masks, &R::values);
QUANTSCOPE_STORED(Diagnostic, &R::code, &R::message, &R::severity);
QUANTSCOPE_STORED(DataLabel, &R::count, &R::isRandom, &R::origin, &R::kinship, &R::source, &R::fileCount,
                  &R::skippedFiles, &R::notes);

// Outputs
QUANTSCOPE_STORED(OutputTask, &R::role, &R::detail);
QUANTSCOPE_STORED(Columns, &R::output, &R::width, &R::first, &R::count, &R::isTransposed);
QUANTSCOPE_STORED(DetectorLayout, &R::boxes, &R::scores, &R::objectness, &R::extras, &R::classes, &R::images,
                  &R::boxCoding, &R::scoreCoding, &R::isInPixels, &R::background, &R::needsNms, &R::isAfterNms);
QUANTSCOPE_STORED(ColumnGroups, &R::axis, &R::bounds);
QUANTSCOPE_STORED(OutputMeaning, &R::output, &R::name, &R::task, &R::isGuessed, &R::hasFigures, &R::holdsProbabilities,
                  &R::hasChannelsLast, &R::detector, &R::groups);
QUANTSCOPE_STORED(OutputFigures, &R::name, &R::simulated, &R::deployed, &R::task, &R::worstSamples, &R::meaning,
                  &R::sampleScores, &R::classNames);

// The verdict
QUANTSCOPE_STORED(Latency, &R::floatMs, &R::quantizedMs, &R::spread);
QUANTSCOPE_STORED(KernelCounts, &R::integerLayers, &R::floatLayers, &R::operators, &R::hasFloat8);
QUANTSCOPE_STORED(NodeRun, &R::node, &R::kernel, &R::isInteger, &R::why, &R::reason);
QUANTSCOPE_STORED(Saturation, &R::node, &R::riskyPairs, &R::pairs, &R::share);
QUANTSCOPE_STORED(Violation, &R::node, &R::message, &R::reason);
QUANTSCOPE_STORED(StoragePart, &R::what, &R::bytes, &R::label);
QUANTSCOPE_STORED(Fix, &R::title, &R::recipe, &R::data, &R::label);
QUANTSCOPE_STORED(Finding, &R::kind, &R::nodes, &R::message, &R::evidence, &R::fix, &R::isProtected, &R::diagnostic,
                  &R::grounds);
QUANTSCOPE_STORED(RepairStep, &R::kind, &R::what, &R::isKept, &R::gainDb, &R::method, &R::description, &R::isAskedFor,
                  &R::isMeasured);
QUANTSCOPE_STORED(NextStep, &R::advice, &R::fix, &R::goal);
QUANTSCOPE_STORED(Fallback, &R::node, &R::reason);
QUANTSCOPE_STORED(RuntimeUsed, &R::path, &R::version, &R::provider, &R::targetTitle, &R::isSimulator, &R::partitions);
QUANTSCOPE_STORED(MacShares, &R::narrow, &R::wide, &R::floats);
QUANTSCOPE_STORED(CostFigures, &R::macs, &R::totalMacs, &R::bitOperations, &R::conversions);
QUANTSCOPE_STORED(Verdict, &R::outputs, &R::latency, &R::isPredicted, &R::kernels, &R::nodes, &R::saturation,
                  &R::violations, &R::bytes, &R::storage, &R::calibration, &R::evaluation, &R::findings, &R::repairs,
                  &R::assessment, &R::nextStep, &R::fallbacks, &R::runtime, &R::cost);

// Tensors
QUANTSCOPE_STORED(Encoding, &R::type, &R::scales, &R::zeroPoint, &R::axis, &R::isSymmetric, &R::blockSize,
                  &R::zeroPoints);
QUANTSCOPE_STORED(Distribution, &R::range, &R::counts);
QUANTSCOPE_STORED(TensorFigures, &R::local, &R::cumulative, &R::clipped, &R::floatValues, &R::quantizedValues,
                  &R::roundingErrors, &R::clippingErrors, &R::cumulativeErrors, &R::channels);
QUANTSCOPE_STORED(TensorReport, &R::value, &R::name, &R::node, &R::heldAs, &R::encoding, &R::figures, &R::isFused,
                  &R::isRescaled);

// Runs
QUANTSCOPE_STORED(SampleIdentity, &R::calibration, &R::evaluation);
QUANTSCOPE_STORED(Run, &R::number, &R::name, &R::recipe, &R::comparedFile, &R::analysis, &R::shares, &R::parent,
                  &R::samples, &R::date, &R::seconds, &R::data, &R::change, &R::label, &R::modelFingerprint,
                  &R::comparedFingerprint, &R::provider, &R::engine, &R::hasDetails, &R::bytes, &R::isNamedByUser);

#undef QUANTSCOPE_STORED

} // namespace quantscope

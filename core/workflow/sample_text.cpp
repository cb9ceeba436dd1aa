#include "core/workflow/sample_text.h"

#include "core/analysis/worst_samples.h"
#include "core/base/text.h"

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

/// A box with a score up to this far above the threshold is lost by a slight shift.
constexpr float nearThreshold = 0.1F;
/// COCO's small objects, 32 × 32 pixels, as a share of its usual photo.
constexpr float areaOfSmallObject = 32.0F * 32 / (640 * 480);
/// Two classes whose probabilities differ by less are a close call.
constexpr float closeCall = 0.15F;

std::string quotable(const std::string& token)
{
    const std::string_view word = trimmed(token);
    return printableLine(word.empty() ? token : word);
}

/// The quantized model's first class. The float model's is the first of the list.
const ClassRating& quantizedAnswerOf(const SampleFigures& sample)
{
    return *std::ranges::max_element(sample.classes, {}, &ClassRating::actual);
}

bool changesClass(const SampleFigures& sample)
{
    return !sample.classes.empty() && &quantizedAnswerOf(sample) != &sample.classes.front();
}

std::size_t changedAnswersIn(const SampleFigures& sample)
{
    return std::ranges::count_if(sample.tokens,
                                 [](const TokenChange& token) { return token.expected != token.actual; });
}

Message summaryOfBoxes(const std::vector<SampleFigures>& samples)
{
    std::vector<Detection> lost;
    std::size_t added = 0;
    std::size_t replaced = 0;
    for (const SampleFigures& sample : samples) {
        if (!sample.detections)
            continue;
        const BoxMatching& boxes = sample.detections->boxes;
        std::ranges::copy(boxes.lost, std::back_inserter(lost));
        added += boxes.added.size();
        replaced +=
            std::ranges::count_if(boxes.lost, [&](const Detection& object) { return replacementOf(object, boxes); });
    }
    if (lost.empty() && added == 0)
        return Message("No box is lost or new. These are the photos whose scores move most.");
    if (lost.empty())
        return Message("No box is lost here, but the quantized model adds {}.", added);

    const auto isDoubtful = [](const Detection& object) { return object.score < leastDetectionScore + nearThreshold; };
    const auto isSmall = [](const Detection& object) { return object.box.area() < areaOfSmallObject; };
    const auto doubtful = static_cast<std::size_t>(std::ranges::count_if(lost, isDoubtful));
    const auto small = static_cast<std::size_t>(std::ranges::count_if(lost, isSmall));
    const auto lossesOf = [all = lost.size()](std::size_t count) {
        if (count < all)
            return Message("{} of the {} lost boxes", count, all);
        return all == 1 ? Message("The lost box") : Message("All {} lost boxes", all);
    };
    if (2 * doubtful > lost.size())
        return Message("{} scored just above the threshold of {:.2f}.", lossesOf(doubtful), leastDetectionScore);
    if (2 * replaced > lost.size())
        return Message("{} came back with another class.", lossesOf(replaced));
    if (2 * small > lost.size())
        return Message("{} held a small object.", lossesOf(small));
    return Message("{} scored well above the threshold of {:.2f}.", lossesOf(lost.size() - doubtful),
                   leastDetectionScore);
}

Message summaryOfClasses(const std::vector<SampleFigures>& samples)
{
    const auto wasCloseCall = [](const SampleFigures& sample) {
        return changesClass(sample) && sample.classes.front().expected - quantizedAnswerOf(sample).expected < closeCall;
    };
    const auto changed = std::ranges::count_if(samples, changesClass);
    if (changed == 0)
        return Message("The class stays the same in all of these, and only its probability moves.");
    return Message("The class changes in {} of these. For the float model, {} of those were close calls.", changed,
                   std::ranges::count_if(samples, wasCloseCall));
}

Message summaryOfTexts(const std::vector<SampleFigures>& samples, const Range& errors)
{
    constexpr double standingOut = 5;
    std::size_t tokens = 0;
    std::size_t changed = 0;
    std::map<std::string, std::size_t> timesWorst;
    for (const SampleFigures& sample : samples) {
        tokens += sample.tokens.size();
        changed += changedAnswersIn(sample);
        if (!sample.tokens.empty())
            ++timesWorst[quotable(std::ranges::max(sample.tokens, {}, &TokenChange::error).text)];
    }
    if (changed > 0)
        return Message("The answer changes at {} of the {} tokens here.", changed, tokens);
    const auto [token, times] =
        *std::ranges::max_element(timesWorst, {}, [](const auto& entry) { return entry.second; });
    if (times > 1 && 2 * times >= samples.size())
        return Message("In {} of these {} texts, the token that changes most is “{}”.", times, samples.size(), token);
    if (errors.high > standingOut * errors.low)
        return Message("A few tokens have far more error than the others.");
    return Message("The error is spread over all tokens, and none has more than {:.1f} times the usual one.",
                   errors.high / errors.low);
}

Message resultOfBoxes(const BoxMatching& boxes)
{
    const std::size_t found = boxes.kept.size() + boxes.lost.size();
    if (found == 0)
        return Message("{} new", boxes.added.size());
    const Message kept("{} of {} kept", boxes.kept.size(), found);
    return boxes.added.empty() ? kept : Message("{}, {} new", kept, boxes.added.size());
}

} // namespace

Message nameOfClass(const ClassNames& names, std::int64_t label)
{
    const auto found = names.byLabel.find(label);
    return found == names.byLabel.end() ? Message("class {}", label) : Message::verbatim(found->second);
}

Message summaryOfWorstSamples(const OutputFigures& output)
{
    const std::vector<SampleFigures>& samples = output.worstSamples;
    if (samples.empty())
        return Message("No sample has a result that differs from the float model's.");
    if (samples.front().detections)
        return summaryOfBoxes(samples);
    if (!samples.front().classes.empty())
        return summaryOfClasses(samples);
    if (const Range errors = scaleOfTokenErrors(output); errors.high > 0)
        return summaryOfTexts(samples, errors);
    if (samples.front().masks)
        return Message("In the worst one, {}.", samples.front().remark);

    std::vector<float> scores = output.sampleScores;
    std::erase_if(scores, [](float score) { return std::isnan(score); });
    if (!isScoredBySnr(output.meaning.task.role) || scores.size() < 2)
        return Message("These are the samples whose results change most.");
    std::ranges::sort(scores);
    return Message("The worst sample has an SNR of {:.1f} dB, and a typical one {:.1f} dB.", scores.front(),
                   scores[scores.size() / 2]);
}

Message summaryOfOtherSamples(const OutputFigures& output)
{
    const std::size_t listed = output.worstSamples.size();
    if (listed >= worstSamplesKept || listed >= output.sampleScores.size())
        return {};
    return Message("{} did not change.", countOf(output.sampleScores.size() - listed, "other sample", "other samples"));
}

Message resultOfSample(const OutputFigures& output, const SampleFigures& sample)
{
    if (sample.detections)
        return resultOfBoxes(sample.detections->boxes);
    if (changesClass(sample))
        return Message("{} instead of {}", nameOfClass(output.classNames, quantizedAnswerOf(sample).label),
                       nameOfClass(output.classNames, sample.classes.front().label));
    if (const std::size_t changed = changedAnswersIn(sample); changed > 0)
        return Message("{} of {} answers change", changed, sample.tokens.size());
    return sample.remark.empty() ? sample.snr.message() : sample.remark;
}

Message resultInOtherRun(const OutputFigures& output, std::size_t index, const std::string& runName)
{
    if (index >= output.sampleScores.size() || std::isnan(output.sampleScores[index]))
        return {};
    const double score = output.sampleScores[index];
    switch (output.meaning.task.role) {
    case OutputRole::Detections:
        return Message("{} keeps {:.0f}", runName, score);
    case OutputRole::Embedding:
        return Message("{} has {}", runName, valueOf(Figure::Cosine, score));
    case OutputRole::Classes:
    case OutputRole::Tokens:
    case OutputRole::Segmentation:
        if (score == 0 || score == 1)
            return score == 0 ? Message("{} changes it", runName) : Message("{} keeps it", runName);
        return Message("{} changes {:.1f}%", runName, 100 * (1 - score));
    default:
        return Message("{} has {}", runName, valueOf(Figure::SnrDb, score));
    }
}

const Detection* replacementOf(const Detection& lost, const BoxMatching& boxes)
{
    const auto found = std::ranges::find_if(boxes.added, [&](const Detection& added) {
        return added.label != lost.label && added.box.iou(lost.box) >= matchedOverlap;
    });
    return found == boxes.added.end() ? nullptr : &*found;
}

Range scaleOfTokenErrors(const OutputFigures& output)
{
    std::vector<float> errors;
    for (const SampleFigures& sample : output.worstSamples)
        std::ranges::transform(sample.tokens, std::back_inserter(errors), &TokenChange::error);
    std::erase_if(errors, [](float error) { return !std::isfinite(error); });
    std::ranges::sort(errors);
    return errors.empty() ? Range() : Range{errors[(errors.size() - 1) / 2], errors.back()};
}

Message describeToken(const OutputFigures& output, const TokenChange& token)
{
    const std::string word = quotable(token.text);
    const bool isEmbedding = output.meaning.task.role == OutputRole::Embedding;
    if (token.expected == token.actual) {
        const TaskFigure figure =
            isEmbedding ? TaskFigure{Figure::Cosine, 1.0 - token.error} : TaskFigure{Figure::Kl, token.error};
        return Message("“{}”, with {}", word, figure.message());
    }
    if (output.meaning.task.detail == "next")
        return Message("“{}” instead of “{}” after “{}”", quotable(token.actual), quotable(token.expected), word);
    return Message("“{}” instead of “{}” at “{}”", quotable(token.actual), quotable(token.expected), word);
}

Message summaryOfTokens(const OutputFigures& output, const SampleFigures& sample)
{
    const auto worst = std::ranges::max_element(sample.tokens, {}, &TokenChange::error);
    if (worst == sample.tokens.end() || worst->error == 0)
        return {};
    return Message("Largest change: {}", describeToken(output, *worst));
}

} // namespace quantscope

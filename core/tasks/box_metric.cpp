// For detectors: the float model's objects that the quantized one keeps and loses, the new ones, their F1, and how far
// the scores of the kept ones move. With true boxes, also both models' mAP.
//
// Nearly all anchors show nothing, and their error changes no object. So the loss is the squared error of the scores at
// the anchors where either model sees something, over the squared scores there. A box that moves counts as much as its
// anchor is sure. After NMS there are no anchors, and the same is measured on the matched objects.
//
// Keypoints, angles and the weights of masks have no common measure. Each such column gets its own SNR at the anchors
// where the float model sees something, and their noises are averaged.

#include "core/tasks/average_precision.h"
#include "core/tasks/metrics.h"

#include <cmath>

namespace quantscope {

namespace {

/// An anchor below this score in both models is far from being an object.
constexpr float leastScoreInLoss = 0.05F;
/// A score that moves by 0.1 loses about as many objects as a box whose overlap falls by 0.2.
constexpr double weightOfBoxes = 0.25;
/// The plain error of the scores counts a little, and so guides where no sample shows an object.
constexpr double weightOfPlainError = 1e-3;
/// COCO's rules.
constexpr float leastScoreForMap = 0.001F;
constexpr std::size_t mostBoxesForMap = 100;

double boxErrorOf(const BoundingBox& expected, const BoundingBox& actual, double score)
{
    return expected == actual ? 0 : weightOfBoxes * std::pow(score * (1 - expected.iou(actual)), 2);
}

LossPart lossAtAnchors(const DetectorOutput& expected, const DetectorOutput& actual)
{
    if (expected.rows() != actual.rows())
        return {1, std::numeric_limits<double>::infinity()};
    LossPart loss;
    std::vector<float> wanted;
    std::vector<float> given;
    for (std::size_t row = 0; row < expected.rows(); ++row) {
        expected.scoresAt(row, wanted);
        actual.scoresAt(row, given);
        const float score = std::ranges::max(wanted);
        if (score < leastScoreInLoss && std::ranges::max(given) < leastScoreInLoss)
            continue;
        const LossPart ofScores = squaredErrorOf(wanted, given);
        loss.signal += ofScores.signal;
        loss.error += ofScores.error + boxErrorOf(expected.boxAt(row), actual.boxAt(row), score);
    }
    return loss;
}

/// A part for each column.
Loss lossInExtras(const Columns& extras, const DetectorOutput& anchors, const TaskSample& sample)
{
    const ColumnReader expected(extras, sample.expected);
    const ColumnReader actual(extras, sample.actual);
    Loss loss{std::vector<LossPart>(extras.count)};
    std::vector<float> scores;
    for (std::size_t row = 0; row < std::min(expected.rows(), actual.rows()); ++row) {
        anchors.scoresAt(row, scores);
        if (std::ranges::max(scores) < leastScoreInLoss)
            continue;
        for (std::size_t column = 0; column < extras.count; ++column) {
            const double value = expected.at(row, column);
            loss.parts[column].signal += value * value;
            loss.parts[column].error += std::pow(actual.at(row, column) - value, 2) / static_cast<double>(extras.count);
        }
    }
    return loss;
}

/// An object near the model's own threshold comes and goes by chance, so one without a match counts by how far it is
/// above the lowest score.
LossPart lossAtObjects(const DetectorOutput& expected, const DetectorOutput& actual)
{
    LossPart loss;
    for (std::size_t image = 0; image < expected.images(); ++image) {
        const std::vector<Detection> wanted = expected.detect(image, leastScoreInLoss);
        const std::vector<Detection> given = actual.detect(image, leastScoreInLoss);
        const float lowest = std::min(
            {leastDetectionScore, wanted.empty() ? 1 : wanted.back().score, given.empty() ? 1 : given.back().score});
        const BoxMatching matching = matchDetections(wanted, given);
        for (const Detection& object : wanted)
            loss.signal += std::pow(object.score, 2);
        for (const auto& [one, other] : matching.kept)
            loss.error += std::pow(one.score - other.score, 2) + boxErrorOf(one.box, other.box, one.score);
        for (const std::vector<Detection>* unmatched : {&matching.lost, &matching.added}) {
            for (const Detection& object : *unmatched)
                loss.error += std::pow(object.score - lowest, 2);
        }
    }
    return loss;
}

class BoxMetric : public TaskMetric {
public:
    explicit BoxMetric(const OutputMeaning& meaning) : m_layout(meaning.detector) {}

    SampleOutcome add(const TaskSample& sample) override
    {
        const DetectorOutput expected(m_layout, sample.inputs, sample.expected);
        const DetectorOutput actual(m_layout, sample.inputs, sample.actual);
        SampleOutcome outcome{lossOf(expected, actual, sample)};
        const Loss inExtras = lossInExtras(m_layout.extras, expected, sample);
        outcome.loss.parts.insert(outcome.loss.parts.end(), inExtras.parts.begin(), inExtras.parts.end());
        if (sample.wantsOnlyLoss)
            return outcome;
        m_lossInExtras.add(inExtras);

        Tally::Sums sums(SumCount);
        for (std::size_t image = 0; image < expected.images(); ++image) {
            BoxMatching matching =
                matchDetections(expected.detect(image, leastDetectionScore), actual.detect(image, leastDetectionScore));
            sums[Kept] += static_cast<double>(matching.kept.size());
            sums[Lost] += static_cast<double>(matching.lost.size());
            sums[Added] += static_cast<double>(matching.added.size());
            for (const auto& [one, other] : matching.kept)
                sums[ScoreShift] += std::abs(one.score - other.score);
            if (image == 0 && hasRealBoxes())
                outcome.boxes = std::move(matching);
            if (image < sample.boxes.size() && hasRealBoxes()) {
                m_floatImages.push_back({surestOf(expected, image), sample.boxes[image]});
                m_images.push_back({surestOf(actual, image), sample.boxes[image]});
            }
        }
        m_tally.add(sums);
        outcome.severity = sums[Lost] + sums[Added] + sums[ScoreShift] / (sums[Kept] + 1);
        outcome.score = sums[Kept];
        outcome.remark = Message("{:.0f} kept, {:.0f} lost, {:.0f} new", sums[Kept], sums[Lost], sums[Added]);
        return outcome;
    }

    void report(TaskFigures& figures) const override
    {
        if (m_tally.empty())
            return;
        const Tally::Sums total = m_tally.total();
        if (const double wanted = total[Kept] + total[Lost]; wanted > 0) {
            const auto f1 = [](const Tally::Sums& sums) {
                return 2 * sums[Kept] / (2 * sums[Kept] + sums[Lost] + sums[Added]);
            };
            figures.add(withDoubtOfShare(m_tally.figure(Figure::BoxF1, f1), wanted + total[Kept] + total[Added]));
            const auto recall = [](const Tally::Sums& sums) { return sums[Kept] / (sums[Kept] + sums[Lost]); };
            figures.add(withDoubtOfShare(m_tally.figure(Figure::BoxRecall, recall), wanted));
        }
        figures.add({Figure::BoxesKept, total[Kept]});
        figures.add({Figure::BoxesLost, total[Lost]});
        figures.add({Figure::BoxesNew, total[Added]});
        figures.add(m_tally.mean(Figure::ScoreError, ScoreShift, Kept));
        if (std::ranges::any_of(m_lossInExtras.parts, [](const LossPart& part) { return part.signal > 0; }))
            figures.add({Figure::ExtrasSnrDb, decibelsOf(1, m_lossInExtras.noise())});

        const ClassNumbering numbering = likeliestNumbering(m_floatImages);
        figures.add({Figure::Map, cocoMeanAveragePrecision(m_images, numbering),
                     cocoMeanAveragePrecision(m_floatImages, numbering)});
        figures.add({Figure::Map50, meanAveragePrecision(m_images, numbering, matchedOverlap),
                     meanAveragePrecision(m_floatImages, numbering, matchedOverlap)});
    }

    std::unique_ptr<TaskMetric> clone() const override { return std::make_unique<BoxMetric>(*this); }

private:
    enum Sum : std::size_t { Kept, Lost, Added, ScoreShift, SumCount };

    bool hasRealBoxes() const { return m_layout.boxCoding != DetectorLayout::Boxes::OnUnknownAnchors; }

    static std::vector<Detection> surestOf(const DetectorOutput& output, std::size_t image)
    {
        const std::vector<Detection> found = output.detect(image, leastScoreForMap);
        return {found.begin(), found.begin() + static_cast<std::ptrdiff_t>(std::min(found.size(), mostBoxesForMap))};
    }

    Loss lossOf(const DetectorOutput& expected, const DetectorOutput& actual, const TaskSample& sample) const
    {
        if (m_layout.isAfterNms)
            return {{lossAtObjects(expected, actual)}};
        Loss loss{{lossAtAnchors(expected, actual)}};
        const Tensor exact = asFloats(sample.expected[m_layout.scores.output]);
        const Tensor rounded = asFloats(sample.actual[m_layout.scores.output]);
        if (exact.size() == rounded.size())
            loss.parts.push_back(squaredErrorOf(exact.floats(), rounded.floats(), weightOfPlainError));
        return loss;
    }

    DetectorLayout m_layout;
    Tally m_tally;
    Loss m_lossInExtras;
    std::vector<LabelledImage> m_floatImages;
    std::vector<LabelledImage> m_images;
};

} // namespace

std::unique_ptr<TaskMetric> makeBoxMetric(const OutputMeaning& meaning)
{
    return std::make_unique<BoxMetric>(meaning);
}

} // namespace quantscope

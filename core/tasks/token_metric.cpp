// For a language model's scores: the KL divergence, which is also the loss, and how often the first token is the float
// model's. A decoder's input holds the right answers, one place later, which gives its perplexity: the exponential of
// the mean of −log p over those answers.

#include "core/base/parallel.h"
#include "core/tasks/metrics.h"
#include "core/tasks/scores.h"

#include <cmath>

namespace quantscope {

namespace {

class TokenMetric : public OneOutputMetric {
public:
    using OneOutputMetric::OneOutputMetric;

    void report(TaskFigures& figures) const override
    {
        if (m_tally.empty())
            return;
        const Tally::Sums total = m_tally.total();
        figures.add(m_tally.figure(Figure::PerplexityRatio, [](const Tally::Sums& sums) {
            return std::exp((sums[Surprise] - sums[FloatSurprise]) / sums[Answers]);
        }));
        figures.add({Figure::Perplexity, std::exp(total[Surprise] / total[Answers]),
                     std::exp(total[FloatSurprise] / total[Answers])});
        figures.add(m_tally.mean(Figure::Kl, Divergence, Places));
        figures.add(withDoubtOfShare(m_tally.mean(Figure::Top1Agreement, Agreeing, Places), total[Places]));
    }

    std::unique_ptr<TaskMetric> clone() const override { return std::make_unique<TokenMetric>(*this); }

protected:
    SampleOutcome compare(const Tensor& expected, const Tensor& actual, const TaskSample& sample) override
    {
        const auto width = static_cast<std::size_t>(expected.dims().back());
        const std::vector<Place> places = placesOf(sample, expected.size() / width, width);
        std::vector<Tally::Sums> ofPlaces(places.size(), Tally::Sums(SumCount));
        std::vector<PlaceChange> changes(tokensInText(sample, expected.size() / width));
        parallelFor(places.size(), [&](std::size_t index) {
            const auto [row, answer] = places[index];
            const ScoreComparison scores(expected.floats().subspan(row * width, width),
                                         actual.floats().subspan(row * width, width), meaning().holdsProbabilities);
            if (row < changes.size())
                changes[row] = changeOf(scores);
            Tally::Sums& sums = ofPlaces[index];
            sums[Places] = 1;
            sums[Agreeing] = scores.agrees() ? 1 : 0;
            sums[Divergence] = scores.divergence();
            sums[Answers] = answer ? 1 : 0;
            if (answer)
                std::tie(sums[FloatSurprise], sums[Surprise]) = scores.surpriseAt(*answer);
        });

        Tally::Sums sums(SumCount);
        for (const Tally::Sums& ofPlace : ofPlaces)
            std::ranges::transform(sums, ofPlace, sums.begin(), std::plus());
        m_tally.add(sums);
        return {.loss = {{{sums[Places], sums[Divergence]}}},
                .remark = Message("KL {:.2g}", sums[Divergence] / sums[Places]),
                .score = sums[Agreeing] / sums[Places],
                .places = std::move(changes)};
    }

private:
    enum Sum : std::size_t { Places, Agreeing, Divergence, Answers, FloatSurprise, Surprise, SumCount };

    struct Place {
        std::size_t row = 0;
        /// The token that follows.
        std::optional<std::size_t> answer{};
    };

    /// Those with a known answer, so that all figures are of the same places. If there are none, all but padding.
    std::vector<Place> placesOf(const TaskSample& sample, std::size_t rows, std::size_t width) const
    {
        const auto isReal = [&](std::size_t row) { return !sample.padding.covers(rows) || sample.padding.isReal(row); };
        std::vector<Place> places;
        // In a model with an encoder, the plain ids are the encoder's.
        const auto own = sample.inputs.find("decoder_input_ids");
        const Tensor* ids = own == sample.inputs.end() ? tokenIdsOf(sample.inputs) : &own->second;
        if (ids && ids->size() == rows && meaning().task.detail == "next") {
            const std::vector<double> tokens = ids->toDoubles();
            const auto length = static_cast<std::size_t>(ids->dims().back());
            for (std::size_t row = 0; row + 1 < rows; ++row) {
                const double next = tokens[row + 1];
                if ((row + 1) % length != 0 && isReal(row) && isReal(row + 1) && next >= 0 &&
                    next < static_cast<double>(width))
                    places.push_back({row, static_cast<std::size_t>(next)});
            }
        }
        if (!places.empty())
            return places;
        for (std::size_t row = 0; row < rows; ++row) {
            if (isReal(row))
                places.push_back({row});
        }
        return places;
    }

    Tally m_tally;
};

} // namespace

std::unique_ptr<TaskMetric> makeTokenMetric(const OutputMeaning& meaning)
{
    return std::make_unique<TokenMetric>(meaning);
}

} // namespace quantscope

// An ONNX file does not say how its images were prepared in training, but the model shows it: with values in the wrong
// units it sees nothing, or it sees things that are not there. So each usual scale of values is tried on a few images
// and on their mirror images, and only what the model sees in both counts. For a detector, that is the scores of the
// objects that it finds twice. For a classifier, it is how much more an image agrees with its own mirror image than
// with those of the others, so that one answer for everything earns nothing.
//
// A few images cannot tell close scales apart, nor red from blue, nor a crop from a letterbox. The layout of the output
// names the model's family, and the family's custom settles these.

#include "core/workflow/preparation_guess.h"

#include "core/samples/data_needs.h"
#include "core/samples/preview.h"
#include "core/tasks/shapes.h"

#include <numeric>

namespace quantscope {
namespace {

constexpr std::size_t imagesTried = 8;
/// Photos are decoded once, and kept at this size.
constexpr std::size_t longestSideTried = 1024;
/// A less usual scale has to do this much better than a more usual one.
constexpr double leadOverCustom = 1.2;
/// For each image. Below it, the model has seen next to nothing.
constexpr double leastEvidence = 0.03;

struct ModelFamily {
    /// Empty if it has no name.
    std::string name{};
    /// The most usual first.
    std::vector<PictureOptions> candidates{};
};

ModelFamily familyOf(const OutputMeaning& meaning)
{
    const PictureOptions raw;
    const PictureOptions unit = imagePresetNamed("0-1");
    const PictureOptions symmetric = imagePresetNamed("+-1");
    const PictureOptions imageNet{.mean = PictureOptions::imageNet().mean,
                                  .deviation = PictureOptions::imageNet().deviation};
    const PictureOptions caffe{.mean = {104, 117, 123}, .isBgr = true};
    const auto allWith = [](auto PictureOptions::* member, auto value, std::vector<PictureOptions> candidates) {
        for (PictureOptions& options : candidates)
            options.*member = value;
        return candidates;
    };

    const std::string& layout = meaning.task.detail;
    if (meaning.task.role == OutputRole::Classes)
        return {{},
                allWith(&PictureOptions::cropFraction, PictureOptions::imageNet().cropFraction,
                        {imageNet, caffe, symmetric, unit, raw})};
    if (layout == "yolox")
        return {"YOLOX",
                allWith(&PictureOptions::letterboxFromCorner, true, {imagePresetNamed("yolox"), imageNet, unit})};
    if (layout.starts_with("yolo"))
        return {"YOLO", allWith(&PictureOptions::letterbox, true, {imagePresetNamed("yolo"), raw})};
    if (layout == "detr")
        return {"DETR", allWith(&PictureOptions::stretch, true, {imageNet, unit, raw})};
    if (layout == "ssd")
        return {"SSD", allWith(&PictureOptions::stretch, true, {symmetric, imageNet, caffe, unit, raw})};
    return {{}, allWith(&PictureOptions::stretch, true, {unit, imageNet, symmetric, caffe, raw})};
}

Sample mirrored(Sample sample)
{
    for (auto& [name, tensor] : sample) {
        if (&tensor != imageAmong(sample))
            continue;
        const PlaneLayout layout = PlaneLayout::of(tensor.dims());
        std::vector<double> values = tensor.toDoubles();
        for (std::size_t plane = 0; plane < layout.images * layout.channels; ++plane) {
            const auto at = [&](std::size_t pixel) -> double& {
                return values[layout.indexOf(plane / layout.channels, plane % layout.channels, pixel)];
            };
            for (std::size_t start = 0; start < layout.pixels(); start += layout.width) {
                for (std::size_t column = 0; column < layout.width / 2; ++column)
                    std::swap(at(start + column), at(start + layout.width - 1 - column));
            }
        }
        tensor = Tensor::fromDoubles(tensor.type(), tensor.dims(), values);
    }
    return sample;
}

/// Of each image, and of its mirror image.
using SightingPairs = std::vector<std::pair<Sighting, Sighting>>;

double evidenceOfObjects(const SightingPairs& pairs)
{
    double sum = 0;
    for (const auto& [plain, inMirror] : pairs) {
        std::vector<Detection> turnedBack = inMirror.objects;
        for (Detection& object : turnedBack)
            object.box = {1 - object.box.right, object.box.top, 1 - object.box.left, object.box.bottom};
        const BoxMatching matching = matchDetections(plain.objects, turnedBack);
        // A flood of boxes has some that match by chance, so each image counts by the share of its boxes that do.
        const double share = 2.0 * static_cast<double>(matching.kept.size()) /
                             static_cast<double>(std::max<std::size_t>(plain.objects.size() + turnedBack.size(), 1));
        for (const auto& [one, other] : matching.kept)
            sum += share * std::min(one.score, other.score);
    }
    return sum / static_cast<double>(pairs.size());
}

double evidenceOfClasses(const SightingPairs& pairs)
{
    const auto count = static_cast<double>(pairs.size());
    double sum = 0;
    for (const auto& own : pairs) {
        const std::vector<float>& plain = own.first.probabilities;
        for (const auto& other : pairs) {
            const std::vector<float>& inMirror = other.second.probabilities;
            const double agreement = plain.size() == inMirror.size()
                                         ? std::inner_product(plain.begin(), plain.end(), inMirror.begin(), 0.0)
                                         : 0;
            sum += &own == &other ? agreement : -agreement / (count - 1);
        }
    }
    return sum / count;
}

/// Prepares a few of the user's images in any way, and shows them to the model.
class PreparationTrial {
public:
    PreparationTrial(ModelTrial& trial, DataSpec spec, const PictureDecoder& decoder, const Progress& progress)
        : m_trial(trial), m_spec(std::move(spec)), m_decoder(decoder), m_progress(progress)
    {
        m_spec.limit = imagesTried;
        m_spec.readsConfiguration = false;
    }

    /// With the size, the layout and the interpolation that the user has chosen.
    PictureOptions completed(PictureOptions candidate) const
    {
        candidate.width = m_spec.pictures.width;
        candidate.height = m_spec.pictures.height;
        candidate.layout = m_spec.pictures.layout;
        candidate.interpolation = m_spec.pictures.interpolation;
        return candidate;
    }

    std::optional<OutputMeaning> meaning() { return m_trial.meaningFor(open({}).load(0), m_progress); }
    std::size_t imageCount() { return open({}).size(); }

    /// Nothing if the input cannot take such values, as one of integers or of grey images.
    std::optional<double> evidenceFor(const PictureOptions& candidate, const OutputMeaning& meaning)
    {
        std::optional<SampleSet> samples;
        try {
            samples = open(candidate);
        } catch (const Error&) {
            return std::nullopt;
        }
        SightingPairs pairs(samples->size());
        samples->forEach(phrase("Trying ways to prepare the images"), m_progress,
                         [&](std::size_t index, const Sample& image) {
                             pairs[index] = {m_trial.look(image, meaning, m_progress),
                                             m_trial.look(mirrored(image), meaning, m_progress)};
                             return Conclusion();
                         });
        return meaning.task.role == OutputRole::Detections ? evidenceOfObjects(pairs) : evidenceOfClasses(pairs);
    }

private:
    SampleSet open(const PictureOptions& candidate)
    {
        DataSpec spec = m_spec;
        spec.pictures = completed(candidate);
        return {m_trial.model().source(), spec, [this](const Path& file) { return decoded(file); }, m_progress};
    }

    Picture decoded(const Path& file)
    {
        if (const std::scoped_lock lock(m_listing); m_decoded.contains(file))
            return m_decoded.at(file);
        Picture picture = shrunkTo(m_decoder(file), longestSideTried);
        const std::scoped_lock lock(m_listing);
        return m_decoded[file] = std::move(picture);
    }

    ModelTrial& m_trial;
    DataSpec m_spec;
    const PictureDecoder& m_decoder;
    const Progress& m_progress;
    std::mutex m_listing;
    std::map<Path, Picture> m_decoded;
};

Message explanationOf(const ModelFamily& family, const PictureOptions& chosen, std::size_t images)
{
    const Message evidence(
        "Quantscope tried the usual values on {} of your images, and the model sees best with those below ({}).",
        images, shortMessageOf(chosen));
    if (family.name.empty())
        return Message("{} This is a guess, so compare it with how the model was trained.", evidence);
    return Message("{} Its output looks like that of {}, which decides the colour order and the fit.", evidence,
                   family.name);
}

PreparationGuess bestOf(PreparationTrial& preparations)
{
    const Message advice("Choose the values and the colour order that it was trained with.");
    const std::optional<OutputMeaning> meaning = preparations.meaning();
    if (!meaning)
        return {{}, Message("This model does not show how its images have to be prepared. {}", advice)};

    const ModelFamily family = familyOf(*meaning);
    const PictureOptions* best = nullptr;
    double toBeat = leastEvidence;
    for (const PictureOptions& candidate : family.candidates) {
        if (const double evidence = preparations.evidenceFor(candidate, *meaning).value_or(0); evidence > toBeat) {
            best = &candidate;
            toBeat = leadOverCustom * evidence;
        }
    }
    if (!best)
        return {{},
                Message("The model recognizes next to nothing in these images, however they are prepared. {}", advice)};
    return {preparations.completed(*best), explanationOf(family, *best, preparations.imageCount())};
}

} // namespace

PreparationGuess guessPreparation(ModelTrial& trial, const DataSpec& spec, const PictureDecoder& decoder,
                                  const Progress& progress)
{
    try {
        PreparationTrial preparations(trial, spec, decoder, progress);
        return bestOf(preparations);
    } catch (const Error& error) {
        return {{}, Message("Quantscope cannot try these images on the model. {}", error.message())};
    }
}

} // namespace quantscope

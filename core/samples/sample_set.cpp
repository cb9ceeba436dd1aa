#include "core/samples/sample_set.h"

#include "core/base/contains.h"
#include "core/base/digest.h"
#include "core/base/limits.h"
#include "core/ops/operators.h"
#include "core/samples/box_labels.h"
#include "core/samples/carried_state.h"
#include "core/samples/labels.h"
#include "core/samples/padding.h"
#include "core/samples/readers.h"

#include <algorithm>

#include <ranges>
#include <set>

namespace quantscope {
namespace {

constexpr std::size_t fewestToDivide = 4;
constexpr std::size_t heldOutFraction = 5;
constexpr std::size_t mostHeldOut = 32;

/// Enough to tell two orders of the classes apart.
constexpr std::size_t samplesForNumbering = 64;

/// With the rate that the model asks for, if the user gave none.
DataSpec withAudioRate(const Graph& graph, DataSpec spec)
{

    const auto adopt = [&](double rate) {
        if (spec.rate == 0 && rate >= limits::lowestAudioRate && rate <= limits::highestAudioRate)
            spec.rate = static_cast<std::size_t>(rate);
    };
    for (const auto& [input, value] : spec.constants)
        adopt(namesAudioRate(input) ? value : 0);
    for (const auto& [key, value] : graph.header().metadata)
        adopt(namesAudioRate(key) ? numberFrom<double>(value).value_or(0) : 0);
    return spec;
}

DataSpec withFactsForText(const Graph& graph, DataSpec spec)
{
    constexpr std::int64_t fewestTokens = 1000;
    for (const ValueId id : graph.requiredInputs())
        spec.text.isForDecoder =
            spec.text.isForDecoder || textInputOf(graph[id].name, graph[id].type) == TextInput::Cache;
    for (const Node& node : graph.nodes()) {
        const Tensor* table = isEmbeddingLookup(node) ? graph.constantOf(node.input(0)) : nullptr;
        if (table && table->dims().size() == 2 && table->dims().front() >= fewestTokens)
            spec.text.tableRows = std::max(spec.text.tableRows, table->dims().front());
    }
    for (const ValueId id : graph.main().outputs) {
        const Shape shape = graph[id].shape.value_or(Shape());
        const bool scoresTokens = shape.size() == 3 && lowerCase(graph[id].name).find("logits") != std::string::npos &&
                                  (!shape.back().isFixed() || shape.back().size >= fewestTokens);
        spec.text.isForDecoder = spec.text.isForDecoder || graph[id].name.starts_with("present");
        spec.text.mayBeForDecoder = spec.text.mayBeForDecoder || scoresTokens;
    }
    return spec;
}

std::unique_ptr<OpenedSamples> openFor(const Graph& graph, const Inputs& inputs, const DataSpec& spec,
                                       const PictureDecoder& decoder, const Progress& progress)
{
    auto opened = std::make_unique<OpenedSamples>(
        openSamples(inputs, withFactsForText(graph, withAudioRate(graph, spec)), decoder, progress));
    const auto requireKind = [&](bool isGiven, SampleKind kind, const Message& idle) {
        if (isGiven && !opened->kinds.contains(kind))
            throw Error("{}: {}", idle, opened->reader->origin());
    };
    requireKind(spec.frame > 0 || spec.hop > 0, SampleKind::Audio,
                Message("A frame and a hop would have no effect, because the samples are not audio"));
    requireKind(spec.rate > 0, SampleKind::Audio,
                Message("A rate would have no effect, because the samples are not audio"));
    requireKind(spec.melBands > 0, SampleKind::Audio,
                Message("A spectrogram would have no effect, because the samples are not audio"));
    requireKind(spec.rawIsNhwc, SampleKind::Raw,
                Message("The layout of .raw files would have no effect, because there are none"));
    return opened;
}

Inputs inputsFromFiles(const Graph& graph, const DataSpec& spec)
{
    Inputs inputs;
    for (const ValueId id : graph.requiredInputs()) {
        const std::string& name = graph[id].name;
        if (spec.constants.contains(name) && spec.carried.contains(name))
            throw Error("The input '{}' cannot be both constant and carried", name);
        if (!spec.constants.contains(name) && !spec.carried.contains(name))
            inputs.push_back(graph[id]);
    }
    if (inputs.empty())
        throw Error("The model has no inputs for samples to fill");
    return inputs;
}

Sample constantsOf(const Graph& graph, const DataSpec& spec)
{
    Sample constants;
    for (const auto& [name, value] : spec.constants)
        constants[name] = filledInput(graph, name, value);
    return constants;
}

std::pair<std::string, std::string> sidesOf(std::string_view text, std::string_view example)
{
    const std::size_t equals = text.rfind('=');
    if (equals == std::string_view::npos || trimmed(text.substr(0, equals)).empty() ||
        trimmed(text.substr(equals + 1)).empty())
        throw Error("'{}' is not of the form {}", text, example);
    return {std::string(trimmed(text.substr(0, equals))), std::string(trimmed(text.substr(equals + 1)))};
}

} // namespace

void addConstantInput(std::string_view text, DataSpec& spec)
{
    const auto [name, value] = sidesOf(text, "INPUT=NUMBER");
    const std::string word = lowerCase(value);
    const std::vector<double> numbers =
        word == "true" || word == "false" ? std::vector{word == "true" ? 1.0 : 0.0} : parseNumbers(value);
    if (numbers.size() != 1)
        throw Error("'{}' is not one number", value);
    spec.constants[name] = numbers[0];
}

bool namesAudioRate(std::string name)
{
    std::erase_if(name, [](char letter) { return letter == '_' || letter == '-'; });
    return contains(std::array{"sr", "fs", "samplerate", "samplingrate"}, lowerCase(name));
}

void addCarriedState(std::string_view text, DataSpec& spec)
{
    const auto [output, input] = sidesOf(text, "OUTPUT=INPUT");
    spec.carried[input] = output;
}

Shard parseShard(std::string_view text)
{
    const std::vector<std::string> sides = split(text, "/");
    const std::optional<std::size_t> number = numberFrom<std::size_t>(sides.front());
    const std::optional<std::size_t> count = numberFrom<std::size_t>(sides.back());
    if (sides.size() != 2 || !number || !count || *count == 0 || *number > *count)
        throw Error("'{}' is not a shard such as 2/8", text);
    return {*number > 0 ? *number : *count, *count};
}

Message DataLabel::shortMessage() const
{
    switch (kinship) {
    case Kinship::Same:
        return countOf(count, "calibration sample", "calibration samples");
    case Kinship::HeldBack:
        return countOf(count, "held-out sample", "held-out samples");
    case Kinship::Separate:
        break;
    }
    return countOf(count, "evaluation sample", "evaluation samples");
}

Message DataLabel::message() const
{
    const Message samples = countOf(count, "sample", "samples");
    if (isRandom)
        return Message("{} of RANDOM data, which says little about real inputs", samples);
    return Message("{} from {}", samples, source.empty() ? Message::verbatim(origin) : source);
}

SampleSet::Positions SampleSet::Positions::picked(const Positions& indices) const
{
    return {indices.count, [outer = at, inner = indices.at](std::size_t index) { return outer(inner(index)); }};
}

SampleSet::Positions SampleSet::Positions::without(const Positions& indices) const
{
    // Before the n-th index that is left out lie indices[n] - n that stay.
    const auto remaining = [indices](std::size_t index) {
        const auto numbers = std::views::iota(std::size_t{0}, indices.count);
        const auto liesBefore = [&](std::size_t number) { return indices[number] - number <= index; };
        return index + static_cast<std::size_t>(std::ranges::partition_point(numbers, liesBefore) - numbers.begin());
    };
    return picked({count - indices.count, remaining});
}

SampleSet::Positions SampleSet::Positions::spread(std::size_t most) const
{
    if (most >= count)
        return *this;
    return picked({most, [all = count, most](std::size_t index) { return index * all / most; }});
}

SampleSet::SampleSet(const Graph& graph, const DataSpec& spec, const PictureDecoder& decoder, const Progress& progress)
    : m_constants(constantsOf(graph, spec)), m_carried(spec.carried),
      m_state(spec.carried.empty() ? nullptr : std::make_unique<CarriedState>(graph, spec.carried)),
      m_inputs(inputsFromFiles(graph, spec)), m_opened(openFor(graph, m_inputs, spec, decoder, progress)),
      m_reader(m_opened->reader.get()), m_chosen{m_reader->size()}, m_isRandom(spec.isRandom)
{
    if (size() == 0)
        throw Error("{}: it holds no samples", m_reader->origin());

    if (spec.limit > 0)
        thin(spec.limit);
}

SampleSet::~SampleSet() = default;
SampleSet::SampleSet(SampleSet&&) noexcept = default;
SampleSet& SampleSet::operator=(SampleSet&&) noexcept = default;

DataLabel SampleSet::label() const
{
    DataLabel described{size(),
                        m_isRandom,
                        m_reader->origin().text(),
                        m_kinship,
                        m_reader->origin(),
                        m_opened->files.size(),
                        m_opened->skipped,
                        m_opened->notes};
    if (!m_labels)
        return described;
    if (const Message note = m_labels->note(); !note.empty())
        described.notes.push_back({codes::labels, note, m_labels->isInDoubt() ? Severity::Warning : Severity::Note});
    if (m_labels->followsOrder() && !std::ranges::is_sorted(m_opened->files))
        described.notes.push_back(
            {codes::labels,
             Message("The labels have no names, so they go with the files in the order of their numbers: 2 before 10."),
             Severity::Note});
    return described;
}

const std::vector<Path>& SampleSet::files() const
{
    return m_opened->files;
}

bool SampleSet::holdsPictures() const
{
    return m_reader->holdsPictures();
}

Message SampleSet::describe(std::size_t index) const
{
    return m_reader->describe(m_chosen[index]);
}

std::string SampleSet::nameOf(std::size_t index) const
{
    return m_reader->nameOf(m_chosen[index]);
}

SampleText SampleSet::textOf(std::size_t index) const
{
    return m_reader->textOf(m_chosen[index]);
}

std::string SampleSet::spellingOf(std::int64_t token) const
{
    return m_reader->spellingOf(token);
}

bool SampleSet::putsBlueFirst() const
{
    return m_reader->putsBlueFirst();
}

Sample SampleSet::load(std::size_t index)
{
    if (!m_state)
        return read(m_chosen[index]);
    // The state comes first, so that a stream is read forwards. An MP3 would be decoded anew at each step back.
    const std::size_t start = startOfStream(m_chosen[index]);
    Sample state = m_state->stateAt(m_chosen[index], start, [this](std::size_t position) { return read(position); });
    Sample sample = read(m_chosen[index]);
    sample.merge(state);
    return sample;
}

std::size_t SampleSet::startOfStream(std::size_t position)
{
    const auto [knownPosition, knownStart] = m_knownStream;
    std::size_t start = position;
    while (start != knownPosition && !m_reader->startsStream(start))
        --start;
    m_knownStream = {position, start == knownPosition ? knownStart : start};
    return m_knownStream.second;
}

void SampleSet::forEach(const std::string& stage, const Progress& progress,
                        const std::function<Conclusion(std::size_t, const Sample&)>& work, bool followsStreams,
                        std::size_t bytesPerThread)
{
    progress.report(stage, 0, size());
    const auto start = [&](std::size_t index) {
        const bool isDeferred = !m_state && m_reader->readsConcurrently();
        return [&, index, isDeferred, loaded = isDeferred ? Sample() : load(index)]() -> Conclusion {
            const Sample sample = isDeferred ? load(index) : loaded;
            return [&, index, conclusion = concerning(nameOf(index), [&] { return work(index, sample); })] {
                if (conclusion)
                    conclusion();
                progress.report(stage, index + 1, size());
            };
        };
    };
    pipeline(size(), start, followsStreams ? independentRuns() : threadCount(), bytesPerThread);
}

std::string SampleSet::digestAt(const Positions& positions, const Progress& progress)
{
    Digest digest;
    digest.add(digestOf(m_constants));
    for (const auto& [input, output] : m_carried)
        digest.add(input).add(output);
    const auto start = [&](std::size_t index) {
        return [&, position = positions[index]]() -> Conclusion {
            progress.throwIfCancelled();
            return [&, position, own = concerning(m_reader->nameOf(position), [&] {
                                     return m_reader->digestOf(position);
                                 })] { digest.add(own).add(m_state && m_reader->startsStream(position)); };
        };
    };
    pipeline(positions.count, start, m_reader->readsConcurrently() ? threadCount() : 1);
    return digest.text();
}

std::string SampleSet::digest(const Progress& progress)
{
    if (!m_state)
        return digestAt(m_chosen, progress);
    // The state comes from all samples before, chosen or not.
    std::vector<std::size_t> chosen(size());
    std::ranges::transform(std::views::iota(std::size_t{0}, size()), chosen.begin(), m_chosen.at);
    return digestOfAll(digestAt({chosen.back() + 1}, progress), chosen);
}

std::string SampleSet::outline()
{
    const Positions ends{2, [last = size() - 1](std::size_t end) { return end * last; }};
    return digestOfAll(digestAt(m_chosen.picked(ends), {}), std::uint64_t{size()});
}

bool SampleSet::continuesStream(std::size_t index) const
{
    return m_state && index > 0 && m_chosen[index] == m_chosen[index - 1] + 1 &&
           !m_reader->startsStream(m_chosen[index]);
}

Sample SampleSet::withCarriedState(Sample sample, const std::vector<Tensor>& outputs) const
{
    for (auto& [name, tensor] : m_state->stateFrom(outputs))
        sample[name] = std::move(tensor);
    return sample;
}

Sample SampleSet::read(std::size_t position)
{
    return concerning(m_reader->nameOf(position), [&] {
        const Sample stored = paddedToFit(m_reader->read(position), m_inputs);
        Sample sample = m_constants;
        for (const Value& input : m_inputs) {
            if (!stored.contains(input.name))
                throw Error("there is nothing for the input '{}'", input.name);
            sample[input.name] = fitToInput(input, stored.at(input.name));
        }
        return sample;
    });
}

void SampleSet::thin(std::size_t count)
{
    m_chosen = m_chosen.spread(count);
}

void SampleSet::keep(Shard shard)
{
    if (shard.count > size())
        throw Error("{} calibration samples cannot be split into {} shards", size(), shard.count);
    const std::size_t first = (shard.number - 1) * size() / shard.count;
    const std::size_t end = shard.number * size() / shard.count;
    m_chosen = m_chosen.picked({end - first, [first](std::size_t index) { return first + index; }});
}

std::pair<SampleSet::Positions, SampleSet::Positions> SampleSet::divide(std::size_t calibrationLimit,
                                                                        std::size_t evaluationLimit) const
{
    const std::size_t wanted = evaluationLimit > 0 ? evaluationLimit : mostHeldOut;
    if (calibrationLimit > 0 && calibrationLimit < size()) {
        const Positions calibration = Positions{size()}.spread(calibrationLimit);
        return {m_chosen.picked(calibration), m_chosen.without(calibration).spread(wanted)};
    }
    if (calibrationLimit > 0 || size() < fewestToDivide || m_isRandom)
        return {m_chosen, m_chosen.spread(wanted)};
    const std::size_t count =
        std::min(wanted, evaluationLimit > 0 ? size() / 2 : (size() + heldOutFraction - 1) / heldOutFraction);
    // A stream's end is held out in one piece, so that drift still shows. Otherwise each is the last of its stretch.
    const auto heldIndex = [count, all = size(), isStream = m_state != nullptr](std::size_t index) {
        return isStream ? all - count + index : (index + 1) * all / count - 1;
    };
    return {m_chosen.without({count, heldIndex}), m_chosen.picked({count, heldIndex})};
}

void SampleSet::keepForCalibration(std::size_t calibrationLimit, std::size_t evaluationLimit)
{
    m_chosen = divide(calibrationLimit, evaluationLimit).first;
}

void SampleSet::keepForEvaluation(std::size_t calibrationLimit, std::size_t evaluationLimit)
{
    auto [calibration, evaluation] = divide(calibrationLimit, evaluationLimit);
    m_kinship = calibration.count == size() ? DataLabel::Kinship::Same : DataLabel::Kinship::HeldBack;
    m_chosen = std::move(evaluation);
}

std::vector<Sample> SampleSet::loadSome(std::size_t count, const Progress& progress)
{
    std::vector<Sample> loaded(std::min(count, size()));
    const auto loadOne = [&](std::size_t index) {
        return [&, index] {
            progress.throwIfCancelled();
            loaded[index] = load(index * size() / loaded.size());
            return Conclusion();
        };
    };
    pipeline(loaded.size(), loadOne, m_reader->readsConcurrently() ? independentRuns() : 1);
    return loaded;
}

void SampleSet::findLabels(const Path& file, const Path& folder)
{
    const std::vector<std::string> own = m_reader->ownLabels();
    const Path boxes = file.empty() && holdsPictures() ? BoxLabels::foundFor(folder, files()) : file;
    if (file.empty() && boxes.empty() && own.empty() && (m_isRandom || !Labels::mayBeIn(folder, files())))
        return;
    std::vector<std::vector<std::string>> items(m_reader->size());
    for (std::size_t position = 0; position < items.size(); ++position)
        items[position] = m_reader->itemsOf(position);
    if (BoxLabels::areAt(boxes)) {
        findBoxes(boxes, !file.empty(), items);
        return;
    }
    if (std::error_code error; !own.empty() && (file.empty() || equivalent(file, folder, error))) {
        m_labels = std::make_shared<const Labels>(Labels::fromColumn(folder, items, own, !file.empty()));
        return;
    }
    m_labels =
        std::make_shared<const Labels>(file.empty() ? Labels::foundIn(folder, items) : Labels::read(file, items));
    if (file.empty())
        return;
    for (std::size_t index = 0; index < size(); ++index)
        m_labels->require(m_chosen[index]);
}

void SampleSet::findBoxes(const Path& source, bool isAskedFor, const std::vector<std::vector<std::string>>& items)
{
    try {
        m_boxes = std::make_shared<const BoxLabels>(BoxLabels::read(source, items, isAskedFor));
        std::ranges::copy(m_boxes->notes(), std::back_inserter(m_opened->notes));
    } catch (const Error& error) {
        if (isAskedFor)
            throw;
        m_opened->notes.push_back({codes::labels, Message("There is no mAP. {}.", error.message())});
    }
}

bool SampleSet::hasBoxesFile() const
{
    return m_boxes && m_boxes->wasAskedFor();
}

std::vector<std::vector<TrueBox>> SampleSet::boxesOf(std::size_t index) const
{
    return m_boxes ? m_boxes->of(m_chosen[index], m_reader->placementsOf(m_chosen[index]))
                   : std::vector<std::vector<TrueBox>>();
}

bool SampleSet::holdsText() const
{
    return m_opened->kinds.contains(SampleKind::Text);
}

Message SampleSet::labelObstacle(std::size_t index, std::size_t rows, std::size_t classes) const
{
    return m_labels ? m_labels->obstacle(m_chosen[index], rows, classes) : Message();
}

bool SampleSet::hasUnnumberedClasses() const
{
    return m_labels && m_labels->hasUnnumberedNames();
}

void SampleSet::numberClasses(const std::function<std::vector<std::int64_t>(const Sample&)>& classify)
{
    if (!hasUnnumberedClasses())
        return;
    // Samples that are not measured on tell the order just as well.
    const Positions asked = m_state ? m_chosen : Positions{m_reader->size()};
    const Positions some = asked.spread(samplesForNumbering);
    Labels::Answers answers;
    for (std::size_t index = 0; index < some.count; ++index)
        answers[some[index]] = classify(m_state ? load(index * size() / some.count) : read(some[index]));
    Labels numbered = *m_labels;
    numbered.numberNames(answers);
    m_labels = std::make_shared<const Labels>(std::move(numbered));
}

std::vector<std::int64_t> SampleSet::labelsOf(std::size_t index, std::size_t rows, std::size_t classes) const
{
    return m_labels ? m_labels->of(m_chosen[index], rows, classes) : std::vector<std::int64_t>();
}

bool SampleSet::hasLabelsFile() const
{
    return m_labels && m_labels->wasAskedFor();
}

} // namespace quantscope

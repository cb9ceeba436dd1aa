#pragma once

#include "core/base/diagnostic.h"
#include "core/base/files.h"
#include "core/base/message.h"
#include "core/base/parallel.h"
#include "core/base/progress.h"
#include "core/graph/graph.h"
#include "core/samples/boxes.h"
#include "core/samples/picture.h"

namespace quantscope {

/// The codes of DataLabel::notes.
namespace codes {
inline constexpr Code audioRate{"audio_rate"};
inline constexpr Code batches{"batches"};
inline constexpr Code idleImageOption{"idle_image_option"};
inline constexpr Code labels{"labels"};
inline constexpr Code preprocessorConfig{"preprocessor_config"};
inline constexpr Code rawValues{"raw_values"};
inline constexpr Code repeatedSamples{"repeated_samples"};
inline constexpr Code skippedFiles{"skipped_files"};
inline constexpr Code text{"text"};
} // namespace codes

/// How text becomes a model's input.
struct TextOptions {
    /// A Hugging Face tokenizer.json. Without it, the one beside the model or one folder up.
    Path tokenizer{};
    /// One column of a table or a pair, by heading or by number from 1. Without any, those that hold text.
    std::vector<std::string> columns{};
    /// Of a line, or of a decoder's window. With 0, the model's fixed length or the usual one.
    std::size_t maxTokens = 0;

    /// What the model says of itself. A SampleSet fills these in: it has a cache, it gives scores for each token, and
    /// the number of tokens that it knows.
    bool isForDecoder = false;
    bool mayBeForDecoder = false;
    std::int64_t tableRows = 0;

    bool operator==(const TextOptions&) const = default;
};

/// A sample that was made from text.
struct SampleText {
    /// The start of its line. Empty for a window.
    std::string excerpt{};
    /// As the vocabulary spells them.
    std::vector<std::string> tokens{};
};

/// Where samples come from.
struct DataSpec {
    /// A file or a folder. Ignored for random data.
    Path path{};
    bool isRandom = false;
    /// Use this many, spread evenly over the set. With 0, use all.
    std::size_t limit = 0;
    PictureOptions pictures{};
    /// By input: the one value that fills it in every sample.
    std::map<std::string, double> constants{};
    /// By input: the output of the sample before that it receives. A stream starts with zeros.
    std::map<std::string, std::string> carried{};
    /// Audio is cut into frames of this length, one every `hop` values. With 0: as the model or the file has it.
    std::size_t frame = 0;
    std::size_t hop = 0;
    /// .raw files hold their channels last, though the model takes them first.
    bool rawIsNhwc = false;
    /// Audio is resampled to this rate, in hertz. With 0: that of a constant input such as `sr`, or else the files'
    /// own.
    std::size_t rate = 0;
    /// An array with a batch of rows is one sample, and is not cut into its rows. The pipeline sets this, not the user.
    bool keepsBatches = false;
    TextOptions text{};
    /// Above 0, audio becomes Whisper's log-mel spectrogram with this many bands.
    std::size_t melBands = 0;
    /// A preprocessor_config.json beside the model fills in the options that are left open.
    bool readsConfiguration = true;
    /// Each piece of audio gets a mean of 0 and a variance of 1. Only that file sets this.
    bool normalizesAudio = false;
    /// Where the tokenizer and that file are looked for. The pipeline sets it.
    Path modelFolder{};

    bool namesSamples() const { return isRandom || !path.empty(); }
    bool operator==(const DataSpec&) const = default;
};

/// By its name, the file is an array, an image or audio of a kind that can be read.
bool isSampleFile(const Path& file);
/// An input or a metadata entry of this name, such as "sr", holds the rate of the model's audio.
bool namesAudioRate(std::string name);
/// Every file that samples or their labels could be read from at this path. It opens none but a list, and never fails.
std::vector<Path> sampleFilesAt(const Path& path);

/// These read `INPUT=NUMBER` and `OUTPUT=INPUT` into a spec.
void addConstantInput(std::string_view text, DataSpec& spec);
void addCarriedState(std::string_view text, DataSpec& spec);

/// Travels with every result, so that each can say which data it came from.
struct DataLabel {
    std::size_t count = 0;
    bool isRandom = false;
    /// The path, and for images how they were prepared.
    std::string origin{};
    /// How evaluation samples relate to the calibration samples.
    enum class Kinship { Separate, HeldBack, Same };
    Kinship kinship = Kinship::Separate;

    /// `origin` before it was put into words. Empty if that was read from a file.
    Message source{};
    /// The files that the whole set is read from, and those beside them that are not, by kind: ".txt", "hidden".
    std::size_t fileCount = 0;
    std::map<std::string, std::size_t> skippedFiles{};
    /// What the user should know of how the files were read.
    std::vector<Diagnostic> notes{};

    /// "held-out samples", "calibration samples" or "evaluation samples", with their number.
    Message shortMessage() const;
    /// "64 samples from …", or a warning that they are random.
    Message message() const;
    std::string text() const { return message().text(); }
    /// Deprecated: use shortMessage().
    std::string shortText() const;
};

/// The samples that a user chose.
struct DataChoice {
    DataSpec calibration{};
    /// Without it, some samples are held out of calibration.
    Path evaluationPath{};
    /// With 0: all of `evaluationPath`, or a bounded number of those that are held out.
    std::size_t evaluationLimit = 0;
    /// The classes or the boxes of the evaluation samples. Without it, labels.txt or class folders serve, if there are
    /// any.
    Path labelsPath{};

    bool namesSamples() const { return calibration.namesSamples() || !evaluationPath.empty(); }
    bool operator==(const DataChoice&) const = default;
};

/// One of several stretches of a set.
struct Shard {
    /// From 1 to `count`.
    std::size_t number = 1;
    std::size_t count = 1;

    std::string text() const { return std::to_string(number) + "/" + std::to_string(count); }
    auto operator<=>(const Shard&) const = default;
};

/// Reads "2/8". 0 stands for the last, so that a job runner may count from 0 or from 1.
Shard parseShard(std::string_view text);

class BoxLabels;
class Labels;
class SampleReader;
struct OpenedSamples;
class CarriedState;

/// Samples that fit a model's inputs, read one at a time. One thread uses it at a time.
class SampleSet {
public:
    /// Lists the samples and checks what can be checked without reading their data. Never empty.
    SampleSet(const Graph& graph, const DataSpec& spec, const PictureDecoder& decoder = {},
              const Progress& progress = {});

    ~SampleSet();
    SampleSet(SampleSet&&) noexcept;
    SampleSet& operator=(SampleSet&&) noexcept;

    std::size_t size() const { return m_chosen.count; }
    DataLabel label() const;
    bool holdsPictures() const;
    bool holdsText() const;
    /// Of the whole set, whichever samples are kept.
    const std::vector<Path>& files() const;
    /// Usually its file's path.
    Message describe(std::size_t index) const;
    std::string nameOf(std::size_t index) const;

    SampleText textOf(std::size_t index) const;
    /// As the vocabulary spells it. Empty unless the samples were made from text.
    std::string spellingOf(std::int64_t token) const;
    /// They are images, whose channels were put into the order blue, green, red.
    bool putsBlueFirst() const;
    /// Fails, naming the sample, if it is damaged, does not fit, or holds NaN.
    Sample load(std::size_t index);
    /// Calls `work` for each sample, on all cores, while the next ones are read. The conclusions that it returns are
    /// called in order. With `followsStreams`, a sample waits for the conclusion of the one before if there is carried
    /// state. `bytesPerThread` is as for pipeline().
    void forEach(const std::string& stage, const Progress& progress,
                 const std::function<Conclusion(std::size_t index, const Sample&)>& work, bool followsStreams = false,
                 std::size_t bytesPerThread = 0);

    /// Changes when any sample does, and not when the files move.
    std::string digest(const Progress& progress = {});
    /// Tells sets apart by their size and their two ends, without reading the rest.
    std::string outline();

    /// Keeps at most `count` samples, spread evenly.
    void thin(std::size_t count);
    /// Fails if there are more shards than samples.
    void keep(Shard shard);
    /// Divides the set. These two keep their own part, so that the same arguments give parts that share no sample.
    /// A limit of 0 leaves the number open. A set that is too small to divide serves as both.
    void keepForCalibration(std::size_t calibrationLimit, std::size_t evaluationLimit);
    void keepForEvaluation(std::size_t calibrationLimit, std::size_t evaluationLimit);
    /// Up to `count` samples, spread evenly.
    std::vector<Sample> loadSome(std::size_t count, const Progress& progress = {});

    /// Reads `file`, or without one looks for labels in the set's folder.
    void findLabels(const Path& file, const Path& folder);
    /// The class of each row of a sample's result. Empty if there are no labels that suit so many classes.
    std::vector<std::int64_t> labelsOf(std::size_t index, std::size_t rows, std::size_t classes) const;
    bool hasLabelsFile() const;
    /// Whether any classes were found, asked for or not.
    bool hasLabels() const { return m_labels != nullptr; }
    /// These two say that there are true boxes, and that they were asked for.
    bool hasBoxes() const { return m_boxes != nullptr; }
    bool hasBoxesFile() const;
    /// For each image of the sample, its true boxes in shares of the model's input. Empty if there are no such labels.
    std::vector<std::vector<TrueBox>> boxesOf(std::size_t index) const;
    /// Why labelsOf() gives none, although labels were found. Empty if it gives some, or if none were found.
    Message labelObstacle(std::size_t index, std::size_t rows, std::size_t classes) const;
    /// The labels are names of classes, and nothing says which number the model has for each.
    bool hasUnnumberedClasses() const;
    /// Settles that by the float model's answers on some samples. `classify` gives its class for each row.
    void numberClasses(const std::function<std::vector<std::int64_t>(const Sample&)>& classify);

    /// It follows directly on the sample before it, and takes that one's state.
    bool continuesStream(std::size_t index) const;
    /// How many samples can be worked on at once by something that carries its own state along.
    std::size_t independentRuns() const { return m_state ? 1 : threadCount(); }
    /// With the state from these outputs of the model, in their order, instead of the float model's.
    Sample withCarriedState(Sample sample, const std::vector<Tensor>& outputs) const;

private:
    /// Rising positions in the whole set. They are computed and not stored, since a stack may hold millions of samples.
    struct Positions {
        std::size_t count = 0;
        std::function<std::size_t(std::size_t index)> at = [](std::size_t index) { return index; };

        std::size_t operator[](std::size_t index) const { return at(index); }
        /// These two take indices into this list.
        Positions picked(const Positions& indices) const;
        Positions without(const Positions& indices) const;
        /// At most `most` of them, evenly spaced.
        Positions spread(std::size_t most) const;
    };

    Sample read(std::size_t position);
    void findBoxes(const Path& source, bool isAskedFor, const std::vector<std::vector<std::string>>& items);
    std::size_t startOfStream(std::size_t position);
    std::string digestAt(const Positions& positions, const Progress& progress);
    std::pair<Positions, Positions> divide(std::size_t calibrationLimit, std::size_t evaluationLimit) const;

    Sample m_constants;
    std::map<std::string, std::string> m_carried;
    std::unique_ptr<CarriedState> m_state;
    /// Those that the files fill.
    std::vector<Value> m_inputs;
    std::unique_ptr<OpenedSamples> m_opened;
    SampleReader* m_reader;
    Positions m_chosen;
    /// The latest position whose stream was looked for, and where that starts.
    std::pair<std::size_t, std::size_t> m_knownStream{};
    bool m_isRandom;
    DataLabel::Kinship m_kinship = DataLabel::Kinship::Separate;
    std::shared_ptr<const Labels> m_labels;
    std::shared_ptr<const BoxLabels> m_boxes;
};

} // namespace quantscope

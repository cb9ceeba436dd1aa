#include "core/runs/record_checks.h"

#include "core/base/binary.h"
#include "core/base/limits.h"
#include "core/runs/run_details.h"

namespace quantscope {
namespace {

template <class Enum, std::size_t Count>
void requireNamed(const std::array<Named<Enum>, Count>& names, Enum value)
{
    BinaryReader::require(std::ranges::find(names, value, &Named<Enum>::value) != names.end());
}

void requireKnown(Figure figure)
{
    BinaryReader::require(std::ranges::find(figureTable(), figure, &FigureInfo::figure) != figureTable().end());
}

bool isKnownType(ElementType type)
{
    return type <= ElementType::Int2;
}

void putIntoWords(const Message& message, std::string& words)
{
    words = message.textOr(words);
}

} // namespace

void checkAndComplete(const Snr& snr)
{
    requireNamed(snrStateNames, snr.state);
}

void checkAndComplete(const TaskFigure& figure)
{
    requireKnown(figure.figure);
}

void checkAndComplete(const FigureGoal& goal)
{
    requireKnown(goal.figure);
}

void checkAndComplete(const Assessment& assessment)
{
    requireNamed(gradeNames, assessment.grade);
}

void checkAndComplete(const OutputTask& task)
{
    requireNamed(outputRoleNames, task.role);
}

void checkAndComplete(const Picture& picture)
{
    BinaryReader::require(picture.width <= limits::picturePixels && picture.height <= limits::picturePixels &&
                          picture.rgb.size() == 3 * picture.width * picture.height);
}

void checkAndComplete(const PictureComparison& pictures)
{
    BinaryReader::require(pictures.reference.width == pictures.actual.width &&
                          pictures.reference.height == pictures.actual.height);
}

void checkAndComplete(const TensorFigures& figures)
{
    BinaryReader::require(figures.floatValues.counts.size() == figures.quantizedValues.counts.size() &&
                          figures.roundingErrors.counts.size() == figures.clippingErrors.counts.size());
}

void checkAndComplete(TensorReport& tensor)
{
    BinaryReader::require(isKnownType(tensor.heldAs));
    const std::optional<Encoding>& encoding = tensor.encoding;
    if (encoding && (!isKnownType(encoding->type) || encoding->scales.empty() ||
                     (!encoding->zeroPoints.empty() && encoding->zeroPoints.size() != encoding->scales.size())))
        tensor.encoding.reset();
}

void checkAndComplete(SampleFigures& sample)
{
    putIntoWords(sample.label, sample.name);
}

void checkAndComplete(DataLabel& label)
{
    putIntoWords(label.source, label.origin);
}

void checkAndComplete(NodeRun& run)
{
    putIntoWords(run.reason, run.why);
}

void checkAndComplete(Violation& violation)
{
    putIntoWords(violation.reason, violation.message);
}

void checkAndComplete(StoragePart& part)
{
    putIntoWords(part.label, part.what);
}

void checkAndComplete(Fix& fix)
{
    putIntoWords(fix.label, fix.title);
}

void checkAndComplete(Finding& finding)
{
    putIntoWords(finding.diagnostic.message, finding.message);
    putIntoWords(finding.grounds, finding.evidence);
}

void checkAndComplete(RepairStep& step)
{
    putIntoWords(step.description, step.what);
}

void checkAndComplete(Run& run)
{
    BinaryReader::require(run.number > 0 && run.analysis && !run.verdict().outputs.empty());
    run.bytes = memoryOf(*run.analysis);
    if (!run.isNamedByUser)
        run.rename({});
}

} // namespace quantscope

#include "core/report/markup.h"
#include "core/report/sections.h"
#include "core/workflow/sample_text.h"

namespace quantscope {
namespace {

constexpr std::size_t mostImages = 3;

std::string rectangleOf(const Picture& photo, const BoundingBox& box, std::string_view classes)
{
    const auto width = static_cast<float>(photo.width);
    const auto height = static_cast<float>(photo.height);
    return fmt::format(R"(<rect class="{}" x="{:.1f}" y="{:.1f}" width="{:.1f}" height="{:.1f}"/>)", classes,
                       box.left * width, box.top * height, std::max(box.right - box.left, 0.0F) * width,
                       std::max(box.bottom - box.top, 0.0F) * height);
}

/// The photo, with the boxes of both models over it.
std::string photoWithBoxes(const BoxComparison& detections, bool isBgr, const std::string& caption)
{
    Picture photo = detections.picture;
    for (std::size_t red = 0; isBgr && red < photo.rgb.size(); red += 3)
        std::swap(photo.rgb[red], photo.rgb[red + 2]);
    std::string boxes;
    for (const auto& pair : detections.boxes.kept)
        boxes += rectangleOf(photo, pair.second.box, "kept");
    for (const Detection& lost : detections.boxes.lost)
        boxes += rectangleOf(photo, lost.box, "lost");
    for (const Detection& added : detections.boxes.added)
        boxes += rectangleOf(photo, added.box, "new");
    return fmt::format(R"(<div class="boxes">{}<svg viewBox="0 0 {} {}">{}</svg></div>)", imageOf(photo, caption),
                       photo.width, photo.height, boxes);
}

std::string photosOf(const OutputFigures& output, bool isBgr)
{
    std::string markup;
    std::size_t shown = 0;
    for (const SampleFigures& sample : output.worstSamples) {
        if (sample.detections && !sample.detections->picture.rgb.empty() && shown++ < mostImages)
            markup += photoWithBoxes(*sample.detections, isBgr, describe(sample));
    }
    if (markup.empty())
        return {};
    return markup +
           enclosed("p",
                    element("b", phrase("Solid: kept"), "kept") + element("b", phrase("Dashed: lost"), "lost") +
                        element("b", phrase("Dotted: new"), "new"),
                    "legend");
}

std::string picturesOf(const std::string& title, const PictureComparison& pictures)
{
    return element("h3", title) + imageOf(pictures.reference, phrase("Float")) +
           imageOf(pictures.actual, phrase("Quantized")) +
           imageOf(pictures.difference, phrase("Difference, white at {:.3g}", pictures.largestDifference));
}

/// The output that decides the verdict comes first, since the table is cut short.
std::vector<const OutputFigures*> judgedOutputsOf(const Verdict& verdict)
{
    std::vector<const OutputFigures*> outputs{&verdict.headlineOutput()};
    for (const OutputFigures& output : verdict.outputs) {
        if (&output != outputs.front() && isJudged(output.meaning.task.role))
            outputs.push_back(&output);
    }
    return outputs;
}

} // namespace

std::string samplesSection(const ReportContents& contents)
{
    const Verdict& verdict = contents.analysis.verdict;
    if (verdict.outputs.empty())
        return {};
    std::string markup;
    std::size_t shown = 0;
    std::vector<std::vector<std::string>> rows{
        {phrase("Sample"), phrase("Output"), phrase("What changed"), phrase("SNR")}};
    for (const OutputFigures* output : judgedOutputsOf(verdict)) {
        markup += photosOf(*output, contents.data.calibration.pictures.isBgr);
        for (const SampleFigures& sample : output->veryWorstSamples()) {
            const std::string name = sample.excerpt.empty()
                                         ? sample.shortName()
                                         : fmt::format("{} \"{}\"", sample.shortName(), sample.excerpt);
            rows.push_back({name, output->name, sample.remark.text(), sample.snr.text()});
            if (sample.pictures && shown++ < mostImages)
                markup += picturesOf(phrase("{}, {}: {}", name, output->name, sample.snr.text()), *sample.pictures);
        }
    }
    return rows.size() == 1 ? ""
                            : element("h2", phrase("Worst samples")) +
                                  element("p", summaryOfWorstSamples(verdict.headlineOutput()).text()) + markup +
                                  tableOf(std::move(rows));
}

} // namespace quantscope

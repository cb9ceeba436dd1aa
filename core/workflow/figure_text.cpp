#include "core/workflow/figure_text.h"

namespace quantscope {

Message definitionOf(Figure figure)
{
    switch (figure) {
    case Figure::SnrDb:
        return Message("How much stronger the output is than its error. Every 6 dB halve the error.");
    case Figure::GroupSnrDb:
        return Message("The SNR of the weakest part of an output that joins unlike quantities.");
    case Figure::Top1:
        return Message("The share of samples whose true class comes first.");
    case Figure::Top5:
        return Message("The share of samples whose true class is among the first five.");
    case Figure::Top1Drop:
        return Message("How many points of top-1 accuracy are lost against the float model.");
    case Figure::Top1Agreement:
        return Message("The share of answers that are the same as the float model's.");
    case Figure::Kl:
        return Message("How far the probabilities are from the float model's. 0 means that they are equal.");
    case Figure::BoxF1:
        return Message("It counts both lost and new boxes. 1 means the same boxes as the float model finds.");
    case Figure::BoxRecall:
        return Message("The share of the float model's boxes that the quantized model finds too.");
    case Figure::BoxesKept:
        return Message("How many of the float model's boxes the quantized model finds too, on these samples.");
    case Figure::BoxesLost:
        return Message("How many of the float model's boxes the quantized model misses, on these samples.");
    case Figure::BoxesNew:
        return Message("How many boxes only the quantized model finds, on these samples.");
    case Figure::ScoreError:
        return Message("How far the score of a kept box moves, on average.");
    case Figure::ExtrasSnrDb:
        return Message("The SNR of the keypoints, angles or mask weights that come with each box.");
    case Figure::Map:
    case Figure::Map50:
        return Message("The mean average precision against the true boxes, as COCO defines it.");
    case Figure::Cosine:
        return Message("How closely the vectors point the same way as the float model's. 1 is the best.");
    case Figure::NeighboursKept:
        return Message("The share of each sample's nearest neighbours that stay its nearest.");
    case Figure::Perplexity:
        return Message("How badly the model predicts the next token of the samples.");
    case Figure::PerplexityRatio:
        return Message("The perplexity divided by the float model's. 1 means that nothing is lost.");
    case Figure::MeanIou:
        return Message("How well the masks overlap those of the float model. 1 is the best.");
    case Figure::PsnrDb:
        return Message("How close the pixels are to the float model's. Every 6 dB halve the error.");
    case Figure::Ssim:
        return Message("How alike the images of the two models look. 1 is the best.");
    case Figure::SiSdrDb:
        return Message("An SNR for sound, which forgives a change of volume.");
    case Figure::Script:
        break;
    }
    return Message("The number that your own command prints.");
}

std::map<Figure, double> figuresIn(const Verdict& verdict)
{
    std::vector<FigureGoal> any;
    for (const FigureInfo& info : figureTable())
        any.push_back({info.figure, info.better == FigureInfo::Better::Lower});
    std::map<Figure, double> values;
    for (const GoalOutcome& outcome : assess(verdict.judgedOutputs(), any, verdict.assessment.script).goals) {
        if (outcome.figure)
            values[outcome.goal.figure] = outcome.figure->value;
    }
    return values;
}

} // namespace quantscope

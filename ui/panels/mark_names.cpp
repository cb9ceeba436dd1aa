#include "ui/panels/mark_names.h"

#include "ui/base/strings.h"
#include "ui/canvas/node_facts.h"

#include <QCoreApplication>

namespace quantscope {
namespace {

struct MarkWords {
    Q_DECLARE_TR_FUNCTIONS(MarkWords)
};

} // namespace

std::vector<Mark> allMarks()
{
    std::vector<Mark> marks;
    marks.reserve(precisionNames.size() + weightMarkNames.size());
    for (const auto& [precision, name] : precisionNames)
        marks.push_back({precision});
    for (const auto& [mark, name] : weightMarkNames)
        marks.push_back(mark);
    return marks;
}

QString shortNameOf(Mark mark)
{
    return mark.weightBits == 0 ? shortNameOf(mark.precision) : toQt(mark.name());
}

QString describeMark(Mark mark)
{
    QString name = toQt(mark.name());
    if (mark.weightBits == 0)
        return name;
    if (mark.isWeightOnly)
        return MarkWords::tr("%1: %2-bit weights and float activations").arg(name).arg(mark.weightBits);
    return MarkWords::tr("%1: %2-bit weights and %3-bit activations")
        .arg(name)
        .arg(mark.weightBits)
        .arg(isEightBit(mark.precision) ? 8 : 16);
}

Precision arithmeticOf(Mark mark)
{
    return mark.isWeightOnly ? Precision::Float32 : mark.precision;
}

} // namespace quantscope

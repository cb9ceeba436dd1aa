#include "ui/canvas/card_text.h"

#include "core/graph/constants.h"
#include "core/onnx/onnx_tools.h"
#include "ui/base/strings.h"

#include <QCoreApplication>

#include <algorithm>
#include <cmath>

namespace quantscope {
namespace {

constexpr std::size_t mostListedValues = 4;
constexpr std::size_t mostRows = 12;
constexpr std::size_t mostAttributeValues = 64;
constexpr qsizetype longestLabel = 24;
constexpr std::size_t longestSymbol = 8;

template <class T>
QString textOf(const T& value)
{
    if constexpr (std::is_same_v<T, std::string>) {
        return toQt(value);
    } else if constexpr (std::is_integral_v<T>) {
        return QString::number(value);
    } else if constexpr (std::is_floating_point_v<T>) {
        // The ends of int64, with which Slice says "as far as it goes".
        if (std::abs(value) == 0x1p63)
            return value > 0 ? "max" : "min";
        return value == std::floor(value) && std::abs(value) < 1e9 ? QString::number(static_cast<qint64>(value))
                                                                   : formatNumber(value);
    } else if constexpr (std::is_same_v<T, Tensor>) {
        return toQt(nameOf(value.type()) + ' ' + formatDims(value.dims()));
    } else if constexpr (std::is_same_v<T, ScopeId>) {
        return QCoreApplication::translate("Canvas", "a graph");
    } else if constexpr (std::is_same_v<T, Verbatim>) {
        return QStringLiteral("…");
    } else {
        QStringList items;
        for (const auto& item : std::span(value).first(std::min(value.size(), mostAttributeValues)))
            items << textOf(item);
        return items.join(", ") + (value.size() > mostAttributeValues ? ", …" : "");
    }
}

/// A few numbers are shown as they are, and anything larger by its shape.
QString constantText(const Tensor& tensor, bool hideValues)
{
    if (hideValues || !tensor.isNumeric() || tensor.size() == 0 || tensor.size() > mostListedValues ||
        tensor.dims().size() > 1)
        return QStringLiteral(" ‹%1›").arg(toQt(formatDims(tensor.dims())));
    return " = " + shortened(textOf(tensor.toDoubles()), 24);
}

} // namespace

QString shortened(const QString& text, qsizetype longest)
{
    const QString line = text.simplified();
    return line.size() <= longest ? line : line.left(longest / 2) + "…" + line.right((longest - 1) / 2);
}

QString formatAttribute(const Attribute& attribute)
{
    return std::visit([](const auto& value) { return textOf(value); }, attribute.value);
}

QString formatType(const Value& value)
{
    return toQt(nameOf(value.type) + (value.shape ? ' ' + formatShape(*value.shape) : ""));
}

QString labelOfShape(const std::optional<Shape>& shape)
{
    if (!shape || shape->empty())
        return {};
    if (QString label = toQt(formatShape(*shape)); label.size() <= longestLabel)
        return label;
    Shape brief = *shape;
    for (Dimension& dimension : brief)
        dimension.symbol.resize(std::min({dimension.symbol.size(), dimension.symbol.find('_', 1), longestSymbol}));
    return shortened(toQt(formatShape(brief)), longestLabel);
}

std::vector<Row> rowsOf(const Subject& subject, const Node& node, const ViewSettings& view)
{
    const Graph& graph = *subject.graph;
    std::vector<Row> rows;
    if (view.showsNames)
        rows.push_back({{}, shortened(toQt(node.name), 44)});
    std::vector<std::string> slotNames;
    for (std::size_t slot = 0; view.showsWeights && slot < node.inputs.size(); ++slot) {
        const std::optional<Tensor> tensor = storedTensor(graph, node.inputs[slot]);
        if (!tensor)
            continue;
        if (slotNames.empty())
            slotNames = inputNamesOf(graph, node);
        const Value& value = graph[node.inputs[slot]];
        // The runtime's own operators have no schema here, but what the writer made is named for its purpose.
        const QString name =
            slotNames[slot].empty() ? shortened(toQt(value.name).section('/', -1), 26) : toQt(slotNames[slot]);
        const bool isMadeUp = !subject.hasData && subject.kind != Subject::Kind::Source && tensor->dims().empty() &&
                              (value.name.ends_with("_scale") || value.name.ends_with("_zero_point"));
        rows.push_back({(value.scope == subject.scope ? "" : "↑ ") + name, constantText(*tensor, isMadeUp), slot});
    }
    for (const Attribute& attribute : node.attributes) {
        if (const auto* body = std::get_if<ScopeId>(&attribute.value))
            rows.push_back({toQt(attribute.name), ' ' + toQt(counted(graph[*body].nodes.size(), "node", "nodes"))});
        else if (view.showsAttributes)
            rows.push_back({toQt(attribute.name), " = " + shortened(formatAttribute(attribute), 18)});
    }
    if (rows.size() > mostRows) {
        rows[mostRows - 1] = {{}, QCoreApplication::translate("Canvas", "and %1 more").arg(rows.size() - mostRows + 1)};
        rows.resize(mostRows);
    }
    return rows;
}

} // namespace quantscope

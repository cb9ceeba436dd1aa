#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/onnx/proto.h"

namespace quantscope {
namespace {

using Nodes = google::protobuf::RepeatedPtrField<onnx::NodeProto>;

/// Counts nodes as inlining would leave them, without doing it.
class InlinedSize {
public:
    explicit InlinedSize(const onnx::ModelProto& model)
    {
        for (const onnx::FunctionProto& function : model.functions()) {
            if (!m_functions
                     .emplace(keyOf(function.domain(), function.name(), function.overload()), Function{&function})
                     .second)
                throw Error("the function '{}' is defined twice", function.name());
        }
    }

    /// Each call counts as a node too, so that empty functions add up as well.
    std::uint64_t of(const Nodes& nodes, int depth)
    {
        std::uint64_t count = 0;
        for (const onnx::NodeProto& node : nodes) {
            count += 1 + ofCall(node, depth);
            for (const onnx::AttributeProto& attribute : node.attribute())
                count += attribute.has_g() ? of(attribute.g().node(), depth) : 0;
            if (count > limits::inlinedNodes)
                throw Error("with its functions inlined, it would have over {} nodes", limits::inlinedNodes);
        }
        return count;
    }

private:
    using Key = std::tuple<std::string, std::string, std::string>;
    struct Function {
        const onnx::FunctionProto* proto;
        bool isOpen = false;
        std::uint64_t size = 0;
    };

    static Key keyOf(const std::string& domain, const std::string& name, const std::string& overload)
    {
        return {canonicalDomain(domain), name, overload};
    }

    std::uint64_t ofCall(const onnx::NodeProto& node, int depth)
    {
        const auto found = m_functions.find(keyOf(node.domain(), node.op_type(), node.overload()));
        if (found == m_functions.end())
            return 0;
        Function& function = found->second;
        if (function.isOpen)
            throw Error("the function '{}' calls itself", node.op_type());
        if (depth == limits::functionNesting)
            throw Error("its functions are nested more than {} levels deep", limits::functionNesting);
        if (function.size == 0) {
            function.isOpen = true;
            function.size = of(function.proto->node(), depth + 1);
            function.isOpen = false;
        }
        return function.size;
    }

    std::map<Key, Function> m_functions;
};

} // namespace

void requireBoundedFunctions(const onnx::ModelProto& model)
{
    if (!model.functions().empty())
        InlinedSize(model).of(model.graph().node(), 0);
}

} // namespace quantscope

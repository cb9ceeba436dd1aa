#include "core/runtime/taps.h"

#include <utility>

namespace quantscope {

void Taps::attach(ValueId value, GraphParts& parts)
{
    const std::string name = parts.values[value].name;
    if (!m_seen.emplace(name, Seen()).second)
        return;
    const ScopeId scope = parts.values[value].scope;
    const ValueId unused = parts.values.add({.name = "quantscope/tap/" + name, .scope = scope});
    parts.nodes.add({.name = parts.values[unused].name,
                     .op = GetName(),
                     .inputs = {value},
                     .outputs = {unused},
                     .attributes = {{"tensor", name}},
                     .domain = "quantscope",
                     .scope = scope});
    parts.header.opsets.emplace("quantscope", 1);
}

void Taps::registerWith(Ort::SessionOptions& options)
{
    m_domain.Add(this);
    options.Add(m_domain);
}

void Taps::record(const std::string& name, const Tensor& tensor) const
{
    const std::scoped_lock lock(m_recording);
    Seen& seen = m_seen[name];
    const bool isFirst = std::exchange(seen.type, tensor.type()) == ElementType::Undefined;
    seen.dims = isFirst ? tensor.dims() : Dims{static_cast<std::int64_t>(elementCount(seen.dims) + tensor.size())};
    seen.bytes += tensor.bytes();
}

Tensor Taps::take(const std::string& name)
{
    Seen seen = std::exchange(m_seen[name], {});
    return seen.type == ElementType::Undefined
               ? Tensor()
               : Tensor::fromBytes(seen.type, std::move(seen.dims), std::move(seen.bytes));
}

void* Taps::CreateKernel(const OrtApi&, const OrtKernelInfo* info) const
{
    return new TapKernel{*this, Ort::ConstKernelInfo(info).GetAttribute<std::string>("tensor")};
}

void TapKernel::Compute(OrtKernelContext* context) const
{
    const Ort::KernelContext call(context);
    taps.record(name, viewOf(call.GetInput(0), nullptr));
    call.GetOutput(0, Dims{0});
}

} // namespace quantscope

#include "core/evaluate/kept_tensors.h"

namespace quantscope {

KeptTensors::OfSample KeptTensors::of(const std::string& sampleDigest) const
{
    const std::scoped_lock lock(m_lock);
    const auto found = m_samples.find(sampleDigest);
    return found == m_samples.end() ? OfSample() : found->second;
}

void KeptTensors::replace(const std::string& sampleDigest, OfSample tensors)
{
    const std::scoped_lock lock(m_lock);
    if (const auto before = m_samples.extract(sampleDigest))
        m_bytes -= byteCountOf(before.mapped());
    const std::uint64_t bytes = byteCountOf(tensors);
    if (tensors.empty() || m_bytes + bytes > m_mostBytes)
        return;
    m_bytes += bytes;
    m_samples[sampleDigest] = std::move(tensors);
}

Tensor detached(const Tensor& tensor)
{
    if (tensor.type() == ElementType::Undefined)
        return tensor;
    return Tensor::fromBytes(tensor.type(), tensor.dims(), std::string(tensor.bytes()));
}

} // namespace quantscope

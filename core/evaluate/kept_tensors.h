#pragma once

#include "core/graph/tensor.h"

#include <mutex>

namespace quantscope {

/// Tensors that earlier runs of a model have computed, up to a number of bytes. Several threads may use it at once.
class KeptTensors {
public:
    /// One sample's tensors, by their lineage.
    using OfSample = std::map<std::string, Tensor>;

    explicit KeptTensors(std::uint64_t mostBytes) : m_mostBytes(mostBytes) {}

    OfSample of(const std::string& sampleDigest) const;
    /// If they do not fit, the sample is left with none.
    void replace(const std::string& sampleDigest, OfSample tensors);

private:
    std::uint64_t m_mostBytes;
    mutable std::mutex m_lock;
    std::map<std::string, OfSample> m_samples;
    std::uint64_t m_bytes = 0;
};

/// A result shares the memory of its whole session, so what is kept for long is copied with this.
Tensor detached(const Tensor& tensor);

} // namespace quantscope

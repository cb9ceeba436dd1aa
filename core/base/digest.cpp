#include "core/base/digest.h"

#include <fmt/format.h>
#define XXH_STATIC_LINKING_ONLY
#include <xxhash.h>

namespace quantscope {

struct Digest::State {
    XXH3_state_t hash;
};

Digest::Digest() : m_state(std::make_shared<State>())
{
    XXH3_128bits_reset(&m_state->hash);
}

Digest& Digest::add(std::string_view bytes)
{
    const std::uint64_t length = bytes.size();
    XXH3_128bits_update(&m_state->hash, &length, sizeof length);
    XXH3_128bits_update(&m_state->hash, bytes.data(), bytes.size());
    return *this;
}

std::string Digest::text() const
{
    const XXH128_hash_t hash = XXH3_128bits_digest(&m_state->hash);
    return fmt::format("{:016x}{:016x}", hash.high64, hash.low64);
}

} // namespace quantscope

#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace quantscope {

/// Names some content in 32 hexadecimal digits, by XXH3. It tells accidents apart, and is no defence against forgery.
class Digest {
public:
    Digest();

    /// With its length, so that "ab", "c" differs from "a", "bc".
    Digest& add(std::string_view bytes);

    template <class Number>
        requires std::is_arithmetic_v<Number> || std::is_enum_v<Number>
    Digest& add(Number number)
    {
        return add({reinterpret_cast<const char*>(&number), sizeof number});
    }

    template <class Item>
    Digest& add(const std::vector<Item>& items)
    {
        if constexpr (std::is_arithmetic_v<Item>)
            return add({reinterpret_cast<const char*>(items.data()), items.size() * sizeof(Item)});
        for (const Item& item : items)
            add(item);
        return add(std::uint64_t{items.size()});
    }

    std::string text() const;

private:
    struct State;
    std::shared_ptr<State> m_state;
};

template <class... Parts>
std::string digestOfAll(const Parts&... parts)
{
    Digest digest;
    (digest.add(parts), ...);
    return digest.text();
}

/// Changes with every change to the engine's sources or its built-in targets.
std::string_view engineDigest();

} // namespace quantscope

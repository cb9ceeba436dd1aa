#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

namespace quantscope {

/// An index that fits only one kind of thing. A default Id refers to nothing and tests false.
template <class Tag>
class Id {
public:
    constexpr Id() = default;
    constexpr explicit Id(std::size_t index) : m_index(static_cast<std::uint32_t>(index)) {}

    constexpr std::size_t index() const { return m_index; }
    constexpr explicit operator bool() const { return m_index != none; }
    constexpr auto operator<=>(const Id&) const = default;

private:
    static constexpr std::uint32_t none = std::numeric_limits<std::uint32_t>::max();
    std::uint32_t m_index = none;
};

/// The ids from 0 up to a count, for range-based loops.
template <class Key>
struct IdRange {
    struct Iterator {
        std::size_t index;
        Key operator*() const { return Key(index); }
        void operator++() { ++index; }
        bool operator==(const Iterator&) const = default;
    };

    std::size_t count;
    Iterator begin() const { return {0}; }
    Iterator end() const { return {count}; }
};

/// A vector that is indexed by one kind of Id.
template <class Key, class T>
class IdVector {
public:
    IdVector() = default;
    explicit IdVector(std::size_t count, const T& value = {}) : m_items(count, value) {}

    decltype(auto) operator[](Key key) { return m_items[key.index()]; }
    decltype(auto) operator[](Key key) const { return m_items[key.index()]; }

    Key add(T item)
    {
        m_items.push_back(std::move(item));
        return Key(m_items.size() - 1);
    }

    std::size_t size() const { return m_items.size(); }
    IdRange<Key> ids() const { return {m_items.size()}; }
    auto begin() { return m_items.begin(); }
    auto end() { return m_items.end(); }
    auto begin() const { return m_items.begin(); }
    auto end() const { return m_items.end(); }

private:
    std::vector<T> m_items;
};

} // namespace quantscope

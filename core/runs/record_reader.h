#pragma once

#include "core/base/binary.h"
#include "core/runs/record_checks.h"
#include "core/runs/stored_members.h"

#include <cstring>

namespace quantscope {

/// Reads what RecordWriter wrote. It fails with an Error on all that no writer would have written.
class RecordReader {
public:
    /// `bytes` has to outlive it. Paths are relative to `folder`.
    RecordReader(std::string_view bytes, BinaryFormat format, Path folder);

    template <class Value>
    void read(Value& value)
    {
        if constexpr (StoredRecord<Value>)
            readMembers(value);
        else if constexpr (std::is_floating_point_v<Value>)
            value = static_cast<Value>(m_file.real());
        else if constexpr (std::is_enum_v<Value>)
            value = static_cast<Value>(m_file.integerBelow(mostEnumerators));
        else
            value = static_cast<Value>(m_file.integer());
    }

    template <class Value>
    void read(std::optional<Value>& value)
    {
        if (m_file.flag())
            value = next<Value>();
    }

    template <class First, class Second>
    void read(std::pair<First, Second>& pair)
    {
        read(pair.first);
        read(pair.second);
    }

    template <class Item>
    void read(std::vector<Item>& items)
    {
        if constexpr (std::is_arithmetic_v<Item>) {
            const std::string bytes = m_file.text();
            items.resize(bytes.size() / sizeof(Item));
            if (!items.empty())
                std::memcpy(items.data(), bytes.data(), items.size() * sizeof(Item));
        } else {
            m_file.each([&] { items.push_back(next<Item>()); });
        }
    }

    template <class Key, class Value>
    void read(std::map<Key, Value>& map)
    {
        m_file.each([&] { map.insert(next<std::pair<Key, Value>>()); });
    }

    template <class Item>
    void read(std::set<Item>& items)
    {
        m_file.each([&] { items.insert(next<Item>()); });
    }

    template <class Tag>
    void read(Id<Tag>& id)
    {
        const std::uint64_t number = m_file.integerBelow(std::numeric_limits<std::uint32_t>::max());
        id = number == 0 ? Id<Tag>() : Id<Tag>(number - 1);
    }

    void read(std::string& text) { text = m_file.text(); }
    void read(Message& message) { message = Message::read(m_file); }
    void read(Code& code);
    void read(Path& path);
    void read(std::chrono::system_clock::time_point& date);
    void read(Recipe& recipe);
    void read(DataChoice& data);
    void read(Picture& picture);
    void read(Distribution& distribution);
    void read(std::vector<Range>& channels);
    void read(std::shared_ptr<const Analysis>& analysis);
    void read(std::shared_ptr<const ErrorShares>& shares);

    template <class Value>
    Value next()
    {
        spend(sizeof(Value));
        Value value{};
        read(value);
        return value;
    }

    bool isAtEnd() const { return m_file.isAtEnd(); }

private:
    static constexpr std::uint64_t mostEnumerators = 128;

    template <class Record>
    void readMembers(Record& record)
    {
        std::uint64_t left = m_file.integer();
        if (left > std::tuple_size_v<decltype(storedMembers<Record>)>)
            throw Error("it was written by a newer version of Quantscope");
        const auto readIfStored = [&](auto& member) {
            if (left > 0) {
                --left;
                read(member);
            }
        };
        std::apply([&](auto... member) { (readIfStored(record.*member), ...); }, storedMembers<Record>);
        if constexpr (requires { checkAndComplete(record); })
            checkAndComplete(record);
    }

    /// One byte of a file can stand for a whole struct or picture, so the memory that reading takes is limited.
    void spend(std::size_t bytes);

    BinaryReader m_file;
    Path m_folder;
    std::size_t m_memoryLeft;
    std::vector<Picture> m_pictures;
};

} // namespace quantscope

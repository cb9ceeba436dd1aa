#pragma once

#include "core/base/binary.h"
#include "core/runs/stored_members.h"

#include <ranges>

namespace quantscope {

/// Writes the structs of stored_members.h, and all that they hold. RecordReader is its mirror.
class RecordWriter {
public:
    /// Paths are written relative to `folder`.
    RecordWriter(BinaryFormat format, Path folder) : m_file(format), m_folder(std::move(folder)) {}

    template <class Value>
    void write(const Value& value)
    {
        if constexpr (StoredRecord<Value>)
            writeMembers(value);
        else if constexpr (std::is_floating_point_v<Value>)
            m_file.real(value);
        else if constexpr (std::ranges::sized_range<Value>)
            m_file.each(value, [this](const auto& item) { this->write(item); });
        else
            m_file.integer(static_cast<std::uint64_t>(value));
    }

    template <class Value>
    void write(const std::optional<Value>& value)
    {
        m_file.flag(value.has_value());
        if (value)
            write(*value);
    }

    template <class First, class Second>
    void write(const std::pair<First, Second>& pair)
    {
        write(pair.first);
        write(pair.second);
    }

    template <class Number>
        requires std::is_arithmetic_v<Number>
    void write(const std::vector<Number>& numbers)
    {
        writeBytes({reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)});
    }

    template <class Tag>
    void write(const Id<Tag>& id)
    {
        m_file.integer(id ? id.index() + 1 : 0);
    }

    void write(const std::string& text) { writeBytes(text); }
    void write(const Message& message) { message.write(m_file); }
    void write(const Code& code) { writeBytes(code.name); }
    void write(const Path& path);
    void write(const std::chrono::system_clock::time_point& date);
    void write(const Recipe& recipe);
    void write(const DataChoice& data);
    /// Runs on the same samples show the same photos, so each picture is written once and then referred to.
    void write(const Picture& picture);
    /// These two are only drawn, and most of a run's size, so they are written as float32.
    void write(const Distribution& distribution);
    void write(const std::vector<Range>& channels);
    /// Without any compared graph.
    void write(const std::shared_ptr<const Analysis>& analysis);
    void write(const std::shared_ptr<const ErrorShares>& shares);

    /// Of the texts and arrays so far, which are nearly all of a file.
    std::size_t bytes() const { return m_bytes; }
    std::string finish() && { return std::move(m_file).finish(); }

private:
    template <class Record>
    void writeMembers(const Record& record)
    {
        static_assert(areAllMembers(storedMembers<Record>),
                      "Add the struct's new member to core/runs/stored_members.h");
        m_file.integer(std::tuple_size_v<decltype(storedMembers<Record>)>);
        std::apply([&](auto... member) { (write(record.*member), ...); }, storedMembers<Record>);
    }

    void writeBytes(std::string_view contents);

    BinaryWriter m_file;
    Path m_folder;
    std::size_t m_bytes = 0;
    /// By digest: its number among the pictures.
    std::map<std::string, std::size_t> m_pictures;
};

} // namespace quantscope

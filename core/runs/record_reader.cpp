#include "core/runs/record_reader.h"

#include "core/explain/error_shares.h"
#include "core/settings/data_fields.h"

#include <mutex>

namespace quantscope {
namespace {

/// A hundred runs may show each picture twice.
constexpr std::size_t mostGrowth = 400;
constexpr std::size_t mostMemory = 2'000'000'000;

/// A code only points to its name, so those from files are kept until the program ends. There are few different ones.
std::string_view lastingName(const std::string& name)
{
    static std::mutex lock;
    static std::set<std::string> names;
    const std::scoped_lock locked(lock);
    return *names.insert(name).first;
}

} // namespace

RecordReader::RecordReader(std::string_view bytes, BinaryFormat format, Path folder)
    : m_file(bytes, format), m_folder(std::move(folder)), m_memoryLeft(std::min(mostGrowth * bytes.size(), mostMemory))
{
}

void RecordReader::spend(std::size_t bytes)
{
    BinaryReader::require(bytes <= m_memoryLeft);
    m_memoryLeft -= bytes;
}

void RecordReader::read(Code& code)
{
    code.name = lastingName(m_file.text());
}

void RecordReader::read(Path& path)
{
    const std::string text = m_file.text();
    path = text.empty() ? Path() : pathFromFile(text, m_folder);
}

void RecordReader::read(std::chrono::system_clock::time_point& date)
{
    using Clock = std::chrono::system_clock;
    constexpr auto latest = std::chrono::duration_cast<std::chrono::milliseconds>(Clock::duration::max());
    const std::chrono::milliseconds sinceEpoch(m_file.signedInteger());
    date = Clock::time_point(std::clamp(sinceEpoch, std::chrono::milliseconds(), latest));
}

void RecordReader::read(Recipe& recipe)
{
    recipe = readRecipe(JsonReader::parse(m_file.text()), m_folder);
}

void RecordReader::read(DataChoice& data)
{
    data = readDataChoice(JsonReader::parse(m_file.text()), m_folder);
}

void RecordReader::read(Picture& picture)
{
    const std::uint64_t number = m_file.integerBelow(m_pictures.size() + 1);
    if (number == m_pictures.size())
        readMembers(m_pictures.emplace_back());
    spend(m_pictures[number].rgb.size());
    picture = m_pictures[number];
}

void RecordReader::read(Distribution& distribution)
{
    read(distribution.range);
    const auto counts = next<std::vector<float>>();
    distribution.counts.assign(counts.begin(), counts.end());
}

void RecordReader::read(std::vector<Range>& channels)
{
    const auto ends = next<std::vector<float>>();
    channels.reserve(ends.size() / 2);
    for (std::size_t low = 0; low + 1 < ends.size(); low += 2)
        channels.push_back({ends[low], ends[low + 1]});
}

void RecordReader::read(std::shared_ptr<const Analysis>& analysis)
{
    const auto stored = std::make_shared<Analysis>();
    read(stored->verdict);
    read(stored->tensors);
    read(stored->constants);
    analysis = stored;
}

void RecordReader::read(std::shared_ptr<const ErrorShares>& shares)
{
    const std::string text = m_file.text();
    try {
        shares = text.empty() ? nullptr : std::make_shared<const ErrorShares>(readErrorShares(JsonReader::parse(text)));
    } catch (const Error&) {
        // JSON cannot hold a figure that is not finite. That is not worth the runs, since shares can be measured again.
        shares = nullptr;
    }
}

} // namespace quantscope

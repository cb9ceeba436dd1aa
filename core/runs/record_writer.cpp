#include "core/runs/record_writer.h"

#include "core/base/digest.h"
#include "core/explain/error_shares.h"
#include "core/settings/data_fields.h"

#include <nlohmann/json.hpp>

namespace quantscope {

void RecordWriter::writeBytes(std::string_view contents)
{
    m_file.text(contents);
    m_bytes += contents.size();
}

void RecordWriter::write(const Path& path)
{
    writeBytes(path.empty() ? std::string() : pathForFile(path, m_folder));
}

void RecordWriter::write(const std::chrono::system_clock::time_point& date)
{
    m_file.signedInteger(std::chrono::duration_cast<std::chrono::milliseconds>(date.time_since_epoch()).count());
}

void RecordWriter::write(const Recipe& recipe)
{
    writeBytes(formatJson(toJson(recipe, m_folder)));
}

void RecordWriter::write(const DataChoice& data)
{
    writeBytes(formatJson(toJson(data, m_folder)));
}

void RecordWriter::write(const Picture& picture)
{
    const auto [known, isNew] = m_pictures.emplace(digestOfAll(picture.width, picture.rgb), m_pictures.size());
    m_file.integer(known->second);
    if (isNew)
        writeMembers(picture);
}

void RecordWriter::write(const Distribution& distribution)
{
    std::vector<float> counts;
    counts.reserve(distribution.counts.size());
    for (const double count : distribution.counts)
        counts.push_back(static_cast<float>(count));
    write(distribution.range);
    write(counts);
}

void RecordWriter::write(const std::vector<Range>& channels)
{
    std::vector<float> ends;
    ends.reserve(2 * channels.size());
    for (const Range& channel : channels)
        ends.insert(ends.end(), {static_cast<float>(channel.low), static_cast<float>(channel.high)});
    write(ends);
}

void RecordWriter::write(const std::shared_ptr<const Analysis>& analysis)
{
    write(analysis->verdict);
    write(analysis->tensors);
    write(analysis->constants);
}

void RecordWriter::write(const std::shared_ptr<const ErrorShares>& shares)
{
    writeBytes(shares ? formatJson(toJson(*shares)) : std::string());
}

} // namespace quantscope

#include "core/samples/byte_source.h"

#include "core/base/error.h"
#include "core/base/limits.h"

#include <zip.h>

#include <algorithm>

namespace quantscope {
namespace {

class PlainFile : public ByteSource {
public:
    explicit PlainFile(const Path& path) : m_path(path), m_size(fileSize(path)) {}

    std::uint64_t size() const override { return m_size; }
    std::string read(std::uint64_t offset, std::uint64_t length) override
    {
        return readFilePart(m_path, offset, length);
    }

private:
    Path m_path;
    std::uint64_t m_size;
};

class ZipMember : public ByteSource {
public:
    ZipMember(std::shared_ptr<zip_t> archive, const zip_stat_t& stat)
        : m_archive(std::move(archive)), m_index(stat.index), m_size(stat.size)
    {
    }

    std::uint64_t size() const override { return m_size; }

    std::string read(std::uint64_t offset, std::uint64_t length) override
    {
        if (offset > m_size || length > m_size - offset)
            throw Error("the array is cut short");
        if (!m_file || offset < m_position) {
            m_file.reset(zip_fopen_index(m_archive.get(), m_index, 0));
            m_position = 0;
            if (!m_file)
                throw Error("the archive cannot be unpacked: {}", zip_strerror(m_archive.get()));
        }
        while (m_position < offset)
            readNext(std::min<std::uint64_t>(offset - m_position, 1U << 20U));
        std::string bytes = readNext(length);
        // libzip compares the checksum only when it is asked for more than there is.
        if (char beyond = 0; m_position == m_size && zip_fread(m_file.get(), &beyond, 1) < 0)
            throw Error("the archive is damaged: {}", zip_file_strerror(m_file.get()));
        return bytes;
    }

private:
    std::string readNext(std::uint64_t length)
    {
        std::string bytes(length, '\0');
        if (std::cmp_not_equal(zip_fread(m_file.get(), bytes.data(), length), length))
            throw Error("the archive is damaged: {}", zip_file_strerror(m_file.get()));
        m_position += length;
        return bytes;
    }

    std::shared_ptr<zip_t> m_archive;
    std::uint64_t m_index;
    std::uint64_t m_size;
    std::unique_ptr<zip_file_t, decltype(&zip_fclose)> m_file{nullptr, zip_fclose};
    std::uint64_t m_position = 0;
};

} // namespace

std::unique_ptr<ByteSource> openPlainFile(const Path& path)
{
    return std::make_unique<PlainFile>(path);
}

std::vector<ArchiveMember> openZipArchive(const Path& path)
{
    const std::uint64_t size = fileSize(path);
    if (size == 0)
        throw Error("the file is empty");
    int code = 0;
    zip_t* opened = zip_open(toUtf8(path).c_str(), ZIP_RDONLY, &code);
    if (opened == nullptr)
        throw Error("{}", code == ZIP_ER_OPEN ? phrase("the file cannot be opened")
                                              : phrase("this is not an .npz archive, or it is cut short"));
    const std::shared_ptr<zip_t> archive(opened, zip_discard);
    std::vector<ArchiveMember> members;
    for (zip_int64_t index = 0; index < zip_get_num_entries(opened, 0); ++index) {
        zip_stat_t stat;
        if (zip_stat_index(opened, index, 0, &stat) != 0)
            throw Error("the archive is damaged: {}", zip_strerror(opened));
        if (stat.size / limits::unpackingRatio > std::min(stat.comp_size, size))
            throw Error("'{}' claims to unpack to over {} times its size, which no .npz archive does", stat.name,
                        limits::unpackingRatio);
        members.push_back({stat.name, std::make_unique<ZipMember>(archive, stat)});
    }
    return members;
}

} // namespace quantscope

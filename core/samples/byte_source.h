#pragma once

#include "core/base/files.h"

#include <memory>

namespace quantscope {

/// A file, or one member of a zip archive. Fails with the cause alone.
class ByteSource {
public:
    virtual ~ByteSource() = default;

    virtual std::uint64_t size() const = 0;

    /// Reading in order is fastest, since a compressed member has to be unpacked from its start.
    virtual std::string read(std::uint64_t offset, std::uint64_t length) = 0;
};

std::unique_ptr<ByteSource> openPlainFile(const Path& path);

struct ArchiveMember {
    std::string name;
    std::unique_ptr<ByteSource> bytes;
};

std::vector<ArchiveMember> openZipArchive(const Path& path);

} // namespace quantscope

#include "batch/files/read_file.hpp"

#include <libdeflate.h>
#include <unistd.h>

#include "batch/files/packing.hpp"

namespace gridrun {

Content read_whole(const File& file, ReadBuffer& buffer) {
  switch (file.kind) {
    case File::Kind::kInFolder:
    case File::Kind::kNamed:
    case File::Kind::kNamedPipe:
      return buffer.read_file(file.descriptor, file.path.data() + file.offset, file.kind == File::Kind::kInFolder);
    case File::Kind::kStandardInput: return buffer.read_stream(STDIN_FILENO);
    case File::Kind::kInArchive: return read_packed(file.descriptor, file.offset, file.size, file.packing, buffer);
    case File::Kind::kLink: return {{}, message("file.link")};
    case File::Kind::kArchive:
    case File::Kind::kSkipped:
    case File::Kind::kIgnored: return {{}, message("file.not-regular")};
    case File::Kind::kBroken:
    case File::Kind::kBrokenFolder: break;
  }
  return {{}, *file.fault};
}

std::uint32_t checksum_of(const File& file, const Content& content) {
  return content.fault.empty() ? libdeflate_crc32(0, content.bytes.data(), content.bytes.size()) : file.packing.crc;
}

Content read_start(const File& file, ReadBuffer& buffer) {
  if (file.kind == File::Kind::kInFolder || file.kind == File::Kind::kNamed)
    return buffer.read_start(file.descriptor, file.path.data() + file.offset);
  if (file.kind == File::Kind::kInArchive && file.packing.method == Packing::Method::kUnpacked)
    return buffer.read_range(file.descriptor, file.offset, std::min<std::size_t>(file.size, kStartBytes));
  Content whole = read_whole(file, buffer);
  whole.bytes = whole.bytes.substr(0, kStartBytes);
  return whole;
}

}  // namespace gridrun

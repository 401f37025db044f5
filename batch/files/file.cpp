#include "batch/files/file.hpp"

#include <unistd.h>

#include "core/text/encoding.hpp"

namespace gridrun {

Content File::read(ReadBuffer& buffer) const {
  switch (kind) {
    case Kind::kInFolder:
    case Kind::kNamed:
    case Kind::kNamedPipe: return buffer.read_file(descriptor, path.data() + offset, kind == Kind::kInFolder);
    case Kind::kStandardInput: return buffer.read_stream(STDIN_FILENO);
    case Kind::kInArchive: return read_packed(descriptor, offset, size, packing, buffer);
    case Kind::kLink: return {{}, message("file.link")};
    case Kind::kArchive:
    case Kind::kSkipped:
    case Kind::kIgnored: return {{}, message("file.not-regular")};
    case Kind::kBroken:
    case Kind::kBrokenFolder: break;
  }
  return {{}, *fault};
}

Content File::read_start(ReadBuffer& buffer) const {
  if (kind == Kind::kInFolder || kind == Kind::kNamed) return buffer.read_start(descriptor, path.data() + offset);
  if (kind == Kind::kInArchive && packing.method == Packing::Method::kUnpacked)
    return buffer.read_range(descriptor, offset, std::min<std::size_t>(size, ReadBuffer::kStartBytes));
  Content whole = read(buffer);
  whole.bytes = whole.bytes.substr(0, ReadBuffer::kStartBytes);
  return whole;
}

std::string File::display_path() const { return display_name(path); }

}  // namespace gridrun

#include "batch/intake/file.hpp"

#include <unistd.h>

#include "core/text/encoding.hpp"

namespace gridrun {

Content File::read(ReadBuffer& buffer) const {
  switch (kind) {
    case Kind::kInFolder:
    case Kind::kNamed: return buffer.read_file(descriptor, path.data() + offset, kind == Kind::kInFolder);
    case Kind::kStandardInput: return buffer.read_stream(STDIN_FILENO);
    case Kind::kUnpacked: return buffer.read_range(descriptor, offset, size);
    case Kind::kIgnored: return {{}, message("file.not-regular")};
    case Kind::kBroken:
    case Kind::kBrokenFolder: break;
  }
  return {{}, *fault};
}

std::string File::display_path() const { return display_name(path); }

}  // namespace gridrun

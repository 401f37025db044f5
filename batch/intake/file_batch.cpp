#include "batch/intake/file_batch.hpp"

#include <algorithm>

namespace gridrun {
namespace {

ReadBuffer& buffer_of_thread() {
  thread_local ReadBuffer buffer;
  return buffer;
}

}  // namespace

FileBatch::FileBatch(std::span<const File* const> files) {
  // For fewer, setting up io_uring costs more than it saves.
  constexpr std::size_t kFewestFiles = 8;
  if (files.size() < kFewestFiles) return;

  files_.reserve(files.size());
  requests_.reserve(files.size());
  for (const File* file : files) {
    if (file->kind != File::Kind::kInFolder || files_.size() == ReadRing::kMostFiles) continue;
    files_.push_back(file);
    requests_.push_back({file->descriptor, file->path.data() + file->offset});
  }
  if (requests_.empty()) return;
  thread_local ReadRing ring;
  ring.read(requests_);
}

Content FileBatch::read(const File& file) {
  const std::string_view bytes = read_already(file);
  return bytes.empty() ? file.read(buffer_of_thread()) : Content{bytes};
}

Content FileBatch::read_start(const File& file) {
  const std::string_view bytes = read_already(file);
  return bytes.empty() ? file.read_start(buffer_of_thread()) : Content{bytes};
}

std::string_view FileBatch::read_already(const File& file) {
  const auto found = std::find(files_.begin() + static_cast<std::ptrdiff_t>(next_), files_.end(), &file);
  if (found == files_.end()) return {};
  next_ = found - files_.begin();
  return requests_[next_].bytes;
}

}  // namespace gridrun

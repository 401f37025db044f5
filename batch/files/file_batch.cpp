#include "batch/files/file_batch.hpp"

#include <algorithm>

namespace gridrun {
namespace {

ReadBuffer& buffer_of_thread() {
  thread_local ReadBuffer buffer;
  return buffer;
}

}  // namespace

Content FileBatch::read(const File& file) {
  const std::string_view bytes = read_already(file);
  return bytes.empty() ? read_whole(file, buffer_of_thread()) : Content{bytes};
}

Content FileBatch::read_start(const File& file) {
  const std::string_view bytes = read_already(file);
  return bytes.empty() ? gridrun::read_start(file, buffer_of_thread()) : Content{bytes};
}

std::string_view FileBatch::read_already(const File& file) {
  // For fewer, setting up io_uring costs more than it saves.
  constexpr std::size_t kFewestFiles = 8;
  if (files_.size() < kFewestFiles || file.kind != File::Kind::kInFolder) return {};
  const auto found = std::find(files_.begin() + static_cast<std::ptrdiff_t>(next_), files_.end(), &file);
  if (found == files_.end()) return {};
  next_ = found - files_.begin();
  if (next_ >= first_read_ + requests_.size()) read_ahead();
  return requests_[next_ - first_read_].bytes;
}

void FileBatch::read_ahead() {
  first_read_ = next_;
  requests_.clear();
  for (const File* file : files_.subspan(next_)) {
    if (file->kind != File::Kind::kInFolder || requests_.size() == ReadRing::kMostFiles) break;
    requests_.push_back({file->descriptor, file->path.data() + file->offset});
  }
  thread_local ReadRing ring;
  ring.read(requests_);
}

}  // namespace gridrun

#include "batch/run/files/file_store.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include "batch/system/failure.hpp"

namespace gridrun {

std::string_view FileStore::keep(std::initializer_list<std::string_view> pieces) { return copy_into(*names_, pieces); }

bool FileStore::keep_open(Descriptor& descriptor) {
  constexpr std::size_t kMostOpen = 64;
  if (open_.size() == kMostOpen) return false;
  open_.push_back(std::move(descriptor));
  return true;
}

ByteRange FileStore::end() {
  if (!unpacked_) unpacked_ = Descriptor(memfd_create("gridrun-unpacked", MFD_CLOEXEC));
  if (!unpacked_) throw Failure("archive.no-memory", describe_errno());
  return {unpacked_.get(), size()};
}

void FileStore::append(std::string_view bytes) {
  constexpr std::size_t kMostUnwritten = std::size_t{128} << 10;
  if (unwritten_.size() + bytes.size() > kMostUnwritten) flush();
  if (bytes.size() > kMostUnwritten) return write(bytes);
  unwritten_ += bytes;
}

void FileStore::flush() {
  write(unwritten_);
  unwritten_.clear();
}

void FileStore::write(std::string_view bytes) {
  if (!bytes.empty() && pwrite(end().descriptor, bytes.data(), bytes.size(), written_) != std::ssize(bytes))
    throw Failure("archive.no-memory", describe_errno());
  written_ += std::ssize(bytes);
}

void FileStore::truncate(std::int64_t size) {
  flush();
  if (size < written_ && ftruncate(unpacked_.get(), size) != 0) throw Failure("archive.no-memory", describe_errno());
  written_ = size;
}

}  // namespace gridrun

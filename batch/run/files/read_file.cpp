#include "batch/run/files/read_file.hpp"

#include <libdeflate.h>
#include <unistd.h>

#include <algorithm>
#include <memory>

namespace gridrun {

namespace {

std::int64_t stored_size(const File& entry) {
  return entry.packing.method == Packing::Method::kUnpacked ? entry.size : entry.packing.size;
}

/// An entry of a zip stays packed until it is read, so that each thread inflates its own.
Content unpacked(const File& entry, std::string_view stored, ReadBuffer& buffer) {
  constexpr std::size_t kFixedBytes = 30;  // of the local header
  thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  if (entry.size > buffer.limit()) return {{}, describe_oversize(buffer.limit())};
  if (entry.packing.method == Packing::Method::kUnpacked) return {stored};
  if (stored.size() < kFixedBytes || !stored.starts_with(kZipEntrySignature)) return {{}, message("archive.bad-data")};
  stored.remove_prefix(std::min(kFixedBytes + zip_number(stored, 26, 2) + zip_number(stored, 28, 2), stored.size()));

  char* const bytes = buffer.room_for(entry.size);
  if (entry.packing.method == Packing::Method::kStored) {
    if (stored.copy(bytes, entry.size) < entry.size) return {{}, message("archive.wrong-size")};
  } else if (entry.size > 0) {
    const auto result =
        libdeflate_deflate_decompress(decompressor.get(), stored.data(), stored.size(), bytes, entry.size, nullptr);
    if (result != LIBDEFLATE_SUCCESS)
      return {{}, message(result == LIBDEFLATE_BAD_DATA ? "archive.bad-data" : "archive.wrong-size")};
  }
  if (libdeflate_crc32(0, bytes, entry.size) != entry.packing.crc) return {{}, message("archive.bad-crc")};
  return {{bytes, entry.size}};
}

Content read_entry(const File& entry, ReadBuffer& buffer) {
  thread_local ReadBuffer packed(SIZE_MAX);
  if (entry.packing.method == Packing::Method::kUnpacked || entry.size > buffer.limit())
    return buffer.read_range(entry.descriptor, entry.offset, entry.size);
  Content stored = packed.read_range(entry.descriptor, entry.offset, entry.packing.size);
  return stored.fault.empty() ? unpacked(entry, stored.bytes, buffer) : stored;
}

}  // namespace

Content read_whole(const File& file, ReadBuffer& buffer) {
  switch (file.kind) {
    case File::Kind::kInFolder:
    case File::Kind::kNamed:
    case File::Kind::kNamedPipe:
      return buffer.read_file(file.descriptor, file.path.data() + file.offset, file.kind == File::Kind::kInFolder);
    case File::Kind::kStandardInput: return buffer.read_stream(STDIN_FILENO);
    case File::Kind::kInArchive: return read_entry(file, buffer);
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

Content FileBatch::read(const File& file) {
  const std::string_view bytes = read_already(file);
  if (bytes.empty()) return read_whole(file, buffer());
  return file.kind == File::Kind::kInArchive ? unpacked(file, bytes, buffer()) : Content{bytes};
}

Content FileBatch::read_start(const File& file) {
  const std::string_view bytes = file.kind == File::Kind::kInFolder ? read_already(file) : "";
  return bytes.empty() ? gridrun::read_start(file, buffer()) : Content{bytes};
}

ReadBuffer& FileBatch::buffer() const {
  thread_local ReadBuffer small(kStartBytes);
  thread_local ReadBuffer any;
  return only_small_ ? small : any;
}

std::string_view FileBatch::read_already(const File& file) {
  // For fewer, setting up io_uring costs more than it saves.
  constexpr std::size_t kFewestFiles = 8;
  if (files_.size() < kFewestFiles || (file.kind != File::Kind::kInFolder && file.kind != File::Kind::kInArchive))
    return {};
  const auto found = std::find(files_.begin() + static_cast<std::ptrdiff_t>(next_), files_.end(), &file);
  if (found == files_.end()) return {};
  next_ = found - files_.begin();
  if (next_ >= first_read_ + requests_.size()) read_ahead();
  return requests_[next_ - first_read_].bytes;
}

/// Files in a folder go through io_uring, and entries that follow one another in an archive are one range of it.
void FileBatch::read_ahead() {
  constexpr std::int64_t kLongestRange = std::int64_t{64} << 10;
  const File& first = *files_[next_];
  const bool in_archive = first.kind == File::Kind::kInArchive;
  first_read_ = next_;
  requests_.clear();
  std::int64_t size = 0;
  for (const File* file : files_.subspan(next_)) {
    if (file->kind != first.kind || requests_.size() == ReadRing::kMostFiles) break;
    const std::int64_t end = file->offset + stored_size(*file) - first.offset;
    if (in_archive && (file->descriptor != first.descriptor || file->offset < first.offset || end > kLongestRange))
      break;
    requests_.push_back({file->descriptor, in_archive ? nullptr : file->path.data() + file->offset});
    size = std::max(size, end);
  }
  if (!in_archive) {
    thread_local ReadRing ring;
    return ring.read(requests_);
  }
  thread_local ReadBuffer range;
  const std::string_view bytes = range.read_range(first.descriptor, first.offset, size).bytes;
  for (std::size_t i = 0; i < requests_.size() && !bytes.empty(); ++i)
    requests_[i].bytes = bytes.substr(files_[next_ + i]->offset - first.offset, stored_size(*files_[next_ + i]));
  requests_.resize(std::max<std::size_t>(requests_.size(), 1));
}

}  // namespace gridrun

#include "batch/run/files/zip_directory.hpp"

#include <minizip/unzip.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <memory>
#include <optional>
#include <utility>

#include "batch/run/files/read_file.hpp"
#include "batch/system/read_buffer.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kDirectorySignature = "PK\1\2";
constexpr std::size_t kFixedBytes = 46;  // of a record
constexpr std::int64_t kLongestRecord = kFixedBytes + 3 * UINT16_MAX;

/// Some of a file, as minizip reads one.
struct ZipStream {
  static ZipStream& of(void* self) { return *static_cast<ZipStream*>(self); }

  uLong read(void* bytes, uLong size) {
    const auto wanted = std::clamp<std::int64_t>(range.size - position, 0, static_cast<std::int64_t>(size));
    const ssize_t got =
        position < 0 ? 0 : std::max<ssize_t>(pread(range.descriptor, bytes, wanted, range.offset + position), 0);
    position += got;
    return got;
  }

  /// minizip passes a step backwards as a number that has wrapped round.
  long seek(ZPOS64_T offset, int origin) {
    const std::int64_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                              : origin == ZLIB_FILEFUNC_SEEK_CUR ? position
                                                                 : range.size;
    position = static_cast<std::int64_t>(offset + base);
    return position < 0 || position > range.size ? -1 : 0;
  }

  bool has_at(std::int64_t offset, std::string_view signature) {
    std::string found(signature.size(), '\0');
    return seek(offset, ZLIB_FILEFUNC_SEEK_SET) == 0 && read(found.data(), found.size()) > 0 && found == signature;
  }

  unzFile open() {
    zlib_filefunc64_def functions{
        [](void* self, const void* /*name*/, int /*mode*/) { return self; },
        [](void* self, void* /*stream*/, void* bytes, uLong size) { return of(self).read(bytes, size); },
        nullptr,
        [](void* self, void* /*stream*/) { return static_cast<ZPOS64_T>(of(self).position); },
        [](void* self, void* /*stream*/, ZPOS64_T offset, int origin) { return of(self).seek(offset, origin); },
        [](void* /*self*/, void* /*stream*/) { return 0; },
        [](void* /*self*/, void* /*stream*/) { return 1; },  // a short read is always an error
        this};
    return unzOpen2_64("", &functions);
  }

  ByteRange range;
  std::int64_t position = 0;
};

/// Each field is an id and a size, of two bytes each, and then so many bytes.
std::string_view extra_field(std::string_view extra, std::int64_t id) {
  for (; extra.size() >= 4; extra.remove_prefix(std::min<std::size_t>(4 + zip_number(extra, 2, 2), extra.size()))) {
    if (zip_number(extra, 0, 2) == id) return extra.substr(4, zip_number(extra, 2, 2));
  }
  return {};
}

ArchiveHeader::Type entry_type(std::string_view record, std::string_view name) {
  constexpr int kUnix = 3;
  constexpr int kDosFolder = 0x10;
  const std::int64_t system = zip_number(record, 5, 1);
  const std::int64_t mode = system == kUnix ? zip_number(record, 40, 2) : 0;
  if (name.ends_with('/') || name.ends_with('\\') || S_ISDIR(mode) || (system == 0 && (record[38] & kDosFolder) != 0))
    return ArchiveHeader::Type::kFolder;
  return S_ISLNK(mode) ? ArchiveHeader::Type::kLink : ArchiveHeader::Type::kFile;
}

/// The places are those of section 4.3.12 of the format's APPNOTE. None unless the entry is a plain one.
std::optional<ArchiveHeader> plain_header(std::string_view record) {
  constexpr int kZip64Field = 1;
  constexpr int kUnicodePathField = 0x7075;
  const std::string_view name = record.substr(kFixedBytes, zip_number(record, 28, 2));
  const std::string_view extra = record.substr(kFixedBytes + name.size(), zip_number(record, 30, 2));
  // A number that does not fit is in the zip64 field, in the order in which they are read here.
  std::string_view wide = extra_field(extra, kZip64Field);
  const auto read = [&](std::size_t place) {
    if (zip_number(record, place, 4) != UINT32_MAX || wide.size() < 8) return zip_number(record, place, 4);
    return zip_number(std::exchange(wide, wide.substr(8)), 0, 7);
  };
  const std::int64_t size = read(24);
  const std::int64_t packed = read(20);
  const std::int64_t offset = read(42);
  const std::int64_t method = zip_number(record, 10, 2);
  const bool is_encrypted = (record[8] & 1) != 0;
  // Deflating adds little at worst, so an entry never costs much more to read than it declares.
  const bool is_plain_data = method == Z_DEFLATED ? packed <= size / 4 * 5 + 1024 : method == 0 && packed == size;
  if (is_encrypted || !is_plain_data || size > static_cast<std::int64_t>(kMaxFileBytes) ||
      name.find('\0') != std::string_view::npos || !extra_field(extra, kUnicodePathField).empty())
    return std::nullopt;
  const Packing packing{static_cast<std::uint32_t>(packed), static_cast<std::uint32_t>(zip_number(record, 16, 4)),
                        method == Z_DEFLATED ? Packing::Method::kDeflated : Packing::Method::kStored};
  return ArchiveHeader{name, size, offset, packing, entry_type(record, name)};
}

}  // namespace

ZipDirectory::ZipDirectory(ByteRange archive, std::int64_t most_entries) {
  ZipStream stream{archive};
  // A tar may end in a zip, too.
  const std::unique_ptr<void, decltype(&unzClose)> zip(stream.has_at(0, kZipEntrySignature) ? stream.open() : nullptr,
                                                       unzClose);
  unz_global_info64 info{};
  if (unzGetGlobalInfo64(zip.get(), &info) != UNZ_OK) return;
  // If the directory is not where the end record says, that record belongs to a zip that is stored inside this one.
  const auto start = static_cast<std::int64_t>(unzGetOffset64(zip.get()));
  is_cut_off_ = !stream.has_at(start, kDirectorySignature);
  if (is_cut_off_) return;
  claimed_entries_ = static_cast<std::int64_t>(std::min<ZPOS64_T>(info.number_entry, INT64_MAX));
  if (claimed_entries_ <= most_entries && !read_records(archive, start)) headers_.clear();
}

bool ZipDirectory::read_records(ByteRange archive, std::int64_t start) {
  ReadBuffer buffer;
  std::string_view block;
  headers_.reserve(claimed_entries_);
  // The count may have wrapped round, in a large zip of the old form, so the signatures say where the records end.
  for (std::int64_t at = start; std::ssize(headers_) <= claimed_entries_;) {
    if (std::ssize(block) < std::min(kLongestRecord, archive.size - at))
      block =
          buffer.read_range(archive.descriptor, archive.offset + at, std::min(3 * kLongestRecord, archive.size - at))
              .bytes;
    if (!block.starts_with(kDirectorySignature) || block.size() < kFixedBytes) break;
    const std::size_t size =
        kFixedBytes + zip_number(block, 28, 2) + zip_number(block, 30, 2) + zip_number(block, 32, 2);
    const std::optional<ArchiveHeader> header = size <= block.size() ? plain_header(block) : std::nullopt;
    if (!header || header->offset + header->packing.size >= start) return false;
    headers_.emplace_back(*header).name = copy_into(names_, {header->name});
    block.remove_prefix(size);
    at += static_cast<std::int64_t>(size);
  }
  // An entry's own header is read with its data, so each takes what lies before the next.
  std::vector<std::int64_t> offsets(headers_.size() + 1, start);
  std::ranges::transform(headers_, offsets.begin(), &ArchiveHeader::offset);
  if (!std::ranges::is_sorted(offsets)) std::ranges::sort(offsets);
  for (ArchiveHeader& header : headers_) {
    const std::int64_t next = *std::ranges::upper_bound(offsets, header.offset);
    header.packing.size =
        static_cast<std::uint32_t>(std::min(next - header.offset, header.packing.size + kLongestRecord));
    header.offset += archive.offset;
  }
  return std::ssize(headers_) == claimed_entries_;
}

}  // namespace gridrun

#include "batch/files/zip_directory.hpp"

#include <minizip/unzip.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

#include "core/text/kept_text.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kEntrySignature = "PK\3\4";
constexpr std::string_view kDirectorySignature = "PK\1\2";
constexpr std::int64_t kDirectoryHeaderBytes = 46;

/// minizip reads a byte at a time, by turns from the directory and from the entries. So two blocks are kept.
class BufferedFile {
 public:
  explicit BufferedFile(ByteRange range) : range_(range) {}

  /// Some of the bytes from there on; none at the end, or on an error.
  std::string_view bytes_at(std::int64_t offset) {
    const auto holds = [&](const Block& block) { return offset >= block.start && offset < block.start + block.size; };
    if (!holds(blocks_[last_])) last_ = 1 - last_;
    Block& block = blocks_[last_];
    if (!holds(block)) {
      const auto wanted = std::clamp<std::int64_t>(range_.size - offset, 0, std::ssize(block.bytes));
      block.start = offset;
      block.size = offset < 0 ? 0
                              : std::max<ssize_t>(
                                    pread(range_.descriptor, block.bytes.data(), wanted, range_.offset + offset), 0);
    }
    return std::string_view(block.bytes.data(), block.size).substr(offset - block.start);
  }

  bool has_at(std::int64_t offset, std::string_view signature) {
    std::string found(signature.size(), '\0');
    return seek(offset, ZLIB_FILEFUNC_SEEK_SET) == 0 && read(found.data(), found.size()) == found.size() &&
           found == signature;
  }

  zlib_filefunc64_def functions() {
    return {[](void* self, const void* /*name*/, int /*mode*/) { return self; },
            [](void* self, void* /*stream*/, void* bytes, uLong size) { return of(self).read(bytes, size); },
            nullptr,
            [](void* self, void* /*stream*/) { return static_cast<ZPOS64_T>(of(self).position_); },
            [](void* self, void* /*stream*/, ZPOS64_T offset, int origin) { return of(self).seek(offset, origin); },
            [](void* /*self*/, void* /*stream*/) { return 0; },
            [](void* /*self*/, void* /*stream*/) { return 1; },  // a short read is always an error
            this};
  }

 private:
  struct Block {
    std::int64_t start = 0;
    std::int64_t size = 0;
    std::array<char, std::size_t{16} << 10> bytes;
  };

  static BufferedFile& of(void* self) { return *static_cast<BufferedFile*>(self); }

  uLong read(void* target, uLong size) {
    if (size != 1 || ahead_.empty()) return read_many(static_cast<char*>(target), size);
    *static_cast<char*>(target) = ahead_.front();
    ahead_.remove_prefix(1);
    ++position_;
    return 1;
  }

  [[gnu::noinline]] uLong read_many(char* target, uLong size) {
    uLong done = 0;
    while (done < size && (!ahead_.empty() || !(ahead_ = bytes_at(position_)).empty())) {
      const std::size_t some = ahead_.copy(target + done, size - done);
      ahead_.remove_prefix(some);
      position_ += static_cast<std::int64_t>(some);
      done += some;
    }
    return done;
  }

  long seek(ZPOS64_T offset, int origin) {
    const std::int64_t base = origin == ZLIB_FILEFUNC_SEEK_SET   ? 0
                              : origin == ZLIB_FILEFUNC_SEEK_CUR ? position_
                                                                 : range_.size;
    // minizip passes a step backwards as a number that has wrapped round.
    const auto step = static_cast<std::int64_t>(offset);
    if (step < -base || step > range_.size - base) return -1;
    position_ = base + step;
    ahead_ = {};
    return 0;
  }

  ByteRange range_;
  std::array<Block, 2> blocks_;
  int last_ = 0;
  std::int64_t position_ = 0;
  std::string_view ahead_;  // from the position on; every read of minizip's follows a seek or another read
};

ArchiveHeader::Type entry_type(const unz_file_info64& info, std::string_view name) {
  constexpr uLong kUnix = 3;
  constexpr uLong kDosFolder = 0x10;
  const uLong system = info.version >> 8;
  const uLong mode = system == kUnix ? info.external_fa >> 16 : 0;
  if (name.ends_with('/') || name.ends_with('\\') || S_ISDIR(mode) ||
      (system == 0 && (info.external_fa & kDosFolder) != 0))
    return ArchiveHeader::Type::kFolder;
  return S_ISLNK(mode) ? ArchiveHeader::Type::kLink : ArchiveHeader::Type::kFile;
}

/// One thread's view of a zip.
class Zip {
 public:
  explicit Zip(ByteRange archive) : archive_(archive), file_(archive) {
    zlib_filefunc64_def functions = file_.functions();
    // A tar may end in a zip, too.
    if (file_.has_at(0, kEntrySignature)) zip_ = unzOpen2_64("", &functions);
  }
  Zip(const Zip&) = delete;
  Zip& operator=(const Zip&) = delete;
  ~Zip() { unzClose(zip_); }

  [[nodiscard]] std::int64_t entries() const {
    unz_global_info64 info{};
    return unzGetGlobalInfo64(zip_, &info) == UNZ_OK
               ? static_cast<std::int64_t>(std::min<ZPOS64_T>(info.number_entry, INT64_MAX))
               : 0;
  }

  [[nodiscard]] std::int64_t directory_start() const { return static_cast<std::int64_t>(unzGetOffset64(zip_)); }

  /// Whether its directory is not where its end record says. That record is then the one of a zip stored inside it.
  [[nodiscard]] bool is_cut_off() {
    return zip_ != nullptr && (entries() == 0 || !file_.has_at(directory_start(), kDirectorySignature));
  }

  /// Reads the entries that start from `from` up to `to`. Where the first of them starts is a guess.
  void read(std::int64_t from, std::int64_t to, std::int64_t most_entries, ZipDirectory::Part& part) {
    const std::size_t skipped = file_.bytes_at(from).find(kDirectorySignature);
    if (skipped == std::string_view::npos) return;
    part.end = part.start = from + static_cast<std::int64_t>(skipped);
    while (part.end < to && std::ssize(part.headers) < most_entries && read_entry(part)) continue;
  }

 private:
  bool read_entry(ZipDirectory::Part& part) {
    constexpr std::string_view kUnicodePathField = "up";
    constexpr std::string_view kZip64Field("\1\0", 2);
    unz_file_info64 info{};
    if (unzSetOffset64(zip_, part.end) != UNZ_OK ||
        unzGetCurrentFileInfo64(zip_, &info, name_.data(), name_.size(), extra_.data(), extra_.size(), nullptr, 0) !=
            UNZ_OK)
      return false;
    const std::string_view extra(extra_.data(), std::min(extra_.size(), info.size_file_extra));
    // minizip 1.1 overlooks the zip64 field on 64-bit machines. That field starts with this size.
    if (const std::string_view zip64 = field_of(extra, kZip64Field);
        info.uncompressed_size == UINT32_MAX && zip64.size() == 8)
      std::memcpy(&info.uncompressed_size, zip64.data(), zip64.size());
    const bool plain_name = info.size_filename < name_.size() && std::strlen(name_.data()) == info.size_filename &&
                            info.size_file_extra <= extra_.size() && field_of(extra, kUnicodePathField).empty();
    const bool deflated = info.compression_method == Z_DEFLATED;
    // Deflating adds little at worst, so an entry never costs much more to read than it declares.
    const bool plain_data = (info.flag & 1) == 0 && info.uncompressed_size <= kMaxFileBytes &&
                            (deflated ? info.compressed_size <= info.uncompressed_size / 4 * 5 + 1024
                                      : info.compression_method == 0 && info.compressed_size == info.uncompressed_size);
    if (!plain_name || !plain_data || unzOpenCurrentFile2(zip_, nullptr, nullptr, /*raw=*/1) != UNZ_OK) return false;
    const ZPOS64_T offset = unzGetCurrentFileZStreamPos64(zip_);
    unzCloseCurrentFile(zip_);
    if (offset + info.compressed_size > static_cast<ZPOS64_T>(archive_.size)) return false;

    const std::string_view name = copy_into(part.names, {std::string_view(name_.data(), info.size_filename)});
    part.headers.push_back({name,
                            static_cast<std::int64_t>(info.uncompressed_size),
                            archive_.offset + static_cast<std::int64_t>(offset),
                            {static_cast<std::uint32_t>(info.compressed_size), static_cast<std::uint32_t>(info.crc),
                             deflated ? Packing::Method::kDeflated : Packing::Method::kStored},
                            entry_type(info, name)});
    part.end += kDirectoryHeaderBytes +
                static_cast<std::int64_t>(info.size_filename + info.size_file_extra + info.size_file_comment);
    return true;
  }

  /// Each field is an id and a size, of two bytes each, and then so many bytes.
  static std::string_view field_of(std::string_view extra, std::string_view id) {
    while (extra.size() >= 4) {
      const std::size_t size = static_cast<unsigned char>(extra[2]) + 256 * static_cast<unsigned char>(extra[3]);
      if (extra.starts_with(id)) return extra.substr(4, size);
      extra.remove_prefix(std::min(4 + size, extra.size()));
    }
    return {};
  }

  ByteRange archive_;
  BufferedFile file_;
  unzFile zip_ = nullptr;
  std::array<char, 4100> name_{};
  std::array<char, 1024> extra_{};
};

}  // namespace

ZipDirectory::ZipDirectory(ByteRange archive, std::int64_t most_entries, const ForEach& for_each) {
  constexpr std::int64_t kPartBytes = std::int64_t{96} << 10;
  Zip whole(archive);
  is_cut_off_ = whole.is_cut_off();
  claimed_entries_ = is_cut_off_ ? 0 : whole.entries();
  if (claimed_entries_ == 0 || claimed_entries_ > most_entries) return;

  // Each part finds its first entry by its signature. That was no false find if the part before ends just there.
  const std::int64_t start = whole.directory_start();
  const std::int64_t size = archive.size - start;
  const std::int64_t count = std::clamp<std::int64_t>(size / kPartBytes, 1, claimed_entries_ / 64 + 1);
  std::vector<Part> parts(count);
  const auto read_part = [&](Zip& zip, std::int64_t part) {
    parts[part].headers.reserve(claimed_entries_ / count * 9 / 8);
    zip.read(start + size * part / count, start + size * (part + 1) / count,
             std::min(claimed_entries_, 8 * claimed_entries_ / count), parts[part]);
  };
  for_each(count, [&](std::size_t part) {
    if (part == 0) return read_part(whole, 0);
    Zip own(archive);
    read_part(own, static_cast<std::int64_t>(part));
  });
  std::int64_t end = start;
  std::int64_t entries = 0;
  for (const Part& part : parts) {
    if (part.start != std::exchange(end, part.end)) return;
    entries += std::ssize(part.headers);
  }
  // The count may have wrapped round, in a large zip of the old form.
  if (entries == claimed_entries_ && !BufferedFile(archive).has_at(end, kDirectorySignature)) parts_ = std::move(parts);
}

}  // namespace gridrun

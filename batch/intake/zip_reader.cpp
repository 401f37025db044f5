#include "batch/intake/zip_reader.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstring>

#include "batch/intake/archive_library.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

constexpr std::int64_t kBlockSize = std::int64_t{64} << 10;

}  // namespace

std::int64_t large_entry_count(ByteRange zip) {
  // Without a comment, such a zip ends in three records of fixed sizes. The count is in the first.
  std::array<unsigned char, 56 + 20 + 22> end{};
  const auto start = zip.size - std::ssize(end);
  if (start < 0 || pread(zip.descriptor, end.data(), end.size(), zip.offset + start) != std::ssize(end)) return 0;
  if (std::memcmp(end.data(), "PK\6\6", 4) != 0) return 0;
  std::int64_t count = 0;
  for (int byte = 38; byte >= 32; --byte) count = count << 8 | end[byte];
  return count;
}

ZipReader::ZipReader(ByteRange zip)
    : library_(ArchiveLibrary::get()),
      zip_(zip),
      unpacked_(kBlockSize),
      utf8_locale_(newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr)),
      archive_(library_.read_new()) {
  library_.read_support_format_zip_seekable(archive_);
  library_.read_set_callback_data(archive_, this);
  library_.read_set_read_callback(archive_, [](archive* /*archive*/, void* self, const void** block) -> la_ssize_t {
    return static_cast<ZipReader*>(self)->read_block(block);
  });
  library_.read_set_seek_callback(archive_, [](archive* /*archive*/, void* self, la_int64_t offset, int whence) {
    return static_cast<ZipReader*>(self)->seek(offset, whence);
  });
  if (library_.read_open1(archive_) != ARCHIVE_OK) fault_ = message("zip.unreadable");
}

ZipReader::~ZipReader() {
  library_.read_free(archive_);
  if (utf8_locale_ != nullptr) freelocale(utf8_locale_);
}

std::optional<ZipReader::Header> ZipReader::next() {
  if (!fault_.empty()) return std::nullopt;
  // In the C locale libarchive drops Korean names. In this one it keeps UTF-8, and passes other bytes through.
  locale_t outer_locale = uselocale(utf8_locale_);
  archive_entry* entry = nullptr;
  const int status = library_.read_next_header(archive_, &entry);
  const bool read = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  const char* const name = read ? library_.entry_pathname(entry) : nullptr;
  uselocale(outer_locale);

  if (!read) {
    if (status != ARCHIVE_EOF) fault_ = message("zip.damaged", last_error());
    return std::nullopt;
  }
  const auto type = library_.entry_filetype(entry);
  return Header{.name = name != nullptr ? name : "",
                .type = type == AE_IFDIR   ? Type::kFolder
                        : type == AE_IFREG ? Type::kFile
                                           : Type::kOther,
                .size = std::max<std::int64_t>(library_.entry_size(entry), 0),
                .encrypted = library_.entry_is_encrypted(entry) != 0};
}

Message ZipReader::unpack(ByteRange target) {
  std::int64_t done = 0;
  while (const la_ssize_t got = library_.read_data(archive_, unpacked_.data(), unpacked_.size())) {
    if (got < 0) return message("zip.cannot-unpack", last_error());
    if (done + got > target.size) return message("zip.wrong-size");
    if (pwrite(target.descriptor, unpacked_.data(), got, target.offset + done) != got) {
      throw Failure("zip.no-memory", describe_errno());
    }
    done += got;
  }
  return done == target.size ? Message() : message("zip.wrong-size");
}

std::string ZipReader::last_error() const {
  const char* const error = library_.error_string(archive_);
  const std::string text = to_utf8(error != nullptr ? error : "no cause is known");
  return text.substr(0, text.find('\n'));
}

/// libarchive seeks for every entry, mostly to a place in the block that it has just had.
std::int64_t ZipReader::read_block(const void** block) {
  if (position_ < block_start_ || position_ >= block_start_ + std::ssize(block_)) {
    block_start_ = position_;
    block_.resize(std::clamp<std::int64_t>(zip_.size - position_, 0, kBlockSize));
    const ssize_t got = pread(zip_.descriptor, block_.data(), block_.size(), zip_.offset + position_);
    block_.resize(std::max<ssize_t>(got, 0));
    if (got < 0) return ARCHIVE_FATAL;
  }
  const std::int64_t skipped = position_ - block_start_;
  *block = block_.data() + skipped;
  position_ = block_start_ + std::ssize(block_);
  return std::ssize(block_) - skipped;
}

std::int64_t ZipReader::seek(std::int64_t offset, int whence) {
  const std::int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position_ : zip_.size;
  position_ = base + std::clamp(offset, -base, zip_.size - base);
  return position_;
}

}  // namespace gridrun

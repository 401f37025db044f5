#include "batch/run/files/archive_reader.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <algorithm>

#include "batch/run/files/gzip_stream.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

constexpr std::int64_t kArchiveBlockSize = std::int64_t{64} << 10;

bool starts_with(ByteRange bytes, std::string_view signature) {
  std::string start(signature.size(), '\0');
  return bytes.size >= std::ssize(start) && pread(bytes.descriptor, start.data(), start.size(), bytes.offset) > 0 &&
         start == signature;
}

}  // namespace

const ArchiveLibrary& ArchiveLibrary::get() {
  static const ArchiveLibrary library;
  return library;
}

void* ArchiveLibrary::find(const char* name) {
  static_assert(ARCHIVE_VERSION_NUMBER / 1'000'000 == 3, "libarchive.so.13 is the name of version 3");
  static void* const handle = dlopen("libarchive.so.13", RTLD_LAZY | RTLD_LOCAL);
  void* const function = handle != nullptr ? dlsym(handle, name) : nullptr;
  if (function == nullptr) throw Failure("archive.no-library");
  return function;
}

Utf8Locale::Utf8Locale() {
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  outer_ = uselocale(utf8);
}

ArchiveReader::ArchiveReader(ByteRange bytes)
    : library_(ArchiveLibrary::get()), bytes_(bytes), unpacked_(kArchiveBlockSize), archive_(library_.read_new()) {
  for (const auto support :
       {library_.read_support_format_zip_seekable, library_.read_support_format_7zip, library_.read_support_format_tar,
        library_.read_support_filter_bzip2, library_.read_support_filter_xz})
    support(archive_);
  library_.read_set_callback_data(archive_, this);
  library_.read_set_read_callback(archive_, [](archive* /*archive*/, void* self, const void** block) -> la_ssize_t {
    return static_cast<ArchiveReader*>(self)->read_block(block);
  });
  if (starts_with(bytes, "\x1F\x8B")) {
    gzip_ = std::make_unique<GzipStream>(bytes);
  } else {
    library_.read_set_seek_callback(archive_, [](archive* /*archive*/, void* self, la_int64_t offset, int whence) {
      return static_cast<ArchiveReader*>(self)->seek(offset, whence);
    });
  }
  // libarchive does not know a zip that has no entries, which is its end record alone.
  empty_ = bytes.size >= 22 && starts_with(bytes, {"PK\5\6\0\0\0\0\0\0\0\0", 12});
  if (!empty_ && library_.read_open1(archive_) != ARCHIVE_OK) fault_ = message("archive.unreadable");
}

ArchiveReader::~ArchiveReader() { library_.read_free(archive_); }

std::optional<ArchiveHeader> ArchiveReader::next() {
  using Type = ArchiveHeader::Type;
  if (empty_ || !fault_.empty()) return std::nullopt;
  const Utf8Locale locale;
  archive_entry* entry = nullptr;
  const int status = library_.read_next_header(archive_, &entry);
  const bool read = status == ARCHIVE_OK || status == ARCHIVE_WARN;
  const char* const name = read ? library_.entry_pathname(entry) : nullptr;

  if (!read) {
    if (status != ARCHIVE_EOF) fault_ = message("archive.damaged", last_error());
    if (status == ARCHIVE_EOF && lacks_end_blocks()) fault_ = message("archive.no-end");
    if (fault_.empty() && gzip_ && !gzip_->ends_whole())
      fault_ = message("archive.damaged", message("archive.bad-gzip"));
    return std::nullopt;
  }
  const auto type = library_.entry_filetype(entry);
  const bool link = type == AE_IFLNK || library_.entry_hardlink(entry) != nullptr;
  return ArchiveHeader{.name = name != nullptr ? name : "",
                       .size = std::max<std::int64_t>(library_.entry_size(entry), 0),
                       .type = link               ? Type::kLink
                               : type == AE_IFDIR ? Type::kFolder
                               : type == AE_IFREG ? Type::kFile
                                                  : Type::kOther,
                       .encrypted = library_.entry_is_encrypted(entry) != 0,
                       .symbolic_link = library_.entry_symlink(entry),
                       .hard_link = library_.entry_hardlink(entry)};
}

/// libarchive takes a tar that stops between two members for a whole one. It has then read nothing since the last.
bool ArchiveReader::lacks_end_blocks() const {
  return (library_.format(archive_) & ARCHIVE_FORMAT_BASE_MASK) == ARCHIVE_FORMAT_TAR &&
         library_.filter_bytes(archive_, 0) == library_.read_header_position(archive_);
}

Message ArchiveReader::unpack(std::int64_t size, const std::function<void(std::string_view)>& take) {
  std::int64_t done = 0;
  while (const la_ssize_t got = library_.read_data(archive_, unpacked_.data(), unpacked_.size())) {
    if (got < 0) return message("archive.cannot-unpack", last_error());
    if (done + got > size) return message("archive.wrong-size");
    take({unpacked_.data(), static_cast<std::size_t>(got)});
    done += got;
  }
  return done == size ? Message() : message("archive.wrong-size");
}

std::string ArchiveReader::last_error() const {
  const char* const error = library_.error_string(archive_);
  const std::string text = to_utf8(error != nullptr ? error : "no cause is known");
  return text.substr(0, text.find('\n'));
}

/// libarchive seeks for every entry, mostly to a place in the block that it has just had.
std::int64_t ArchiveReader::read_block(const void** block) {
  if (gzip_) {
    const std::optional<std::string_view> inflated = gzip_->read();
    *block = inflated.value_or("").data();
    return inflated ? std::ssize(*inflated) : ARCHIVE_FATAL;
  }
  if (position_ < block_start_ || position_ >= block_start_ + std::ssize(block_)) {
    block_start_ = position_;
    block_.resize(std::clamp<std::int64_t>(bytes_.size - position_, 0, kArchiveBlockSize));
    const ssize_t got = pread(bytes_.descriptor, block_.data(), block_.size(), bytes_.offset + position_);
    block_.resize(std::max<ssize_t>(got, 0));
    if (got < 0) return ARCHIVE_FATAL;
  }
  const std::int64_t skipped = position_ - block_start_;
  *block = block_.data() + skipped;
  position_ = block_start_ + std::ssize(block_);
  return std::ssize(block_) - skipped;
}

std::int64_t ArchiveReader::seek(std::int64_t offset, int whence) {
  const std::int64_t base = whence == SEEK_SET ? 0 : whence == SEEK_CUR ? position_ : bytes_.size;
  position_ = base + std::clamp(offset, -base, bytes_.size - base);
  return position_;
}

}  // namespace gridrun

#include "batch/run/files/gzip_stream.hpp"

#include <libdeflate.h>
#include <unistd.h>

#include <algorithm>
#include <utility>

#include "batch/run/files/read_file.hpp"

namespace gridrun {

GzipStream::GzipStream(ByteRange bytes) : bytes_(bytes) {
  constexpr int kGzipHeader = 16;
  if (inflateInit2(&stream_, MAX_WBITS + kGzipHeader) != Z_OK) throw std::bad_alloc();
  inflateValidate(&stream_, 0);  // libdeflate's checksum is many times faster
}

std::optional<std::string_view> GzipStream::read() {
  std::size_t size = 0;
  while (size == 0 && !is_damaged_) {
    if (stream_.avail_in == 0) {
      const auto wanted = std::min<std::int64_t>(input_.size(), bytes_.size - position_);
      const ssize_t got =
          std::max<ssize_t>(pread(bytes_.descriptor, input_.data(), wanted, bytes_.offset + position_), 0);
      position_ += got;
      stream_.next_in = input_.data();
      stream_.avail_in = static_cast<uInt>(got);
    }
    if (stream_.avail_in == 0 && !is_in_member_) break;
    stream_.next_out = output_.data();
    stream_.avail_out = static_cast<uInt>(output_.size());
    const int status = inflate(&stream_, Z_NO_FLUSH);
    size = output_.size() - stream_.avail_out;
    crc_ = libdeflate_crc32(crc_, output_.data(), size);
    is_in_member_ = status != Z_STREAM_END;
    is_damaged_ = is_in_member_ ? status != Z_OK : !end_member();
  }
  if (is_damaged_ && size == 0) return std::nullopt;
  return std::string_view(reinterpret_cast<const char*>(output_.data()), size);
}

/// A member ends with its checksum and its size, of four bytes each.
bool GzipStream::end_member() {
  std::string stated(4, '\0');
  const std::int64_t end = bytes_.offset + position_ - stream_.avail_in;
  return pread(bytes_.descriptor, stated.data(), 4, end - 8) == 4 &&
         zip_number(stated, 0, 4) == std::exchange(crc_, 0) && inflateReset(&stream_) == Z_OK;
}

bool GzipStream::ends_whole() {
  // A tar is padded by far less than this.
  constexpr int kMostBlocks = 256;
  for (int i = 0; i < kMostBlocks && is_in_member_ && !is_damaged_; ++i) read();
  return !is_in_member_ && !is_damaged_;
}

}  // namespace gridrun

#pragma once

#include <zlib.h>

#include <array>
#include <optional>
#include <string_view>

#include "batch/run/files/file_store.hpp"

namespace gridrun {

/// Inflates a gzip file. libarchive can too, but does not verify the checksum, and so passes damaged data as whole.
class GzipStream {
 public:
  explicit GzipStream(ByteRange bytes);
  GzipStream(const GzipStream&) = delete;
  GzipStream& operator=(const GzipStream&) = delete;
  ~GzipStream() { inflateEnd(&stream_); }

  /// The next block, which is empty at the end; or none if the data is damaged or cut off.
  std::optional<std::string_view> read();
  /// Reads on to the end of the member, where its checksum is.
  bool ends_whole();

 private:
  bool end_member();

  ByteRange bytes_;
  std::int64_t position_ = 0;
  z_stream stream_{};
  std::uint32_t crc_ = 0;
  bool is_in_member_ = true;
  bool is_damaged_ = false;
  std::array<Bytef, 1 << 16> input_;
  std::array<Bytef, 1 << 16> output_;
};

}  // namespace gridrun

#include "batch/files/packing.hpp"

#include <libdeflate.h>

#include <memory>
#include <new>

namespace gridrun {
namespace {

Content inflated(int descriptor, std::int64_t offset, std::size_t size, Packing packing, ReadBuffer& buffer) {
  thread_local ReadBuffer packed_buffer(SIZE_MAX);
  thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> decompressor(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!decompressor) throw std::bad_alloc();
  if (size > buffer.limit()) return {{}, describe_oversize(buffer.limit())};
  Content packed = packed_buffer.read_range(descriptor, offset, packing.size);
  if (!packed.fault.empty() || size == 0) return {{}, packed.fault, packed.system_fault};

  char* const bytes = buffer.room_for(size);
  const libdeflate_result result =
      libdeflate_deflate_decompress(decompressor.get(), packed.bytes.data(), packed.bytes.size(), bytes, size, nullptr);
  if (result == LIBDEFLATE_SUCCESS) return {{bytes, size}};
  return {{}, message(result == LIBDEFLATE_BAD_DATA ? "archive.bad-data" : "archive.wrong-size")};
}

}  // namespace

Content read_packed(int descriptor, std::int64_t offset, std::size_t size, Packing packing, ReadBuffer& buffer) {
  Content content = packing.method == Packing::Method::kDeflated ? inflated(descriptor, offset, size, packing, buffer)
                                                                 : buffer.read_range(descriptor, offset, size);
  if (!content.fault.empty() || packing.method == Packing::Method::kUnpacked) return content;
  const bool sound = libdeflate_crc32(0, content.bytes.data(), content.bytes.size()) == packing.crc;
  return sound ? content : Content{{}, message("archive.bad-crc")};
}

}  // namespace gridrun

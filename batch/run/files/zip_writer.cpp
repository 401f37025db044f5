#include "batch/run/files/zip_writer.hpp"

#include <libdeflate.h>
#include <minizip/zip.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>

namespace gridrun {
namespace {

constexpr int kLevel = 6;

zipFile open_zip(int descriptor) {
  zlib_filefunc64_def functions{};
  fill_fopen64_filefunc(&functions);
  functions.zopen64_file = [](void* /*unused*/, const void* file, int /*mode*/) -> void* {
    return fdopen(dup(*static_cast<const int*>(file)), "wb");
  };
  return zipOpen2_64(&descriptor, APPEND_STATUS_CREATE, nullptr, &functions);
}

/// Canvas cannot open a zip whose entries have no time.
zip_fileinfo plain_file_of_now() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  const uLong date = (local.tm_year - 80) << 9 | (local.tm_mon + 1) << 5 | local.tm_mday;
  const uLong time = local.tm_hour << 11 | local.tm_min << 5 | local.tm_sec / 2;
  return {.dosDate = date << 16 | time, .external_fa = uLong{S_IFREG | 0644} << 16};
}

}  // namespace

Deflater::Deflater() : compressor_(libdeflate_alloc_compressor(kLevel), libdeflate_free_compressor) {
  if (!compressor_) throw std::bad_alloc();
}

Deflated Deflater::deflate(std::string_view content) {
  room_.resize(libdeflate_deflate_compress_bound(compressor_.get(), content.size()));
  const std::size_t size =
      libdeflate_deflate_compress(compressor_.get(), content.data(), content.size(), room_.data(), room_.size());
  return {room_.substr(0, size), content.size(), libdeflate_crc32(0, content.data(), content.size())};
}

bool write_zip(int descriptor, const std::map<std::string, const Deflated*>& files) {
  constexpr uLong kMadeOnUnix = (3 << 8) | 20;
  constexpr uLong kNameIsUtf8 = 1 << 11;
  const zip_fileinfo info = plain_file_of_now();
  zipFile zip = open_zip(descriptor);
  bool is_written = zip != nullptr;
  for (const auto& [name, file] : files) {
    is_written = is_written &&
                 zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, kLevel,
                                      /*raw=*/1, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix,
                                      kNameIsUtf8) == ZIP_OK &&
                 zipWriteInFileInZip(zip, file->bytes.data(), static_cast<unsigned>(file->bytes.size())) == ZIP_OK &&
                 zipCloseFileInZipRaw64(zip, file->size, file->crc) == ZIP_OK;
  }
  return zipClose(zip, nullptr) == ZIP_OK && is_written;
}

}  // namespace gridrun

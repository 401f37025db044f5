#include "batch/run/files/zip_writer.hpp"

#include <libdeflate.h>
#include <minizip/zip.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <ctime>
#include <memory>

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

bool write_zip(int descriptor, const ZipContents& files) {
  constexpr uLong kMadeOnUnix = (3 << 8) | 20;
  constexpr uLong kNameIsUtf8 = 1 << 11;
  const zip_fileinfo info = plain_file_of_now();
  const std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor(
      libdeflate_alloc_compressor(kLevel), libdeflate_free_compressor);
  if (!compressor) throw std::bad_alloc();
  zipFile zip = open_zip(descriptor);
  bool is_written = zip != nullptr;
  std::string packed;
  for (const auto& [name, make] : files) {
    const std::string content = make();
    packed.resize(libdeflate_deflate_compress_bound(compressor.get(), content.size()));
    packed.resize(
        libdeflate_deflate_compress(compressor.get(), content.data(), content.size(), packed.data(), packed.size()));
    is_written =
        is_written &&
        zipOpenNewFileInZip4(zip, name.c_str(), &info, nullptr, 0, nullptr, 0, nullptr, Z_DEFLATED, kLevel,
                             /*raw=*/1, -MAX_WBITS, DEF_MEM_LEVEL, Z_DEFAULT_STRATEGY, nullptr, 0, kMadeOnUnix,
                             kNameIsUtf8) == ZIP_OK &&
        zipWriteInFileInZip(zip, packed.data(), static_cast<unsigned>(packed.size())) == ZIP_OK &&
        zipCloseFileInZipRaw64(zip, content.size(), libdeflate_crc32(0, content.data(), content.size())) == ZIP_OK;
  }
  return zipClose(zip, nullptr) == ZIP_OK && is_written;
}

}  // namespace gridrun

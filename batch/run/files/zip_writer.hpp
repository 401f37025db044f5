#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>

struct libdeflate_compressor;

namespace gridrun {

/// A file's content as a zip holds it.
struct Deflated {
  std::string bytes;
  std::size_t size = 0;  // of the content
  std::uint32_t crc = 0;
};

class Deflater {
 public:
  Deflater();

  Deflated deflate(std::string_view content);

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
  std::string room_;
};

/// Writes a zip of these files, by their names in UTF-8. Returns false, with errno set, if it cannot.
bool write_zip(int descriptor, const std::map<std::string, const Deflated*>& files);

}  // namespace gridrun

#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/intake/file.hpp"
#include "batch/system/descriptor.hpp"

namespace gridrun {

// The limits hold for a zip together with the zips inside it.
inline constexpr std::int64_t kMaxUnpackedBytes = std::int64_t{4} << 30;
inline constexpr std::int64_t kMaxZipEntries = 1'000'000;
inline constexpr int kMaxZipNesting = 2;

struct ZipEntry {
  /// Never leads outside the zip. A folder's ends in `/`; that of a fault of the whole zip is empty.
  std::string name;
  File::Kind kind = File::Kind::kIgnored;
  Message fault;
  std::int64_t offset = 0;
  std::uint32_t size = 0;
};

/// Lists a zip and the zips inside it, and appends the wanted entries to `store`. That is a file in memory, which is
/// opened when it is first needed: nothing is written to disk, and the address space is not used up.
std::vector<ZipEntry> unpack_zip(int zip, const std::function<bool(std::string_view)>& wanted, Descriptor& store);

}  // namespace gridrun

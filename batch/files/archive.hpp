#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "batch/files/file.hpp"
#include "batch/system/descriptor.hpp"

namespace gridrun {

// The limits hold for an archive together with those inside it.
inline constexpr std::int64_t kMaxUnpackedBytes = std::int64_t{4} << 30;
inline constexpr std::int64_t kMaxArchiveEntries = 1'000'000;
inline constexpr int kMaxArchiveNesting = 2;

/// An archive that was handed in may unpack to so many bytes, or to so many times its own size if that is more.
inline constexpr std::int64_t kHandInBytes = std::int64_t{64} << 20;
inline constexpr std::int64_t kHandInRatio = 100;

struct ArchiveEntry {
  /// Never leads outside the archive. A folder's ends in `/`; that of a fault of the whole archive is empty.
  std::string name;
  File::Kind kind = File::Kind::kIgnored;
  Message fault;
  std::int64_t offset = 0;
  std::uint32_t size = 0;
};

struct UnpackOptions {
  /// Says from a name whether an entry is worth unpacking.
  std::function<bool(std::string_view)> wanted;
  bool is_hand_in = false;
  bool holds_hand_ins = false;
};

/// Lists an archive and those inside it, and appends the wanted entries to `store`. That is a file in memory, which is
/// opened when it is first needed: nothing is written to disk, and the address space is not used up.
std::vector<ArchiveEntry> unpack_archive(int archive, const UnpackOptions& options, Descriptor& store);

/// The wanted entries by name, of an archive that the job cannot do without. Throws Failure.
std::map<std::string, std::string> read_entries(const std::string& path,
                                                const std::function<bool(std::string_view)>& wanted,
                                                std::size_t most_bytes);

}  // namespace gridrun

#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "batch/run/files/file_store.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

// The limits hold for an archive together with those inside it.
inline constexpr std::int64_t kMaxUnpackedBytes = std::int64_t{4} << 30;
inline constexpr std::int64_t kMaxArchiveEntries = 1'000'000;
inline constexpr int kMaxArchiveNesting = 2;
/// Of all the names, each counted once for every part that it has, since so many folders are named by it.
inline constexpr std::int64_t kMaxNameCost = std::int64_t{1} << 30;

/// An archive that was handed in may unpack to so many bytes, or to so many times its own size if that is more.
inline constexpr std::int64_t kHandInBytes = std::int64_t{64} << 20;
inline constexpr std::int64_t kHandInRatio = 100;

struct UnpackOptions {
  /// Says from a name whether an entry is worth unpacking.
  std::function<bool(std::string_view)> wanted;
  bool is_hand_in = false;
  bool holds_hand_ins = false;
  /// Is told of each entry that can be read once the store is flushed.
  std::function<void(File&)> on_readable = [](File& /*file*/) {};
  bool follows_links = false;  // to files of the same archive
  bool skips_hidden = true;
};

/// Adds the entries of an archive, and of those inside it, with paths below `path`; their names are left to the caller.
/// A folder's path ends in `/`. The archive itself comes last.
void list_archive(Descriptor archive, std::string_view path, const UnpackOptions& options, FileStore& store,
                  std::vector<File>& files);

/// The wanted entries by name, of an archive that the job cannot do without. Throws Failure.
std::map<std::string, std::string> read_entries(const std::string& path,
                                                const std::function<bool(std::string_view)>& wanted,
                                                std::size_t most_bytes);

}  // namespace gridrun

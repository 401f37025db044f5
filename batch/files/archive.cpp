#include "batch/files/archive.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <map>
#include <set>

#include "batch/files/archive_reader.hpp"
#include "batch/files/file_types.hpp"
#include "batch/system/failure.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

using Header = ArchiveReader::Header;

/// Linux allows no longer path, and a name's parts are followed by recursion.
constexpr std::size_t kMaxNameBytes = 4096;

struct EntryName {
  std::string path;  // of one that is skipped, only as far as the part that is
  bool skipped = false;
  Message fault;
};

EntryName clean_name(const std::string& raw) {
  if (raw.size() > kMaxNameBytes) return {.path = "(long name)", .fault = message("archive.long-name", kMaxNameBytes)};
  if (raw.empty()) return {.path = "(no name)", .fault = message("archive.no-name")};
  EntryName name;
  for (std::size_t start = 0; start < raw.size();) {
    const std::size_t end = std::min(raw.find_first_of("/\\", start), raw.size());
    const std::string_view part = std::string_view(raw).substr(start, end - start);
    start = end + 1;
    if (part == "..") {
      std::string flat = raw;
      std::ranges::replace(flat, '/', '\\');
      return {.path = flat, .fault = message("archive.leads-outside", gridrun::quoted(raw))};
    }
    if (part.empty() || part == "." || name.skipped) continue;
    name.skipped = is_skipped_part(part);
    name.path += name.path.empty() ? "" : "/";
    name.path += part;
  }
  return name;
}

Message fault_of(const Header& header) {
  if (header.encrypted) return message("archive.password");
  return header.size > static_cast<std::int64_t>(kMaxFileBytes) ? describe_oversize() : Message();
}

bool is_file(const Header& header, const EntryName& name) {
  return header.type == ArchiveReader::Type::kFile && !name.skipped && name.fault.empty();
}

/// What an archive would unpack to, by the sizes that it declares. No entry may exceed its declared size.
struct Inventory {
  ByteRange archive;
  bool is_hand_in = false;
  std::int64_t bytes = 0;
  std::int64_t entries = 0;
  std::int64_t unpacked_files = 0;
  Message refusal;
  std::map<std::int64_t, Inventory> inner;  // by the entry's position

  /// False once a limit is passed.
  bool add(std::int64_t more_bytes, std::int64_t more_entries, std::int64_t more_files) {
    constexpr std::int64_t kBytesForEachFile = 1024;  // its names and its records
    bytes += std::min(more_bytes, kMaxUnpackedBytes + 1);
    entries += more_entries;
    unpacked_files += more_files;
    if (is_hand_in &&
        bytes + unpacked_files * kBytesForEachFile > std::max(kHandInBytes, kHandInRatio * archive.size)) {
      refusal = message("archive.hand-in-too-large", kHandInBytes >> 20, kHandInRatio);
    } else if (bytes > kMaxUnpackedBytes) {
      refusal = message("archive.too-large", kMaxUnpackedBytes >> 30);
    } else if (entries > kMaxArchiveEntries) {
      refusal = message("archive.too-many");
    }
    return refusal.empty();
  }
};

class Unpacker {
 public:
  Unpacker(const UnpackOptions& options, Descriptor& store) : options_(options), store_(store) {}

  /// Unpacks nothing but inner archives, so that one past the limits is refused quickly. An inner archive that is past
  /// them by itself is refused alone.
  Inventory take_inventory(ByteRange archive, int nesting) {
    Inventory found{.archive = archive, .is_hand_in = nesting == 0 ? options_.is_hand_in : options_.holds_hand_ins};
    if (const std::int64_t claimed = large_entry_count(archive); claimed > kMaxArchiveEntries) {
      found.add(0, claimed, 0);
      return found;
    }
    bool has_inner = false;
    for (ArchiveReader reader(archive); const auto header = reader.next();) {
      const EntryName name = clean_name(header->name);
      const bool is_inner = is_inner_archive(*header, name);
      const bool unpacked = is_inner || (is_file(*header, name) && options_.wanted(name.path));
      // Only a zip can be read past an entry without decompressing it. That takes time, but no memory.
      const std::int64_t cost = unpacked ? header->size : reader.is_zip() ? 0 : header->size / 16;
      if (!found.add(cost, 1, name.skipped ? 0 : 1)) return found;
      has_inner = has_inner || is_inner;
    }
    if (has_inner) add_inner_archives(found, nesting);
    return found;
  }

  /// `name` is that of the archive itself, and is empty for the outermost.
  void unpack(const Inventory& inventory, const std::string& name) {
    if (!inventory.refusal.empty()) return add_fault(name, File::Kind::kBrokenFolder, inventory.refusal);
    ArchiveReader reader(inventory.archive);
    for (std::int64_t position = 0; const auto header = reader.next(); ++position) {
      const EntryName entry = clean_name(header->name);
      if (entry.path.empty()) continue;
      const std::string path = name.empty() ? entry.path : name + '/' + entry.path;
      if (const auto inner = inventory.inner.find(position); inner != inventory.inner.end()) {
        entries_.push_back({.name = path + '/'});
        unpack(inner->second, path);
      } else if (entry.skipped) {
        if (skipped_.insert(path).second) entries_.push_back({.name = path, .kind = File::Kind::kSkipped});
      } else if (!entry.fault.empty()) {
        add_fault(path, File::Kind::kBroken, entry.fault);
      } else {
        add_entry(reader, *header, path);
      }
    }
    if (!reader.fault().empty()) return add_fault(name, File::Kind::kBrokenFolder, reader.fault());
    entries_.push_back({.name = name, .kind = File::Kind::kArchive});
  }

  std::vector<ArchiveEntry> take_entries() { return std::move(entries_); }

 private:
  static bool is_inner_archive(const Header& header, const EntryName& name) {
    return is_file(header, name) && type_of(name.path) == FileType::kArchive;
  }

  void add_inner_archives(Inventory& outer, int nesting) {
    std::int64_t position = 0;
    for (ArchiveReader reader(outer.archive); const auto header = reader.next(); ++position) {
      if (!is_inner_archive(*header, clean_name(header->name))) continue;
      Inventory& inner = outer.inner[position];
      inner.refusal = nesting < kMaxArchiveNesting ? fault_of(*header) : message("archive.too-deep");
      if (inner.refusal.empty()) inner.refusal = store(reader, header->size, inner.archive);
      if (inner.refusal.empty()) inner = take_inventory(inner.archive, nesting + 1);
      // What was read of a refused one counts within a hand-in, so that many of them cannot add up to minutes.
      const bool counts = inner.refusal.empty() || outer.is_hand_in;
      if (counts && !outer.add(inner.bytes, inner.entries, inner.unpacked_files)) return;
    }
  }

  void add_entry(ArchiveReader& reader, const Header& header, const std::string& path) {
    using Type = ArchiveReader::Type;
    if (header.type == Type::kFolder) return entries_.push_back({.name = path + '/'});
    if (header.type == Type::kLink) return entries_.push_back({.name = path, .kind = File::Kind::kLink});
    if (header.type != Type::kFile || !options_.wanted(path)) return entries_.push_back({.name = path});
    ByteRange stored;
    Message fault = fault_of(header);
    if (fault.empty()) fault = store(reader, header.size, stored);
    if (!fault.empty()) return add_fault(path, File::Kind::kBroken, fault);
    entries_.push_back({path, File::Kind::kUnpacked, {}, stored.offset, static_cast<std::uint32_t>(stored.size)});
  }

  Message store(ArchiveReader& reader, std::int64_t size, ByteRange& stored) {
    if (!store_) store_ = Descriptor(memfd_create("gridrun-unpacked", MFD_CLOEXEC));
    if (!store_) throw Failure("archive.no-memory", describe_errno());
    stored = {store_.get(), lseek(store_.get(), 0, SEEK_END), size};
    return reader.unpack(stored);
  }

  void add_fault(const std::string& name, File::Kind kind, const Message& fault) {
    entries_.push_back({.name = name, .kind = kind, .fault = fault});
  }

  const UnpackOptions& options_;
  Descriptor& store_;
  std::vector<ArchiveEntry> entries_;
  std::set<std::string> skipped_;
};

}  // namespace

std::vector<ArchiveEntry> unpack_archive(int archive, const UnpackOptions& options, Descriptor& store) {
  Unpacker unpacker(options, store);
  unpacker.unpack(unpacker.take_inventory({archive, 0, lseek(archive, 0, SEEK_END)}, 0), "");
  return unpacker.take_entries();
}

std::map<std::string, std::string> read_entries(const std::string& path,
                                                const std::function<bool(std::string_view)>& wanted,
                                                std::size_t most_bytes) {
  const Descriptor archive(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  Descriptor store;
  ReadBuffer buffer(most_bytes);
  std::map<std::string, std::string> contents;
  for (const ArchiveEntry& entry : unpack_archive(archive.get(), {wanted, /*is_hand_in=*/true}, store)) {
    if (!entry.fault.empty()) throw Failure(entry.fault);
    if (entry.kind != File::Kind::kUnpacked) continue;
    const Content content = buffer.read_range(store.get(), entry.offset, entry.size);
    if (!content.fault.empty()) throw Failure(content.fault);
    contents[entry.name] = content.bytes;
  }
  return contents;
}

}  // namespace gridrun

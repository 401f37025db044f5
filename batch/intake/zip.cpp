#include "batch/intake/zip.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <map>

#include "batch/intake/names.hpp"
#include "batch/intake/zip_reader.hpp"
#include "batch/system/failure.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// Linux allows no longer path, and a name's parts are followed by recursion.
constexpr std::size_t kMaxNameBytes = 4096;

struct EntryName {
  std::string path;
  bool hidden = false;
  Message fault;
};

EntryName clean_name(const std::string& raw) {
  if (raw.size() > kMaxNameBytes) return {.path = "(long name)", .fault = message("zip.long-name", kMaxNameBytes)};
  EntryName name;
  for (std::size_t start = 0; start < raw.size();) {
    const std::size_t end = std::min(raw.find_first_of("/\\", start), raw.size());
    const std::string_view part = std::string_view(raw).substr(start, end - start);
    start = end + 1;
    if (part == "..") {
      std::string flat = raw;
      std::ranges::replace(flat, '/', '\\');
      return {.path = flat, .fault = message("zip.leads-outside", gridrun::quoted(raw))};
    }
    if (part.empty() || part == ".") continue;
    name.hidden = name.hidden || is_hidden_part(part);
    name.path += name.path.empty() ? "" : "/";
    name.path += part;
  }
  if (raw.empty()) return {.path = "(no name)", .fault = message("zip.no-name")};
  name.hidden = name.hidden || name.path.empty();
  return name;
}

Message fault_of(const ZipReader::Header& header) {
  if (header.encrypted) return message("zip.password");
  return header.size > static_cast<std::int64_t>(kMaxFileBytes) ? describe_oversize() : Message();
}

/// What a zip would unpack to, by the sizes that it declares. No entry may exceed its declared size.
struct Inventory {
  ByteRange zip;
  std::int64_t bytes = 0;
  std::int64_t entries = 0;
  Message refusal;
  std::map<std::int64_t, Inventory> inner;  // by the entry's position

  /// False once a limit is passed.
  bool add(std::int64_t more_bytes, std::int64_t more_entries) {
    bytes += std::min(more_bytes, kMaxUnpackedBytes + 1);
    entries += more_entries;
    if (bytes > kMaxUnpackedBytes) {
      refusal = message("zip.too-large", kMaxUnpackedBytes >> 30);
    } else if (entries > kMaxZipEntries) {
      refusal = message("zip.too-many");
    }
    return refusal.empty();
  }
};

class Unpacker {
 public:
  Unpacker(const std::function<bool(std::string_view)>& wanted, Descriptor& store) : wanted_(wanted), store_(store) {}

  /// Unpacks nothing but inner zips, so that a zip past the limits is refused quickly. An inner zip that is past them
  /// by itself is refused alone.
  Inventory take_inventory(ByteRange zip, int nesting) {
    Inventory found{.zip = zip};
    if (const std::int64_t claimed = large_entry_count(zip); claimed > kMaxZipEntries) {
      found.add(0, claimed);
      return found;
    }
    bool has_inner = false;
    for (ZipReader reader(zip); const auto header = reader.next();) {
      if (!found.add(header->size, 1)) return found;
      has_inner = has_inner || is_zip_name(header->name);
    }
    if (!has_inner) return found;

    std::int64_t position = 0;
    for (ZipReader reader(zip); const auto header = reader.next(); ++position) {
      const EntryName name = clean_name(header->name);
      if (header->type != ZipReader::Type::kFile || name.hidden || !name.fault.empty() || !is_zip_name(name.path))
        continue;
      Inventory& inner = found.inner[position];
      inner.refusal = nesting < kMaxZipNesting ? fault_of(*header) : message("zip.too-deep");
      if (inner.refusal.empty()) inner.refusal = store(reader, header->size, inner.zip);
      if (inner.refusal.empty()) inner = take_inventory(inner.zip, nesting + 1);
      if (inner.refusal.empty() && !found.add(inner.bytes, inner.entries)) return found;
    }
    return found;
  }

  /// `name` is that of the zip itself, and is empty for the outermost.
  void unpack(const Inventory& inventory, const std::string& name) {
    if (!inventory.refusal.empty()) return add_fault(name, File::Kind::kBrokenFolder, inventory.refusal);
    const std::string prefix = name.empty() ? "" : name + '/';
    ZipReader reader(inventory.zip);
    for (std::int64_t position = 0; const auto header = reader.next(); ++position) {
      const EntryName entry = clean_name(header->name);
      const std::string path = prefix + entry.path;
      const auto inner = inventory.inner.find(position);
      if (entry.hidden) continue;
      if (!entry.fault.empty()) {
        add_fault(path, File::Kind::kBroken, entry.fault);
      } else if (header->type == ZipReader::Type::kFolder || inner != inventory.inner.end()) {
        entries_.push_back({.name = path + '/'});
        if (inner != inventory.inner.end()) unpack(inner->second, path);
      } else if (header->type == ZipReader::Type::kFile && wanted_(path)) {
        unpack_file(reader, *header, path);
      } else {
        entries_.push_back({.name = path});
      }
    }
    if (!reader.fault().empty()) add_fault(name, File::Kind::kBrokenFolder, reader.fault());
  }

  std::vector<ZipEntry> take_entries() { return std::move(entries_); }

 private:
  void unpack_file(ZipReader& reader, const ZipReader::Header& header, const std::string& path) {
    ByteRange stored;
    Message fault = fault_of(header);
    if (fault.empty()) fault = store(reader, header.size, stored);
    if (!fault.empty()) return add_fault(path, File::Kind::kBroken, fault);
    entries_.push_back({path, File::Kind::kUnpacked, {}, stored.offset, static_cast<std::uint32_t>(stored.size)});
  }

  Message store(ZipReader& reader, std::int64_t size, ByteRange& stored) {
    if (!store_) store_ = Descriptor(memfd_create("gridrun-unpacked", MFD_CLOEXEC));
    if (!store_) throw Failure("zip.no-memory", describe_errno());
    stored = {store_.get(), lseek(store_.get(), 0, SEEK_END), size};
    return reader.unpack(stored);
  }

  void add_fault(const std::string& name, File::Kind kind, const Message& fault) {
    entries_.push_back({.name = name, .kind = kind, .fault = fault});
  }

  const std::function<bool(std::string_view)>& wanted_;
  Descriptor& store_;
  std::vector<ZipEntry> entries_;
};

}  // namespace

std::vector<ZipEntry> unpack_zip(int zip, const std::function<bool(std::string_view)>& wanted, Descriptor& store) {
  Unpacker unpacker(wanted, store);
  unpacker.unpack(unpacker.take_inventory({zip, 0, lseek(zip, 0, SEEK_END)}, 0), "");
  return unpacker.take_entries();
}

}  // namespace gridrun

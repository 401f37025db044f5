#include "batch/run/files/archive.hpp"

#include <libdeflate.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <set>

#include "batch/run/files/archive_reader.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/run/files/zip_directory.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using EntryType = ArchiveHeader::Type;

/// An entry's name, which never leads outside the archive.
struct EntryName {
  std::string path;  // of one that is skipped, only as far as the part that is
  std::int64_t parts = 0;
  bool skipped = false;
  Message fault;

  /// One object serves for every entry, so that its memory is used again.
  void assign(std::string_view raw, bool skips_hidden) {
    constexpr std::size_t kMaxBytes = 4096;  // as on Linux
    constexpr std::int64_t kMaxParts = 64;
    path.clear();
    parts = 0;
    skipped = false;
    if (!fault.empty()) fault = {};
    if (raw.size() > kMaxBytes) return refuse_in(raw, "(long name)", message("archive.long-name", kMaxBytes));
    if (raw.empty()) return refuse("(no name)", message("archive.no-name"));
    for (const char* start = raw.begin(); start < raw.end();) {
      const char* const end = std::find_if(start, raw.end(), [](char c) { return c == '/' || c == '\\'; });
      const std::string_view part(start, end);
      start = end + (end < raw.end() ? 1 : 0);
      if (part == "..") return refuse(raw, message("archive.leads-outside", gridrun::quoted(raw)));
      if (part.empty() || part == "." || skipped) continue;
      skipped = skips_hidden && is_skipped_part(part);
      if (++parts > 1) path += '/';
      path += part;
    }
    if (parts > kMaxParts)
      refuse_in(raw, "(deep name) " + std::string(last_part(path)), message("archive.deep-name", kMaxParts));
  }

  /// The entry stays in its first folders, which say whose it is.
  void refuse_in(std::string_view raw, std::string_view shown, Message cause) {
    constexpr int kMostFolders = 8;
    constexpr std::size_t kMostBytes = 1024;
    std::size_t end = 0;
    for (int folders = 0; folders < kMostFolders && raw.find_first_of("/\\", end) < kMostBytes; ++folders)
      end = raw.find_first_of("/\\", end) + 1;
    assign(std::string(raw.substr(0, end)).append(shown), /*skips_hidden=*/true);
    fault = std::move(cause);
  }

  void refuse(std::string_view shown, Message cause) {
    *this = {std::string(shown), 1, false, std::move(cause)};
    std::ranges::replace(path, '/', '\\');
  }
};

/// What an archive unpacks to, by the sizes that it declares. No entry may exceed its declared size.
struct Usage {
  std::int64_t bytes = 0;
  std::int64_t entries = 0;
  std::int64_t files = 0;  // that are not skipped
  std::int64_t name_cost = 0;

  void add(const Usage& more) {
    bytes += std::min(more.bytes, kMaxUnpackedBytes + 1);
    entries += more.entries;
    files += more.files;
    name_cost += more.name_cost;
  }
};

class ArchiveLister {
 public:
  /// `stays_open` says whether entries may be read from the archive later.
  ArchiveLister(ByteRange archive, bool stays_open, std::string_view path, int nesting, const UnpackOptions& options,
                FileStore& store, std::vector<File>& files)
      : archive_(archive),
        stays_open_(stays_open),
        path_(store.keep({path})),
        nesting_(nesting),
        is_hand_in_(nesting == 0 ? options.is_hand_in : options.holds_hand_ins),
        options_(options),
        store_(store),
        files_(files),
        directory_(archive, kMaxArchiveEntries),
        look_ahead_at_(store.size() + std::max(kHandInBytes, kUsualRatio * archive.size)) {}

  /// Returns false if the archive is past a limit, and then adds nothing but that.
  bool list() {
    const std::size_t files_before = files_.size();
    const std::int64_t bytes_before = store_.size();
    Message fault;
    if (directory_.claimed_entries() > kMaxArchiveEntries) {
      count(usage_, {.entries = kMaxArchiveEntries + 1});
    } else {
      if (const std::size_t wanted = files_before + directory_.claimed_entries() + 1; wanted > files_.capacity())
        files_.reserve(std::max(wanted, 2 * files_.capacity()));
      fault = for_each_header([&](const ArchiveHeader& header, ArchiveReader* reader) { add(header, reader); });
    }
    if (!refusal_.empty()) {
      files_.resize(files_before);
      store_.truncate(bytes_before);
      fault = refusal_;
    }
    if (refusal_.empty()) follow_links(files_before);
    File& whole = files_.emplace_back(File{.path = path_, .kind = File::Kind::kArchive});
    if (!fault.empty()) set_fault(whole, fault, File::Kind::kBrokenFolder);
    return refusal_.empty();
  }

 private:
  static constexpr std::int64_t kUsualRatio = 20;

  /// Stops at a refusal. The reader is null where entries can be read by themselves. Returns any fault of the archive.
  Message for_each_header(const std::function<void(const ArchiveHeader&, ArchiveReader*)>& visit) {
    for (const ArchiveHeader& header : directory_.headers()) {
      if (refusal_.empty()) visit(header, nullptr);
    }
    if (directory_.is_cut_off()) return message("archive.unreadable");
    if (!directory_.headers().empty()) return {};
    ArchiveReader reader(archive_);
    for (std::optional<ArchiveHeader> header; refusal_.empty() && (header = reader.next());) visit(*header, &reader);
    return reader.fault();
  }

  /// False once a limit is passed.
  bool count(Usage& usage, const Usage& more) {
    constexpr std::int64_t kBytesForEachFile = 1024;  // its records
    usage.add(more);
    if (is_hand_in_ && usage.bytes + usage.files * kBytesForEachFile + usage.name_cost >
                           std::max(kHandInBytes, kHandInRatio * archive_.size)) {
      refusal_ = message("archive.hand-in-too-large", kHandInBytes >> 20, kHandInRatio);
    } else if (usage.bytes > kMaxUnpackedBytes) {
      refusal_ = message("archive.too-large", kMaxUnpackedBytes >> 30);
    } else if (usage.entries > kMaxArchiveEntries) {
      refusal_ = message("archive.too-many");
    } else if (usage.name_cost > kMaxNameCost) {
      refusal_ = message("archive.long-names");
    }
    return refusal_.empty();
  }

  enum class Use : std::uint8_t { kNone, kFile, kArchive };

  [[nodiscard]] Use use_of(const ArchiveHeader& header, const EntryName& name) const {
    if (header.type != EntryType::kFile || name.skipped || !name.fault.empty()) return Use::kNone;
    return type_of(name.path) == FileType::kArchive ? Use::kArchive
           : options_.wanted(name.path)             ? Use::kFile
                                                    : Use::kNone;
  }

  static Usage usage_of(const ArchiveHeader& header, const EntryName& name, Use use, const ArchiveReader* reader) {
    // libarchive decompresses an entry even to pass it. That takes time, but no memory.
    const std::int64_t passing = reader == nullptr ? 0 : header.size / 16;
    const std::int64_t bytes = use == Use::kNone ? passing : header.size;
    return {bytes, 1, name.skipped ? 0 : 1, name.parts * std::ssize(name.path)};
  }

  /// An archive is read once, unless it starts to take much more memory than its size. Then all its headers are held to
  /// the limits first, so that a refusal costs none.
  void look_ahead() {
    look_ahead_at_ = INT64_MAX;
    Usage usage;
    EntryName name;
    for_each_header([&](const ArchiveHeader& header, ArchiveReader* reader) {
      name.assign(header.name, options_.skips_hidden);
      count(usage, usage_of(header, name, use_of(header, name), reader));
    });
  }

  void add(const ArchiveHeader& header, ArchiveReader* reader) {
    name_.assign(header.name, options_.skips_hidden);
    const Use use = use_of(header, name_);
    if (!count(usage_, usage_of(header, name_, use, reader)) || name_.path.empty()) return;
    if (use != Use::kNone && store_.size() + header.size > look_ahead_at_) look_ahead();
    if (!refusal_.empty() || (name_.skipped && !skipped_.insert(name_.path).second)) return;

    const bool is_folder = header.type == EntryType::kFolder && !name_.skipped && name_.fault.empty();
    File file{.path = store_.keep({path_, "/", name_.path, is_folder ? "/" : ""}), .kind = File::Kind::kIgnored};
    if (name_.skipped) {
      file.kind = File::Kind::kSkipped;
    } else if (!name_.fault.empty()) {
      set_fault(file, name_.fault);
    } else if (header.type == EntryType::kLink) {
      file.kind = File::Kind::kLink;
      if (options_.follows_links) links_[files_.size()] = target_of(file, header, reader);
    } else if (use == Use::kFile) {
      locate(file, header, reader);
      if (!file.broken()) options_.on_readable(file);
    } else if (use == Use::kArchive) {
      return add_inner_archive(file, header, reader);
    } else if (header.type == EntryType::kFile && options_.holds_hand_ins) {
      file.packing.crc = header.packing.crc;
      if (reader != nullptr)
        reader->unpack(header.size, [&](std::string_view block) { add_to_crc(file.packing.crc, block); });
    }
    files_.push_back(file);
  }

  std::string target_of(File link, const ArchiveHeader& header, ArchiveReader* reader) {
    const bool is_hard = header.hard_link != nullptr;
    const std::filesystem::path from(is_hard ? path_ : folder_of(link.path));
    const char* const stated = is_hard ? header.hard_link : header.symbolic_link;
    std::string_view target = stated != nullptr ? stated : "";
    if (reader == nullptr) {
      // In a zip it is the entry's content.
      locate(link, header, nullptr);
      store_.flush();
      target = read_whole(link, buffer_).bytes;
    }
    return std::filesystem::path(display_name((from / target).string())).lexically_normal();
  }

  /// A link that leads to no file stays a link.
  void follow_links(std::size_t first) {
    constexpr int kLongestChain = 8;
    if (links_.empty()) return;
    std::map<std::string, const File*> by_path;
    for (const File& file : std::span(files_).subspan(first))
      by_path[std::filesystem::path(display_name(file.path)).lexically_normal()] = &file;
    for (int step = 0; step < kLongestChain; ++step) {
      for (const auto& [place, target] : links_) {
        const auto found = by_path.find(target);
        if (found == by_path.end() || found->second->kind != File::Kind::kInArchive) continue;
        const std::string_view path = files_[place].path;
        files_[place] = *found->second;
        files_[place].path = path;
        files_[place].name = files_[place].below = {};
      }
    }
  }

  static void add_to_crc(std::uint32_t& crc, std::string_view bytes) {
    crc = libdeflate_crc32(crc, bytes.data(), bytes.size());
  }

  /// What cannot be read has no checksum, so in a hand-in it gets that of the whole archive.
  void set_fault(File& file, const Message& fault, File::Kind kind = File::Kind::kBroken) {
    constexpr std::int64_t kBlock = std::int64_t{1} << 20;
    if (is_hand_in_ && !archive_crc_) {
      archive_crc_ = 0;
      for (std::int64_t at = 0; at < archive_.size; at += kBlock)
        add_to_crc(
            *archive_crc_,
            buffer_.read_range(archive_.descriptor, archive_.offset + at, std::min(kBlock, archive_.size - at)).bytes);
    }
    file = {.path = file.path, .fault = store_.keep(fault), .packing = {.crc = archive_crc_.value_or(0)}, .kind = kind};
  }

  /// Makes the file readable, or else broken.
  void locate(File& file, const ArchiveHeader& header, ArchiveReader* reader) {
    if (header.encrypted) return set_fault(file, message("archive.password"));
    if (header.size > static_cast<std::int64_t>(kMaxFileBytes)) return set_fault(file, describe_oversize());
    file = {.path = file.path,
            .offset = header.offset,
            .size = static_cast<std::uint32_t>(header.size),
            .packing = header.packing,
            .descriptor = archive_.descriptor,
            .kind = File::Kind::kInArchive};
    if (reader != nullptr || !stays_open_) unpack(file, reader);
  }

  /// Moves the file into the store.
  void unpack(File& file, ArchiveReader* reader) {
    const ByteRange place = store_.end();
    const Content content = reader == nullptr ? read_whole(file, buffer_) : Content();
    store_.append(content.bytes);
    const Message fault = reader == nullptr
                              ? content.fault
                              : reader->unpack(file.size, [&](std::string_view block) { store_.append(block); });
    file.descriptor = place.descriptor;
    file.offset = place.offset;
    file.packing = {};
    if (!fault.empty()) set_fault(file, fault);
  }

  /// One that is past the limits by itself is refused alone.
  void add_inner_archive(File file, const ArchiveHeader& header, ArchiveReader* reader) {
    if (nesting_ < kMaxArchiveNesting) {
      locate(file, header, reader);
    } else {
      set_fault(file, message("archive.too-deep"));
    }
    store_.flush();
    if (!file.broken() && file.packing.method != Packing::Method::kUnpacked) unpack(file, nullptr);
    store_.flush();
    if (file.broken()) {
      file.kind = File::Kind::kBrokenFolder;
      return files_.push_back(file);
    }

    files_.push_back({.path = store_.keep({file.path, "/"})});
    ArchiveLister inner({file.descriptor, file.offset, file.size}, /*stays_open=*/true, file.path, nesting_ + 1,
                        options_, store_, files_);
    // What was read of a refused one counts within a hand-in, so that many of them cannot add up to minutes.
    if (inner.list() || is_hand_in_) count(usage_, inner.usage_);
  }

  ByteRange archive_;
  bool stays_open_;
  std::string_view path_;
  int nesting_;
  bool is_hand_in_;
  const UnpackOptions& options_;
  FileStore& store_;
  std::vector<File>& files_;
  ZipDirectory directory_;
  std::int64_t look_ahead_at_;  // a size of the store

  Usage usage_;
  Message refusal_;
  std::optional<std::uint32_t> archive_crc_;
  EntryName name_;
  std::set<std::string> skipped_;
  std::map<std::size_t, std::string> links_;  // the path that each leads to, by its place among the files
  ReadBuffer buffer_{SIZE_MAX};
};

}  // namespace

void list_archive(Descriptor archive, std::string_view path, const UnpackOptions& options, FileStore& store,
                  std::vector<File>& files) {
  const ByteRange bytes{archive.get(), 0, lseek(archive.get(), 0, SEEK_END)};
  ArchiveLister(bytes, store.keep_open(archive), path, 0, options, store, files).list();
  store.flush();
}

std::map<std::string, std::string> read_entries(const std::string& path,
                                                const std::function<bool(std::string_view)>& wanted,
                                                std::size_t most_bytes) {
  FileStore store;
  std::vector<File> files;
  list_archive(Descriptor(open(path.c_str(), O_RDONLY | O_CLOEXEC)), "",
               {.wanted = wanted, .is_hand_in = true, .skips_hidden = false}, store, files);
  ReadBuffer buffer(most_bytes);
  std::map<std::string, std::string> contents;
  for (const File& file : files) {
    if (file.kind != File::Kind::kInArchive && !file.broken()) continue;
    const Content content = read_whole(file, buffer);
    if (!content.fault.empty()) throw Failure(content.fault);
    contents[std::string(file.path.substr(1))] = content.bytes;
  }
  return contents;
}

}  // namespace gridrun

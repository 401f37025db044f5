#include "batch/files/listing.hpp"

#include <dirent.h>
#include <sys/stat.h>

#include <algorithm>
#include <filesystem>
#include <unordered_map>

#include "batch/files/archive.hpp"
#include "batch/files/case_names.hpp"
#include "batch/files/display_names.hpp"
#include "batch/files/names.hpp"
#include "batch/files/virtual_environments.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/kept_text.hpp"

namespace gridrun {
namespace {

/// Opening a file from its root's descriptor saves a walk along the path, but descriptors are few.
constexpr std::size_t kMaxOpenFolders = 64;

Descriptor open_folder(int parent, const char* name) {
  return Descriptor(openat(parent, name, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

unsigned char entry_type(const struct stat& status) { return static_cast<unsigned char>(IFTODT(status.st_mode)); }

std::string title_of(std::string_view folder) {
  std::error_code unused;
  const std::string whole = std::filesystem::absolute(std::string(folder) + "./", unused).lexically_normal();
  return display_name(last_part(std::string_view(whole).substr(0, whole.size() - 1)));
}

}  // namespace

std::string_view home_of_file(std::string_view path) {
  const std::string_view folder = folder_of(path);
  return is_case_folder(last_part(unclosed(folder))) ? parent_of(folder) : folder;
}

Listing::Listing(const std::vector<std::string>& paths, ListingOptions options)
    : options_(std::move(options)),
      several_roots_(paths.size() > 1),
      strings_(std::make_unique<std::pmr::monotonic_buffer_resource>()) {
  // Pages that are never touched cost nothing, and growing by copying would touch twice as many.
  files_.reserve(std::size_t{1} << 16);
  for (const std::string& path : paths) add_root(path);
  if (several_roots_) {
    // PATHs may overlap. A file belongs to the first that reaches it.
    std::unordered_map<std::string_view, std::uint32_t> root_of;
    std::erase_if(files_,
                  [&](const File& file) { return root_of.emplace(file.path, file.root).first->second != file.root; });
  }
  skip_virtual_environments();
  if (may_have_clashes_) assign_display_names();
  sort_naturally(files_, [](const File& file) { return file.name; });
}

void Listing::add_root(const std::string& typed) {
  struct stat status {};
  if (typed != "-" && stat(typed.c_str(), &status) != 0) throw Failure(at_path(typed, describe_errno()));

  const bool is_archive = S_ISREG(status.st_mode) && type_of(typed) == FileType::kArchive;
  Root& root = roots_.emplace_back();
  root_descriptor_ = AT_FDCWD;
  if (!S_ISDIR(status.st_mode) && !is_archive) {
    root.home = typed == "-" ? typed : home_of_file(typed);
    root.title = typed == "-" ? "stdin" : title_of(root.home);
    prefix_size_ = folder_of(typed).size();
    add_file(typed, typed == "-"              ? File::Kind::kStandardInput
                    : S_ISREG(status.st_mode) ? File::Kind::kNamed
                                              : File::Kind::kNamedPipe);
    return;
  }

  std::string path = typed.substr(0, typed.find_last_not_of('/') + 1) + '/';
  root.home = path;
  prefix_size_ = path.size();
  if (is_archive) {
    root.title = display_name(without_whole_extension(last_part(typed)));
    return add_archive(AT_FDCWD, typed.c_str(), typed, /*is_hand_in=*/false);
  }
  root.title = title_of(path);
  Descriptor folder = open_folder(AT_FDCWD, typed.c_str());
  if (!folder) throw Failure(at_path(typed, message("file.unreadable", describe_errno())));
  const int descriptor = folder.get();
  if (open_folders_.size() < kMaxOpenFolders) {
    root_descriptor_ = descriptor;
    open_folders_.push_back(std::move(folder));
  }
  add_folder(descriptor, path);
}

/// `path` ends in `/`, and is used as scratch.
void Listing::add_folder(int descriptor, std::string& path) {
  constexpr std::size_t kBlockSize = std::size_t{32} << 10;
  const auto block = std::make_unique_for_overwrite<char[]>(kBlockSize);
  const std::size_t part_start = path.size();
  while (const ssize_t size = getdents64(descriptor, block.get(), kBlockSize)) {
    if (size < 0) {
      const Message fault = message("file.unlistable", describe_errno());
      return add_broken(std::string_view(path).substr(0, part_start - 1), File::Kind::kBrokenFolder, fault);
    }
    for (ssize_t at = 0; at < size;) {
      const auto* const entry = reinterpret_cast<const dirent64*>(block.get() + at);
      at += entry->d_reclen;
      const std::string_view part = entry->d_name;
      if (part == "." || part == "..") continue;
      path.resize(part_start);
      path += part;
      if (is_skipped_part(part)) {
        add_file(path, File::Kind::kSkipped);
      } else {
        add_entry(descriptor, path, part_start, entry->d_type);
      }
    }
  }
}

void Listing::add_entry(int folder, std::string& path, std::size_t part_start, unsigned char type) {
  const char* const part = path.c_str() + part_start;
  struct stat status {};
  if (type == DT_UNKNOWN && fstatat(folder, part, &status, AT_SYMLINK_NOFOLLOW) == 0) type = entry_type(status);
  if ((type == DT_LNK && !options_.hand_ins) || type == DT_UNKNOWN) {
    // A dangling link is listed as a file, and fails when it is read. One to a folder could lead in a circle.
    type = fstatat(folder, part, &status, 0) == 0 ? entry_type(status) : static_cast<unsigned char>(DT_REG);
    if (type == DT_DIR) return;
  }
  if (type == DT_DIR) {
    const Descriptor child = open_folder(folder, part);
    const int error = errno;
    note_folder(path + '/');
    if (!child) return add_broken(path, File::Kind::kBrokenFolder, message("file.unreadable", describe_errno(error)));
    add_folder(child.get(), path += '/');
  } else if (type != DT_REG) {
    add_file(path, type == DT_LNK ? File::Kind::kLink : File::Kind::kIgnored);
  } else if (type_of(path) == FileType::kArchive) {
    note_folder(path + '/');
    add_archive(folder, part, path, options_.hand_ins);
  } else {
    File& file = add_file(path, File::Kind::kInFolder);
    file.descriptor = root_descriptor_;
    file.offset = root_descriptor_ == AT_FDCWD ? 0 : static_cast<std::int64_t>(prefix_size_);
  }
}

void Listing::add_archive(int folder, const char* name, const std::string& path, bool is_hand_in) {
  may_have_clashes_ = true;
  const Descriptor archive(openat(folder, name, O_RDONLY | O_CLOEXEC));
  if (!archive) return add_broken(path, File::Kind::kBrokenFolder, message("file.unreadable", describe_errno()));

  for (const ArchiveEntry& entry :
       unpack_archive(archive.get(), {options_.wanted, is_hand_in, options_.hand_ins}, unpacked_)) {
    const std::string entry_path = entry.name.empty() ? path : path + '/' + entry.name;
    if (entry.name.ends_with('/')) {
      note_folder(entry_path);
    } else if (!entry.fault.empty()) {
      add_broken(entry_path, entry.kind, entry.fault);
    } else {
      File& file = add_file(entry_path, entry.kind);
      file.descriptor = unpacked_.get();
      file.offset = entry.offset;
      file.size = entry.size;
    }
  }
}

File& Listing::add_file(std::string_view path, File::Kind kind) {
  may_have_clashes_ = may_have_clashes_ || !is_ascii(path);
  File& file = files_.emplace_back();
  file.path = keep(path);
  // A PATH that is itself an archive, or broken, has nothing below it, and goes by its own name.
  file.below = path.size() > prefix_size_ ? file.path.substr(prefix_size_) : last_part(file.path);
  file.root = static_cast<std::uint32_t>(roots_.size() - 1);
  file.kind = kind;
  file.name = several_roots_ || file.named() ? file.path : file.below;
  return file;
}

void Listing::note_folder(std::string_view path) {
  may_have_clashes_ = may_have_clashes_ || !is_ascii(path);
  const std::string_view kept = keep(path);
  roots_.back().folders.push_back({kept, kept.substr(prefix_size_)});
}

void Listing::add_broken(std::string_view path, File::Kind kind, Message fault) {
  add_file(path, kind).fault = &faults_.emplace_back(std::move(fault));
}

void Listing::skip_virtual_environments() {
  const std::set<std::string_view> folders = virtual_environments(files_);
  if (folders.empty()) return;
  const auto is_inside = [&](std::string_view path) {
    const auto after = folders.upper_bound(path);
    return after != folders.begin() && path.starts_with(*std::prev(after));
  };
  std::erase_if(files_, [&](File& file) {
    if (!is_inside(file.path)) return false;
    if (last_part(file.path) != "pyvenv.cfg" || !folders.contains(folder_of(file.path))) return true;
    // This one file stands for the folder.
    const std::string_view path = keep(unclosed(folder_of(file.path)));
    const auto same_end = [&](std::string_view name) { return path.substr(file.path.size() - name.size()); };
    file = {.path = path,
            .name = same_end(file.name),
            .below = same_end(file.below),
            .root = file.root,
            .kind = File::Kind::kSkipped};
    return false;
  });
  for (Root& root : roots_) std::erase_if(root.folders, [&](const Folder& folder) { return is_inside(folder.path); });
}

void Listing::assign_display_names() {
  std::vector<std::string_view> paths;
  paths.reserve(files_.size());
  for (const File& file : files_) paths.push_back(file.path);
  for (const Root& root : roots_) {
    for (const Folder& folder : root.folders) paths.push_back(folder.path);
  }
  const std::vector<std::string> shown = distinct_display_names(paths);

  auto next = shown.begin();
  for (File& file : files_) {
    const std::string_view whole = *next == file.path ? file.path : keep(*next);
    ++next;
    file.name = last_parts(whole, file.name);
    file.below = last_parts(whole, file.below);
  }
  for (Root& root : roots_) {
    for (Folder& folder : root.folders) folder.below = keep(last_parts(*next++, folder.below));
  }
}

std::string_view Listing::keep(std::string_view text) { return copy_into(*strings_, text); }

}  // namespace gridrun

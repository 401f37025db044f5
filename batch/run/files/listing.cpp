#include "batch/run/files/listing.hpp"

#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <filesystem>
#include <map>
#include <mutex>
#include <unordered_map>

#include "batch/run/files/archive.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

std::string folder_title(std::string_view folder) {
  std::error_code unused;
  const std::string whole = std::filesystem::absolute(std::string(folder) + "./", unused).lexically_normal();
  return display_name(last_part(std::string_view(whole).substr(0, whole.size() - 1)));
}

/// One folder's content. A part that is a folder keeps its closing `/`.
struct Node {
  std::map<std::string_view, Node> children;
  std::vector<std::size_t> listed_at;
};

std::string numbered(std::string_view part, int number) {
  const std::string_view ending = part.ends_with('/') ? "/" : extension_of(part);
  return fmt::format("{} ({}){}", part.substr(0, part.size() - ending.size()), number, ending);
}

/// `cp949` says that a folder above had a name in that encoding.
void name_children(const Node& folder, const std::string& prefix, bool cp949, std::vector<std::string>& names) {
  // Some short names in CP949 are valid UTF-8 too, and only their siblings tell.
  for (const auto& [part, child] : folder.children) cp949 = cp949 || (!is_utf8(part) && !hangul_of_cp949(part).empty());
  const auto shown_name = [&](std::string_view part) {
    const std::string hangul = cp949 && !is_ascii(part) ? hangul_of_cp949(part) : "";
    return hangul.empty() ? display_name(part) : hangul;
  };
  // Those that need no conversion have the first claim on their own names.
  std::set<std::string, std::less<>> taken;
  for (const auto& [part, child] : folder.children) {
    if (shown_name(part) == part) taken.emplace(part);
  }
  for (const auto& [part, child] : folder.children) {
    const std::string shown = shown_name(part);
    int number = 1;
    const auto fresh_name = [&] {
      std::string name = shown;
      while (!taken.insert(name).second) name = numbered(shown, ++number);
      return name;
    };
    const std::string name = prefix + (shown == part ? shown : fresh_name());
    for (const std::size_t position : child.listed_at) {
      const bool first = part.ends_with('/') || position == child.listed_at.front();
      names[position] = first ? name : prefix + fresh_name();
    }
    name_children(child, name, cp949, names);
  }
}

std::string_view take_part(std::string_view& path) {
  const std::string_view part = path.substr(0, std::min(path.find('/'), path.size() - 1) + 1);
  path.remove_prefix(part.size());
  return part;
}

namespace fs = std::filesystem;

/// Adds the regular files of `folder`, which is empty or ends in `/`; and with `deeper`, those of its case folders.
void add_files(const std::string& folder, bool deeper, std::set<std::string>& paths) {
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(folder + '.', unreadable)) {
    const std::string part = entry.path().filename();
    if (is_skipped_part(part) || entry.is_symlink(unreadable)) continue;
    if (entry.is_regular_file(unreadable) && type_of(part) == FileType::kUnknown) paths.insert(folder + part);
    if (deeper && is_case_folder(part)) add_files(folder + part + '/', false, paths);
  }
}

/// The answer files of each input in and around a folder.
std::map<std::string, std::vector<std::string>> answers_in(const std::string& home, std::set<std::string> paths) {
  add_files(home, /*deeper=*/true, paths);
  std::vector<File> files;
  files.reserve(paths.size());
  std::vector<GroupedFile> group;
  for (const std::string& path : paths) {
    File& file = files.emplace_back(File{.path = path, .name = path, .below = path, .descriptor = AT_FDCWD});
    if (!is_plainly_input(path)) file.content = examine(file);
    group.push_back({.file = &file, .own_name = file.path.substr(home.size())});
  }
  std::map<std::string, std::vector<std::string>> answers;
  for (const CaseFile& one : sort_case_files(group).inputs) {
    for (const File* answer : one.answers) answers[std::string(one.input->path)].emplace_back(answer->path);
  }
  return answers;
}

}  // namespace

std::string_view home_of_file(std::string_view path) {
  const std::string_view folder = folder_of(path);
  return is_case_folder(last_part(unclosed(folder))) ? parent_of(folder) : folder;
}

void Listing::list(const std::vector<std::string>& paths, OnFound on_found) {
  on_found_ = std::move(on_found);
  several_roots_ = paths.size() > 1;
  for (const std::string& path : paths) {
    if (path != "-" && access(path.c_str(), F_OK) != 0) throw Failure(at_path(path, describe_errno()));
  }
  // Pages that are never touched cost nothing, and growing by copying would touch twice as many.
  files_.reserve(std::size_t{1} << 17);
  for (const std::string& path : paths) add_root(path);
  if (several_roots_) {
    // PATHs may overlap. A file belongs to the first that reaches it.
    std::unordered_map<std::string_view, std::uint32_t> root_of;
    std::erase_if(files_,
                  [&](const File& file) { return root_of.emplace(file.path, file.root).first->second != file.root; });
  }
  skip_virtual_environments();
  if (!names_need_converting_) sort();
  // An archive may hold a name twice. The sort is stable, so the first still keeps it.
  if (names_need_converting_ ||
      (has_archives_ && std::ranges::adjacent_find(files_, {}, &File::name) != files_.end())) {
    assign_display_names();
    sort();
  }
}

/// In place, by following each cycle of the permutation: a second copy would double the listing's memory.
void Listing::sort() {
  std::vector<std::uint32_t> source = natural_order(files_.size(), [&](std::size_t i) { return files_[i].name; });
  for (std::uint32_t start = 0; start < source.size(); ++start) {
    if (source[start] == start) continue;
    const File first = files_[start];
    std::uint32_t at = start;
    for (; source[at] != start; at = std::exchange(source[at], at)) files_[at] = files_[source[at]];
    files_[at] = first;
    source[at] = at;
  }
}

void Listing::add_root(const std::string& typed) {
  struct stat status{};
  if (typed != "-" && stat(typed.c_str(), &status) != 0) throw Failure(at_path(typed, describe_errno()));

  const bool is_archive = S_ISREG(status.st_mode) && type_of(typed) == FileType::kArchive;
  Root& root = roots_.emplace_back();
  root_descriptor_ = AT_FDCWD;
  if (!S_ISDIR(status.st_mode) && !is_archive) {
    root.home = typed == "-" ? typed : home_of_file(typed);
    root.title = typed == "-" ? "stdin" : folder_title(root.home);
    prefix_size_ = folder_of(typed).size();
    add_file({.path = store_.keep({typed}),
              .descriptor = AT_FDCWD,
              .kind = typed == "-"              ? File::Kind::kStandardInput
                      : S_ISREG(status.st_mode) ? File::Kind::kNamed
                                                : File::Kind::kNamedPipe});
    return;
  }

  const std::string path = typed.substr(0, typed.find_last_not_of('/') + 1) + '/';
  root.home = path;
  prefix_size_ = path.size();
  if (is_archive) {
    root.title = display_name(without_whole_extension(last_part(typed)));
    return add_archive(AT_FDCWD, typed.c_str(), store_.keep({typed}), /*is_hand_in=*/false);
  }
  root.title = folder_title(path);
  Descriptor folder(open(typed.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (!folder) throw Failure(at_path(typed, message("file.unreadable", describe_errno())));
  const int descriptor = folder.get();
  // Opening a file from its root's descriptor saves a walk along the path.
  if (store_.keep_open(folder)) root_descriptor_ = descriptor;
  add_folders(descriptor, store_.keep({path}));
}

/// The folders of each depth are read in parallel.
void Listing::add_folders(int root, std::string_view home) {
  std::mutex adding;
  for (std::vector<std::string_view> level{home}, next; !level.empty(); level = std::exchange(next, {})) {
    options_.for_each(level.size(), [&](std::size_t i) {
      const char* const path = level[i] == home ? "." : level[i].data() + prefix_size_;
      const Message fault = read_folder(root, path, !options_.hand_ins, [&](std::span<const FolderEntry> entries) {
        const std::scoped_lock lock(adding);
        add_entries(level[i], entries, next);
      });
      const std::scoped_lock lock(adding);
      if (!fault.empty()) add_broken_folder(store_.keep({unclosed(level[i])}), fault);
    });
  }
  std::ranges::sort(roots_.back().folders, {}, &Folder::path);
}

void Listing::add_entries(std::string_view folder, std::span<const FolderEntry> entries,
                          std::vector<std::string_view>& below) {
  using Type = FolderEntry::Type;
  const std::size_t skipped = root_descriptor_ == AT_FDCWD ? 0 : prefix_size_;
  for (const auto& [part, type] : entries) {
    const bool is_skipped = is_skipped_part(part);
    const std::string_view path = store_.keep({folder, part, type == Type::kFolder && !is_skipped ? "/" : ""});
    if (is_skipped) {
      add_file({.path = path, .kind = File::Kind::kSkipped});
    } else if (type == Type::kFolder) {
      note_folder(path);
      below.push_back(path);
    } else if (type != Type::kFile) {
      add_file({.path = path, .kind = type == Type::kLink ? File::Kind::kLink : File::Kind::kIgnored});
    } else if (type_of(path) == FileType::kArchive) {
      note_folder(store_.keep({path, "/"}));
      add_archive(root_descriptor_, path.data() + skipped, path, options_.hand_ins);
    } else {
      add_file({.path = path, .offset = static_cast<std::int64_t>(skipped), .descriptor = root_descriptor_});
      if (options_.announces_folders) announce(files_.back());
    }
  }
}

void Listing::add_archive(int folder, const char* name, std::string_view path, bool is_hand_in) {
  has_archives_ = true;
  Descriptor archive(openat(folder, name, O_RDONLY | O_CLOEXEC));
  if (!archive) return add_broken_folder(path, message("file.unreadable", describe_errno()));

  std::size_t kept = files_.size();
  const auto on_readable = [&](File& file) {
    name_file(file);
    announce(file);
  };
  list_archive(std::move(archive), path,
               {options_.wanted, is_hand_in, options_.hand_ins, on_readable, options_.follows_archive_links}, store_,
               files_);
  for (const File& entry : std::span(files_).subspan(kept)) {
    if (entry.path.ends_with('/')) {
      note_folder(entry.path);
    } else if (File& file = files_[kept++] = entry; file.name.empty()) {
      name_file(file);
    }
  }
  files_.resize(kept);
}

void Listing::add_file(File file) { name_file(files_.emplace_back(file)); }

void Listing::name_file(File& file) {
  names_need_converting_ = names_need_converting_ || !is_own_display_name(file.path);
  // A PATH that is itself an archive, or broken, has nothing below it, and goes by its own name.
  file.below = file.path.size() > prefix_size_ ? file.path.substr(prefix_size_) : last_part(file.path);
  file.root = static_cast<std::uint32_t>(roots_.size() - 1);
  file.name = several_roots_ || file.named() ? file.path : file.below;
}

/// The first batches are small, so that every thread soon has one, and the later ones fill the engines' lanes.
void Listing::announce(File& file) {
  if (!on_found_ || !is_plainly_input(file.name)) return;
  file.found_as = ++found_;
  unannounced_.push_back(file);
  if (unannounced_.size() < std::clamp<std::size_t>(found_ / 8, 64, 512)) return;
  store_.flush();
  on_found_(std::exchange(unannounced_, {}));
}

void Listing::note_folder(std::string_view path) {
  names_need_converting_ = names_need_converting_ || !is_own_display_name(path);
  roots_.back().folders.push_back({path, path.substr(prefix_size_)});
}

void Listing::add_broken_folder(std::string_view path, Message fault) {
  add_file({.path = path, .fault = store_.keep(std::move(fault)), .kind = File::Kind::kBrokenFolder});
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
    const std::string_view path = store_.keep({unclosed(folder_of(file.path))});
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
    const std::string_view whole = *next == file.path ? file.path : store_.keep({*next});
    ++next;
    file.name = last_parts(whole, file.name);
    file.below = last_parts(whole, file.below);
  }
  for (Root& root : roots_) {
    for (Folder& folder : root.folders) folder.below = store_.keep({last_parts(*next++, folder.below)});
  }
}

std::set<std::string_view> virtual_environments(std::span<const File> files) {
  std::set<std::string_view> folders;
  for (const File& file : files) {
    if (file.below.ends_with("/pyvenv.cfg")) folders.insert(folder_of(file.path));
  }
  if (folders.empty()) return folders;
  // `python -m venv .` makes one of a folder that holds work too.
  for (const File& file : files) {
    for (std::string_view folder = folder_of(file.path); !folder.empty(); folder = parent_of(folder)) {
      const std::string_view part = first_part(file.path.substr(folder.size()));
      if (!is_skipped_part(part) && !is_one_of(lower_case(part), "pyvenv.cfg bin scripts lib lib64 include share etc"))
        folders.erase(folder);
    }
  }
  return folders;
}

std::vector<std::string> distinct_display_names(std::span<const std::string_view> paths) {
  Node top;
  for (std::size_t position = 0; position < paths.size(); ++position) {
    Node* node = &top;
    for (std::string_view rest = paths[position]; !rest.empty();) node = &node->children[take_part(rest)];
    node->listed_at.push_back(position);
  }
  std::vector<std::string> names(paths.size());
  name_children(top, "", /*cp949=*/false, names);
  return names;
}

std::vector<std::string> with_neighbouring_answers(std::vector<std::string> paths) {
  std::map<std::string, std::set<std::string>> by_home;
  for (const std::string& path : paths) {
    std::error_code absent;
    if (type_of(path) != FileType::kArchive && fs::is_regular_file(path, absent))
      by_home[std::string(home_of_file(path))].insert(path);
  }
  std::set<std::string> known(paths.begin(), paths.end());
  for (const auto& [home, named] : by_home) {
    for (const auto& [input, answers] : answers_in(home, named)) {
      for (const std::string& answer : answers) {
        if (named.contains(input) && known.insert(answer).second) paths.push_back(answer);
      }
    }
  }
  return paths;
}

}  // namespace gridrun

#pragma once

// Finding every file under some PATHs, and naming each.

#include <fcntl.h>

#include <functional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/run/files/file_store.hpp"
#include "batch/run/files/folder_reader.hpp"
#include "batch/system/processors.hpp"
#include "core/cases/case_names.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

/// A folder or an archive below a PATH. Both strings end in `/`.
struct Folder {
  std::string_view path;
  std::string_view below;
};

/// One PATH of the command line.
struct Root {
  /// The folder or archive, with a closing `/`; or a named file's home.
  std::string home;
  std::string title;  // the home's own name
  std::vector<Folder> folders;
};

struct ListingOptions {
  /// Links below a PATH are then not followed, and each archive there has the limits of a hand-in.
  bool hand_ins = false;
  /// Says from a name whether an archive's entry is worth unpacking.
  std::function<bool(std::string_view)> wanted = may_be_text;
  /// It is used only while the listing is made.
  ForEach for_each = one_by_one;
  /// Whether the files of folders are announced as they are found, as those of archives are. It needs an idle thread.
  bool announces_folders = true;
  /// Whether a link in an archive stands for the file that it leads to there.
  bool follows_archive_links = false;
};

/// The folder that a named file is in, looking past `input/` and `output/`.
std::string_view home_of_file(std::string_view path);

/// Every file under some PATHs, in natural name order. An archive counts as a folder.
class Listing {
 public:
  /// Takes copies of some files that are plainly inputs, and can be read at once on any thread. Their names may yet
  /// change.
  using OnFound = std::function<void(std::vector<File>)>;

  explicit Listing(ListingOptions options) : options_(std::move(options)) {}
  explicit Listing(const std::vector<std::string>& paths, ListingOptions options = {}) : Listing(std::move(options)) {
    list(paths);
  }

  /// Once only. Each file that `on_found` is given has its `found_as`. Throws Failure for a PATH that is not there.
  void list(const std::vector<std::string>& paths, OnFound on_found = {});

  [[nodiscard]] std::span<const File> files() const { return files_; }
  [[nodiscard]] std::span<File> files() { return files_; }
  [[nodiscard]] const std::vector<Root>& roots() const { return roots_; }

 private:
  void add_root(const std::string& typed);
  void add_folders(int root, std::string_view home);
  void add_entries(std::string_view folder, std::span<const FolderEntry> entries, std::vector<std::string_view>& below);
  void add_archive(int folder, const char* name, std::string_view path, bool is_hand_in);
  // The paths that these are given must be the store's.
  void add_file(File file);
  void name_file(File& file);
  void announce(File& file);
  void note_folder(std::string_view path);
  void add_broken_folder(std::string_view path, Message fault);

  void sort();
  void skip_virtual_environments();
  void assign_display_names();

  ListingOptions options_;
  OnFound on_found_;
  std::vector<File> unannounced_;
  std::uint32_t found_ = 0;
  bool several_roots_ = false;
  FileStore store_;
  std::vector<File> files_;
  std::vector<Root> roots_;
  bool names_need_converting_ = false;
  bool has_archives_ = false;

  // Of the root being listed.
  std::size_t prefix_size_ = 0;
  int root_descriptor_ = AT_FDCWD;
};

/// The folders, each with its closing `/`, that hold a Python virtual environment and nothing else. They may have any
/// name. The strings are parts of the files' paths.
std::set<std::string_view> virtual_environments(std::span<const File> files);

/// The display name of each path, where a folder's path ends in `/`. Parts that would look alike, and files that are
/// listed twice, are told apart by ` (2)`, ` (3)` and so on, so two different names never merge.
std::vector<std::string> distinct_display_names(std::span<const std::string_view> paths);

/// The PATHs, and for each that names one input, the answer files that it would be paired with in its folder.
std::vector<std::string> with_neighbouring_answers(std::vector<std::string> paths);

}  // namespace gridrun

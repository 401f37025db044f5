#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <memory_resource>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "batch/files/file.hpp"
#include "batch/files/file_types.hpp"
#include "batch/system/descriptor.hpp"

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
};

/// The folder that a named file is in, looking past `input/` and `output/`.
std::string_view home_of_file(std::string_view path);

/// Every file under some PATHs, in natural name order. An archive counts as a folder.
class Listing {
 public:
  /// Throws Failure for a PATH that is not there.
  explicit Listing(const std::vector<std::string>& paths, ListingOptions options = {});

  [[nodiscard]] std::span<const File> files() const { return files_; }
  [[nodiscard]] std::span<File> files() { return files_; }
  [[nodiscard]] const std::vector<Root>& roots() const { return roots_; }

 private:
  void add_root(const std::string& typed);
  void add_folder(int descriptor, std::string& path);
  void add_entry(int folder, std::string& path, std::size_t part_start, unsigned char type);
  void add_archive(int folder, const char* name, const std::string& path, bool is_hand_in);
  File& add_file(std::string_view path, File::Kind kind);
  void note_folder(std::string_view path);
  void add_broken(std::string_view path, File::Kind kind, Message fault);
  void skip_virtual_environments();
  void assign_display_names();
  std::string_view keep(std::string_view text);

  ListingOptions options_;
  bool several_roots_;
  std::unique_ptr<std::pmr::monotonic_buffer_resource> strings_;
  std::deque<Message> faults_;
  std::vector<File> files_;
  std::vector<Root> roots_;
  std::vector<Descriptor> open_folders_;
  Descriptor unpacked_;

  // Of the root being listed.
  std::size_t prefix_size_ = 0;
  int root_descriptor_ = AT_FDCWD;
  bool may_have_clashes_ = false;
};

}  // namespace gridrun

#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <memory_resource>
#include <string>
#include <string_view>
#include <vector>

#include "batch/intake/file.hpp"
#include "batch/system/descriptor.hpp"

namespace gridrun {

/// A folder or a zip below a PATH. Both strings end in `/`.
struct Folder {
  std::string_view path;
  std::string_view below;
};

/// One PATH of the command line.
struct Root {
  /// The folder or zip, with a closing `/`; or the folder that a named file is in, looking past `input/` and `output/`.
  std::string home;
  std::string title;  // the home's own name
  std::vector<Folder> folders;
};

/// Says from a name whether a zip's entry is worth unpacking.
using Wanted = std::function<bool(std::string_view)>;

/// Every file under some PATHs that is not hidden, in natural name order. A zip counts as a folder.
class Listing {
 public:
  /// Throws Failure for a PATH that is not there.
  Listing(const std::vector<std::string>& paths, Wanted wanted);

  [[nodiscard]] const std::vector<File>& files() const { return files_; }
  [[nodiscard]] const std::vector<Root>& roots() const { return roots_; }

 private:
  void add_root(const std::string& typed);
  void add_folder(int descriptor, std::string& path);
  void add_entry(int folder, std::string& path, std::size_t part_start, unsigned char type);
  void add_zip(int folder, const char* name, const std::string& path);
  File& add_file(std::string_view path, File::Kind kind);
  void note_folder(std::string_view path);
  void add_broken(std::string_view path, File::Kind kind, Message fault);
  void assign_display_names();
  std::string_view keep(std::string_view text);

  Wanted wanted_;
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

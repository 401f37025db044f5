#include "batch/run/files/virtual_environments.hpp"

#include "core/cases/file_types.hpp"
#include "core/text/names.hpp"

namespace gridrun {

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

}  // namespace gridrun

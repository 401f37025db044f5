#include "batch/run/files/neighbours.hpp"

#include <filesystem>
#include <map>
#include <set>

#include "batch/run/files/inputs.hpp"
#include "core/cases/case_names.hpp"
#include "core/cases/file_types.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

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

#include "batch/intake/neighbours.hpp"

#include <algorithm>
#include <filesystem>
#include <map>
#include <set>

#include "batch/intake/case_names.hpp"
#include "batch/intake/names.hpp"

namespace gridrun {
namespace {

namespace fs = std::filesystem;

/// The inputs and answers of some folders, each of which is listed only once.
class SiblingFiles {
 public:
  std::vector<std::string> answers_to(const std::string& input) {
    list(std::string(folder_of(input)));
    list(std::string(folder_of(answer_name_for(input))));
    const std::vector<std::string>& family = families_[pairing_key(input)];
    std::vector<std::string> answers;
    for (const std::string& path : family) {
      const auto owns_it = [&](const std::string& rival) {
        return role_of(rival) == Role::kInput && have_one_stem(rival, path);
      };
      if (role_of(path) == Role::kInput) continue;
      if (have_one_stem(input, path) || std::ranges::none_of(family, owns_it)) answers.push_back(path);
    }
    return answers;
  }

 private:
  /// `folder` is empty, or ends in `/`.
  void list(const std::string& folder) {
    if (!listed_.insert(folder).second) return;
    std::error_code unreadable;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder + '.', unreadable)) {
      const std::string path = folder + entry.path().filename().string();
      if (role_of(path) != Role::kNone && entry.is_regular_file(unreadable))
        families_[pairing_key(path)].push_back(path);
    }
  }

  std::set<std::string> listed_;
  std::map<std::string, std::vector<std::string>> families_;
};

}  // namespace

std::vector<std::string> with_neighbouring_answers(std::vector<std::string> paths) {
  SiblingFiles siblings;
  std::set<std::string> known(paths.begin(), paths.end());
  for (const std::string& path : std::vector(paths)) {
    std::error_code absent;
    if (is_zip_name(path) || role_of(path) == Role::kAnswer || !fs::is_regular_file(path, absent)) continue;
    for (std::string& answer : siblings.answers_to(path)) {
      if (known.insert(answer).second) paths.push_back(std::move(answer));
    }
  }
  return paths;
}

}  // namespace gridrun

#include "batch/judge/class_programs.hpp"

#include <algorithm>

#include "batch/intake/case_files.hpp"
#include "batch/intake/case_names.hpp"
#include "batch/intake/problem_names.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

ClassPrograms::ClassPrograms(const std::string& path, const std::string& only_submitter, const std::string& config_path)
    : toolchains_(config_path),
      listing_({path}, [&](std::string_view name) { return is_code_name(name, toolchains_) || is_case_name(name); }) {
  const auto is_source = [&](const File& file) { return toolchains_.for_file(file.name) != nullptr; };
  const auto is_output = [](const File& file) { return role_of(file.below) == Role::kAnswer; };
  const auto is_work = [&](const File& file) { return is_source(file) || is_output(file) || file.broken(); };
  const std::string owner = only_submitter.empty() && is_one_repository(listing_) ? listing_.roots().front().title
                                                                                  : display_name(only_submitter);
  submitters_ = find_submitters(listing_, {owner, is_work, is_source});
  std::erase_if(submitters_, [&](const Submitter& submitter) {
    return submitter.loose &&
           std::ranges::none_of(submitter.files, [&](const SubmittedFile& one) { return is_work(*one.file); });
  });
  if (submitters_.empty()) throw Failure(at_path(path, message("usage.no-submissions")));
}

}  // namespace gridrun

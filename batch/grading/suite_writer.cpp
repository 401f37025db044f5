#include "batch/grading/suite_writer.hpp"

#include <fmt/format.h>

#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/answer_name.hpp"
#include "core/text/escape.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

SuiteWriter::SuiteWriter(const std::string& folder, bool force, std::size_t count)
    : folder_(folder + (folder.ends_with('/') ? "" : "/")), force_(force), left_(count) {}

void SuiteWriter::write(std::span<const TestCase> cases, std::span<const std::string> purposes,
                        const Workers& workers) {
  std::vector<std::pair<std::string, std::string>> files;
  for (std::size_t i = 0; i < cases.size(); ++i) {
    const std::string input = to_string(cases[i].setup);
    files.emplace_back(folder_ + cases[i].name, input);
    files.emplace_back(folder_ + answer_name_for(cases[i].name), to_string(cases[i].answer) + '\n');
    index_ += fmt::format("{}\t{}\t{}\n", cases[i].name, input.substr(0, input.find('\n')), escaped(purposes[i]));
  }
  left_ -= cases.size();
  if (left_ == 0) files.emplace_back(folder_ + "index.tsv", index_);

  for (const auto& [path, content] : files) {
    if (!force_ && holds_other_content(path, content)) throw Failure(describe_kept(path));
  }
  workers.for_each(files.size(), [&](std::size_t i) {
    const auto& [path, content] = files[i];
    if (!write_file(path, content, force_ ? Existing::kReplace : Existing::kKeep)) throw Failure(describe_kept(path));
  });
}

}  // namespace gridrun

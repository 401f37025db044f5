#include "batch/run/check_files.hpp"

#include <algorithm>

namespace gridrun {

std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, CheckPolicy policy, const Context& context,
                                     bool keep_setups) {
  policy.judge = context.rules.judge;
  // In the order in which they are read.
  std::vector<const File*> files(inputs.size());
  std::ranges::transform(inputs, files.begin(), &CaseFile::input);
  for (const CaseFile& one : inputs) files.insert(files.end(), one.answers.begin(), one.answers.end());
  FileBatch reader(files);

  std::vector<CaseAllowance*> allowances(inputs.size());
  std::ranges::transform(inputs, allowances.begin(), &CaseFile::allowance);
  const Extras extras{.hashes = true,
                      .deviation = true,
                      .doubts = true,
                      .situations = policy.coverage,
                      .setup = keep_setups,
                      .allowances = allowances};
  std::vector<AnsweredFile> answered = answer_files(std::span(files).first(inputs.size()), reader, context, extras);
  const FileReader read = [&](const File& file) { return reader.read(file); };
  std::vector<CheckedFile> checked;
  checked.reserve(inputs.size());
  for (std::size_t i = 0; i < inputs.size(); ++i) checked.emplace_back(inputs[i], std::move(answered[i]), read, policy);
  return checked;
}

}  // namespace gridrun

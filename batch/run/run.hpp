#pragma once

#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "batch/run/context.hpp"

namespace gridrun {

/// `run --out`: puts each input's answers in a tree like the inputs', under the name that `check` pairs with it.
class AnswerWriter {
 public:
  /// With no `folder` it does nothing, and must not be asked to write.
  AnswerWriter(std::string folder, bool force, std::span<const File* const> inputs);

  /// Safe on any thread. Returns why the file was left alone, if it was; throws Failure if it cannot be written.
  [[nodiscard]] Message write(const File& input, std::string_view answers) const;

 private:
  [[nodiscard]] std::string target_of(const File& input) const;

  std::string folder_;
  bool force_;
  /// `a.in` and `a.txt` both want `a.out`. The first in name order has it, whichever thread is first.
  std::unordered_map<std::string, const File*> owners_;
};

struct RunOptions {
  Verb verb = Verb::kRun;  // `solve` is the same command, shown differently
  std::vector<std::string> paths;
  std::string out;
  bool force = false;
};

/// Answers every case under the paths, and gives the rows to the context's sink in name order. Returns how many files
/// were skipped.
std::int64_t answer_paths(const RunOptions& options, const Context& context);

}  // namespace gridrun

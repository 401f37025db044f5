#pragma once

// `--cache`: what came of building and running one program, under names that are hashes of all that it depends on.

#include <map>
#include <optional>
#include <string>

#include "batch/judge/build.hpp"

namespace gridrun {

/// A build is a folder, with a record that is written last and holds the folder's hash. Results are jsonl records in a
/// file that is only appended to. So whatever a kill has cut off is noticed, and done again.
class ProgramCache {
 public:
  /// Without a folder in `judge` it keeps nothing.
  ProgramCache(const Attempt& attempt, const JudgeContext& judge);

  [[nodiscard]] std::optional<Build> find_build() const;
  [[nodiscard]] const TestRecord* find_run(std::string_view input) const;
  /// `search` is all that the hunt depends on, besides the program.
  [[nodiscard]] const CounterexampleRecord* find_counterexample(std::string_view search) const;

  // Any threads may call these. They throw Failure if a file cannot be written.
  void keep_build(const Build& build) const;
  void keep_run(std::string_view input, TestRecord run) const;
  void keep_counterexample(std::string_view search, CounterexampleRecord found) const;

 private:
  void append(const Record& record) const;

  std::string build_path_;
  std::string results_path_;
  // Each by a hash of its key, which stands in the record in place of a name.
  std::map<std::string, TestRecord> runs_;
  std::map<std::string, CounterexampleRecord> counterexamples_;
};

}  // namespace gridrun

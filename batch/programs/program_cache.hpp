#pragma once

// `--cache`: what came of building and running one program, under names that are hashes of all that it depends on.

#include <map>
#include <optional>
#include <string>

#include "batch/programs/build.hpp"
#include "batch/results/cache_entries.hpp"

namespace gridrun {

/// A failure that may be the machine's fault is not kept.
///
/// A build is a folder, with an entry that is written last and holds the folder's hash. Results are entries in a file
/// that is only appended to. So whatever a kill or a full disk has cut off is noticed, and done again.
class ProgramCache {
 public:
  /// Without a folder in `judge` it keeps nothing.
  ProgramCache(const Attempt& attempt, const JudgeContext& judge, const Limits& limits);

  [[nodiscard]] std::optional<Build> find_build() const;
  [[nodiscard]] std::optional<RunResult> find_run(std::string_view key) const { return find(key).run; }
  /// `search` is all that the hunt depends on, besides the program.
  [[nodiscard]] std::optional<CounterexampleRecord> find_counterexample(std::string_view search) const {
    return find(search).counterexample;
  }

  // Any threads may call these. What cannot be written is not kept.
  void keep_build(const Build& build) const;
  void keep_run(std::string_view key, const RunResult& run) const;
  void keep_counterexample(std::string_view search, const CounterexampleRecord& found) const;

 private:
  [[nodiscard]] CacheEntry find(std::string_view key) const;
  void append(const CacheEntry& entry) const;

  std::string build_path_;
  std::string results_path_;
  std::map<std::string, CacheEntry> entries_;
};

}  // namespace gridrun

#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "batch/programs/program_cache.hpp"

namespace gridrun {

/// An attempt that is built, and can then be tried on any number of threads.
class Program {
 public:
  Program(const Attempt& attempt, const JudgeContext& judge);

  /// With its language's allowances.
  [[nodiscard]] Limits limits() const;

  /// AC if it can be tried, and otherwise CE or JE.
  [[nodiscard]] Verdict verdict() const { return build_.verdict; }
  [[nodiscard]] const Message& compiler_output() const { return build_.compiler_output; }
  [[nodiscard]] const std::vector<Message>& notes() const { return build_.notes; }
  /// Why a person should look at a CE.
  [[nodiscard]] const Message& doubt() const { return build_.doubt; }
  [[nodiscard]] const Files& files() const { return build_.files; }
  /// Only if it can be tried.
  [[nodiscard]] const ProgramCache& cache() const { return *cache_; }

  /// `written` is given the files that the run leaves.
  RunResult try_on(const AnySetup& setup, const AnyAnswer& answer, Files* written = nullptr);

  /// The same, unless the cache has the result.
  RunResult result_on(const AnySetup& setup, const AnyAnswer& answer);

  /// Whether any run so far may have failed by the machine's fault.
  [[nodiscard]] bool met_machine_fault() const { return met_machine_fault_; }

  /// Frees what try_on() keeps for its next call.
  void close_sandboxes() { idle_.clear(); }

 private:
  struct Run {
    RunResult result;
    bool borderline = false;  // it was only just too slow
  };

  [[nodiscard]] bool takes_count_of_cases(const std::string& input);
  void allow_other_judge(RunResult& run, const AnySetup& setup, const AnyAnswer& answer) const;
  RunResult run_fairly(std::string_view input, std::string_view answer, Files* written);
  Run run_once(std::string_view input, std::string_view answer, int threads_per_processor, Files* written);
  std::unique_ptr<Sandbox> take_sandbox();

  const Attempt& attempt_;
  const JudgeContext& judge_;
  SandboxOptions options_;
  std::unique_ptr<ProgramCache> cache_;
  Build build_;
  std::vector<std::string> run_command_;
  std::once_flag form_known_;
  bool takes_count_ = false;  // as in Samsung's tests
  std::atomic<bool> met_machine_fault_ = false;

  std::mutex idle_lock_;
  std::vector<std::unique_ptr<Sandbox>> idle_;
};

}  // namespace gridrun

#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "batch/programs/program_cache.hpp"
#include "batch/programs/test.hpp"

namespace gridrun {

/// An attempt that is built, and can then be tried on any number of threads.
class Program {
 public:
  Program(const Attempt& attempt, const JudgeContext& judge) : Program(attempt, judge, judge.limits) {}
  Program(const Attempt& attempt, const JudgeContext& judge, const Limits& limits);

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }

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
  RunResult try_on(const Test& test, Files* written = nullptr);
  RunResult try_on(const AnySetup& setup, const AnyAnswer& answer, Files* written = nullptr) {
    return try_on(game_test("", std::make_shared<AnySetup>(setup), answer, judge_.rules), written);
  }
  /// The same, unless the cache has the result.
  RunResult result_on(const Test& test);

  /// Runs it as a tool, whose exit status is its answer. It finds `files` in its folder, and those that it leaves there
  /// besides take their place. Throws Failure.
  Sandbox::Result run_as_tool(const std::vector<std::string>& arguments, std::string_view input, Files& files);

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
  RunResult run_fairly(std::string_view input, const Test::OutputJudge& judge, Files* written);
  Run run_once(std::string_view input, const Test::OutputJudge& judge, int threads_per_processor, Files* written);
  [[nodiscard]] supervisor::Request request_for(int threads_per_processor) const;

  /// A sandbox runs one command, in a folder of one size.
  using SandboxKind = std::pair<std::vector<std::string>, std::int64_t>;
  [[nodiscard]] SandboxKind kind_for(const std::vector<std::string>& arguments, std::size_t given_bytes) const;
  std::unique_ptr<Sandbox> take_sandbox(const SandboxKind& kind);
  void give_back(const SandboxKind& kind, std::unique_ptr<Sandbox> sandbox);

  const Attempt& attempt_;
  const JudgeContext& judge_;
  Limits limits_;  // before its language's allowances
  SandboxOptions options_;
  std::unique_ptr<ProgramCache> cache_;
  Build build_;
  std::vector<std::string> run_command_;
  std::once_flag form_known_;
  bool takes_count_ = false;  // as in Samsung's tests
  std::atomic<bool> met_machine_fault_ = false;

  std::mutex idle_lock_;
  std::multimap<SandboxKind, std::unique_ptr<Sandbox>> idle_;
};

}  // namespace gridrun

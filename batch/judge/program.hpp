#pragma once

#include <memory>
#include <mutex>
#include <string>
#include <vector>

#include "batch/judge/attempts.hpp"
#include "batch/judge/verdict_cache.hpp"

namespace gridrun {

/// What came of one program on one input.
struct RunResult {
  Verdict verdict = Verdict::kJe;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  std::string got;     // the start of it
  std::string errors;  // of a crash
  std::vector<Message> notes;
  bool has_answer_shape = false;  // it printed as many numbers as the answer has, right or wrong
};

/// An attempt that is built once, when that is first needed, and can then be tried on any number of threads.
class Program {
 public:
  enum class Build { kUsual, kWithSanitizers };

  Program(const Attempt& attempt, const JudgeContext& judge, Build kind = Build::kUsual);

  /// AC if it can be tried, and otherwise CE or JE.
  [[nodiscard]] Verdict verdict() const { return verdict_; }
  [[nodiscard]] const Message& compiler_output() const { return compiler_output_; }
  [[nodiscard]] const std::vector<Message>& notes() const { return notes_; }

  RunResult try_on(const AnySetup& setup, const AnyAnswer& answer);

  /// The same, unless the cache has the result.
  RunResult result_on(const AnySetup& setup, const AnyAnswer& answer);

  /// Frees what try_on() keeps for its next call.
  void close_sandboxes() { idle_.clear(); }

 private:
  void build_once();
  void build();
  bool compile_leniently(const std::vector<std::string>& flags);
  [[nodiscard]] bool takes_count_of_cases(const std::string& input);
  RunResult run_fairly(std::string_view input, std::string_view answer);
  void allow_other_judge(RunResult& run, const AnySetup& setup, const AnyAnswer& answer) const;
  bool compile(const std::vector<std::string>& flags);
  [[nodiscard]] std::vector<std::string> command_from(std::vector<std::string> words) const;
  RunResult run_once(std::string_view input, std::string_view answer, int threads_per_processor, bool& borderline);
  std::unique_ptr<Sandbox> take_sandbox();

  const Attempt& attempt_;
  const JudgeContext& judge_;
  SandboxOptions options_;
  Build kind_;
  VerdictCache cache_;
  std::once_flag built_once_;
  std::once_flag form_known_;
  bool takes_count_ = false;  // as in Samsung's tests
  Verdict verdict_ = Verdict::kAc;
  Message compiler_output_;
  std::vector<Message> notes_;
  Files built_;
  std::vector<std::string> run_command_;

  std::mutex idle_lock_;
  std::vector<std::unique_ptr<Sandbox>> idle_;
};

}  // namespace gridrun

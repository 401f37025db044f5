#pragma once

#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <vector>

#include "batch/judge/attempts.hpp"
#include "batch/judge/sandbox.hpp"
#include "batch/records/records.hpp"

namespace gridrun {

/// What all the programs of one job share.
struct JudgeContext {
  SandboxOptions sandbox;
  Limits limits;
  int threads_per_processor = 1;  // threads to a processor
  /// Held shared by every run, and alone by one that is repeated because the others may have slowed it.
  mutable std::shared_mutex processors;
  mutable std::mutex queue;  // keeps new runs from starving that one
};

/// What came of one program on one input.
struct RunResult {
  Verdict verdict = Verdict::kJe;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  std::string got;     // the start of it
  std::string errors;  // of a crash
  std::vector<std::string> notes;
};

/// An attempt that is built once, and can then be tried on any number of threads.
class Program {
 public:
  enum class Build { kUsual, kWithSanitizers };

  Program(const Attempt& attempt, const JudgeContext& judge, Build kind = Build::kUsual);

  /// AC if it can be tried, and otherwise CE or JE.
  [[nodiscard]] Verdict verdict() const { return verdict_; }
  [[nodiscard]] const std::string& message() const { return message_; }
  [[nodiscard]] const std::vector<std::string>& notes() const { return notes_; }

  RunResult try_on(std::string_view input, std::string_view answer);

 private:
  void build(Build kind);
  bool compile(const std::vector<std::string>& flags);
  [[nodiscard]] std::vector<std::string> command_from(std::vector<std::string> words) const;
  RunResult run_once(std::string_view input, std::string_view answer, int threads_per_processor, bool& borderline);
  std::unique_ptr<Sandbox> take_sandbox();

  const Attempt& attempt_;
  const JudgeContext& judge_;
  SandboxOptions options_;
  Verdict verdict_ = Verdict::kAc;
  std::string message_;
  std::vector<std::string> notes_;
  Files built_;
  std::vector<std::string> run_command_;

  std::mutex idle_lock_;
  std::vector<std::unique_ptr<Sandbox>> idle_;
};

}  // namespace gridrun

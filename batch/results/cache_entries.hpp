#pragma once
#include "batch/results/counterexample.hpp"

// What `--cache` keeps. Only the gridrun that wrote an entry reads it, so the form may change at any time.

namespace gridrun {

/// What came of one program on one input.
struct RunResult {
  Verdict verdict = Verdict::kJe;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  std::string got;            // the start of it
  std::string errors;         // of a crash
  std::string judge_message;  // an output validator's, which no student may see
  std::vector<Message> notes;
  // Those of the notes that are treated apart.
  Message exception;       // which quotes the program
  Message exception_type;  // the same without the program's words
  Message other_judge;     // by whose rule it is right
  std::optional<OutputFault> output_fault;
  bool has_answer_shape = false;  // it printed something that could be an answer, right or wrong
  bool may_be_machine_fault = false;
  int exit_status = 0;  // of a validator

  static void fields(auto& field, auto& self) {
    field.required("verdict", self.verdict);
    field("cpu_ms", self.cpu_ms);
    field("memory_kib", self.memory_kib);
    field.if_set("got", self.got);
    field.if_set("errors", self.errors);
    field.if_set("judge_message", self.judge_message);
    field.if_set("notes", self.notes);
    field.if_set("exception", self.exception);
    field.if_set("exception_type", self.exception_type);
    field.if_set("other_judge", self.other_judge);
    field.if_set("output_fault", self.output_fault);
    field.if_set("has_answer_shape", self.has_answer_shape);
    field.if_set("exit_status", self.exit_status);
  }
};

struct KeptBuild {
  std::string files_hash;
  Verdict verdict = Verdict::kAc;
  Message compiler_output;
  std::vector<Message> notes;
  Message doubt;

  static void fields(auto& field, auto& self) {
    field("files_hash", self.files_hash);
    field.required("verdict", self.verdict);
    field.if_set("compiler_output", self.compiler_output);
    field("notes", self.notes);
    field.if_set("doubt", self.doubt);
  }
};

struct CacheEntry {
  std::string key;  // a hash of what the value depends on, besides the program
  std::optional<KeptBuild> build;
  std::optional<RunResult> run;
  std::optional<CounterexampleRecord> counterexample;

  static void fields(auto& field, auto& self) {
    field.required("key", self.key);
    field.if_set("build", self.build);
    field.if_set("run", self.run);
    field.if_set("counterexample", self.counterexample);
  }
};

/// One JSON object, without a line end.
std::string to_cache_line(const CacheEntry& entry);
/// None for a line that is cut off or damaged.
std::optional<CacheEntry> from_cache_line(std::string_view line);

}  // namespace gridrun

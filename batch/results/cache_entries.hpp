#pragma once

// What `--cache` keeps. Only the gridrun that wrote an entry reads it, so the form may change at any time.

#include "batch/results/records.hpp"

namespace gridrun {

/// What came of one program on one input.
struct RunResult {
  Verdict verdict = Verdict::kJe;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  std::string got;     // the start of it
  std::string errors;  // of a crash
  std::vector<Message> notes;
  // Those of the notes that are treated apart.
  Message exception;       // which quotes the program
  Message exception_type;  // the same without the program's words
  Message other_judge;     // by whose rule it is right
  std::optional<OutputFault> output_fault;
  bool has_answer_shape = false;  // it printed as many numbers as the answer has, right or wrong
  bool may_be_machine_fault = false;
};

struct KeptBuild {
  std::string files_hash;
  Verdict verdict = Verdict::kAc;
  Message compiler_output;
  std::vector<Message> notes;
  Message doubt;
};

struct CacheEntry {
  std::string key;  // a hash of what the value depends on, besides the program
  std::optional<KeptBuild> build;
  std::optional<RunResult> run;
  std::optional<CounterexampleRecord> counterexample;
};

/// One JSON object, without a line end.
std::string to_cache_line(const CacheEntry& entry);
/// None for a line that is cut off or damaged.
std::optional<CacheEntry> from_cache_line(std::string_view line);

}  // namespace gridrun

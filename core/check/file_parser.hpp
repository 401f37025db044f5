#pragma once

// A file's bytes, to setups, to a batch for solve(), to its AnsweredFile.

#include <span>
#include <vector>

#include "core/check/answered_file.hpp"
#include "core/format/case_reader.hpp"
#include "core/pairing/case_files.hpp"
#include "core/sim/setup_batch.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

/// What is wanted of each case besides its answer.
struct Extras {
  bool hashes = false;
  bool deviation = false;
  bool doubts = false;
  bool situations = false;
  bool setup = false;
  std::span<CaseAllowance* const> allowances;  // none; or for each input, one or null
};

/// Cases that have been parsed, on their way to their files' results.
class PendingCases {
 public:
  [[nodiscard]] bool empty() const { return cases_.empty(); }
  [[nodiscard]] bool full() const { return setups_.full(); }
  [[nodiscard]] const SetupBatch& setups() const { return setups_; }

  void add(const AnySetup& setup, AnsweredCase parsed, AnsweredFile& file);
  /// Touches no file's result, so another thread may be parsing more of the same file.
  TurnCount solve(const Rules& rules, EngineOptions engine, Extras extras);
  void deliver();
  void clear();

 private:
  SetupBatch setups_;
  std::vector<std::pair<AnsweredCase, AnsweredFile*>> cases_;
  std::vector<AnyAnswer> answers_;
};

/// Parses the cases of one file, and notes in its result all that is not an answer.
class FileParser {
 public:
  /// Without `game`, each case tells its own. `allowance` may be null.
  FileParser(const Content& content, std::optional<Game> game, Isa isa, Extras extras, CaseAllowance* allowance,
             AnsweredFile& result);

  /// Adds cases until `pending` is full, and returns false if the file ends before that.
  bool fill(PendingCases& pending);
  void finish();

 private:
  AnsweredCase describe_case();

  std::string_view bytes_;
  FileText text_;
  Extras extras_;
  CaseAllowance* allowance_;
  AnsweredFile& result_;
  CaseReader cases_in_file_;
  Case case_;
  std::size_t count_ = 0;
};

}  // namespace gridrun

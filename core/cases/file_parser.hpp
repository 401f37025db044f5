#pragma once

// A file's bytes, to setups, to a batch for solve(), to its AnsweredFile.

#include <functional>
#include <span>
#include <vector>

#include "core/cases/answered_file.hpp"
#include "core/cases/case_files.hpp"
#include "core/cases/case_reader.hpp"
#include "core/games/games.hpp"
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
  /// As FileWindow::advance().
  using Advance = std::function<Content(std::size_t used)>;

  /// Without `game`, each case tells its own. `allowance` may be null. Only a content that has more needs `advance`,
  /// and it gives neither deviations nor doubts.
  FileParser(Content content, std::optional<Game> game, Isa isa, Extras extras, CaseAllowance* allowance,
             Advance advance = {});

  /// Adds cases until `pending` is full, and returns false if the file ends before that. `result` is the same each
  /// time, or else each is a new one, for a part of the file.
  bool fill(PendingCases& pending, AnsweredFile& result);

 private:
  void take_window(Content content, bool is_start);
  bool read_case();
  void finish(AnsweredFile& result);
  AnsweredCase describe_case(AnsweredFile& result);

  Extras extras_;
  CaseAllowance* allowance_;
  Advance advance_;
  Content content_;
  std::optional<FileText> text_;
  std::optional<Diagnostic> fault_;  // of the bytes
  CaseReader reader_;
  Case case_;
  bool has_case_ = false;  // that did not fit into the last batch
  std::size_t count_ = 0;
};

}  // namespace gridrun

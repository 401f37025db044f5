#pragma once

// The body of the parallel loop: one file's bytes, to setups, to answers.

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "batch/intake/file_batch.hpp"
#include "batch/runner/context.hpp"

namespace gridrun {

/// With an answer file each, this many inputs fill a FileBatch.
inline constexpr std::size_t kInputsPerTask = ReadRing::kMostFiles / 2;

/// What is wanted of each case besides its answer.
struct Extras {
  bool fingerprint = false;
  bool form = false;
  bool situations = false;
  bool text = false;
};

/// A file may hold millions of cases, so a case has no string of its own.
struct AnsweredFile {
  struct Entry {
    std::uint32_t answer_end = 0;
    std::uint32_t claim_end = 0;
    int claim_line = 0;
    AnyGame game;
    std::uint64_t fingerprint = 0;
    Situations situations;
  };

  struct Warning {
    std::size_t case_index = 0;
    Diagnostic diagnostic;
  };

  [[nodiscard]] std::string_view answer(std::size_t index) const;
  [[nodiscard]] std::string_view claim(std::size_t index) const;

  /// One for each valid case, and then one for the error if there is one.
  [[nodiscard]] std::size_t record_count() const { return cases.size() + (error ? 1 : 0); }

  /// Sets the fields that `run` and `check` share. A record is filled again and again so that its memory is reused.
  void fill(CaseRecord& record, const File& file, std::size_t index) const;

  std::vector<Entry> cases;
  std::string answers;  // a line for each case
  std::string claims;
  std::vector<std::string> texts;  // in the judge's form
  std::vector<Warning> warnings;
  std::optional<Diagnostic> error;  // of the case after the last valid one
  std::optional<AnyGame> game_of_error;
  std::optional<Diagnostic> deviation;  // from the judge's exact form
  bool several = false;
  bool prose = false;
};

/// A bad file gives a result like any other. A large file's cases are shared out among the workers.
AnsweredFile answer_file(const File& file, FileBatch& batch, const Context& context, Extras extras);

NoteRecord prose_note(const File& file);

}  // namespace gridrun

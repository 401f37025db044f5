#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/cases/case_record.hpp"
#include "core/cases/file.hpp"

namespace gridrun {

/// What tells whether two cases are copies of each other, exact or near.
class CaseHashes {
 public:
  CaseHashes() = default;

  /// `exact_text` is the case in the judge's form, if that is at hand.
  explicit CaseHashes(const AnySetup& setup, std::string_view exact_text = {});

  /// Sets `fingerprint` and `likeness`.
  void fill(CheckedCase& record) const;

 private:
  std::uint64_t whole_ = 0;
  std::uint64_t layout_ = 0;
  std::uint32_t order_ = 0;
  int duration_ = 0;
};

struct AnsweredCase {
  AnyAnswer answer;
  CaseHashes hashes;
  Situations situations;
  std::uint32_t claim_end = 0;  // in the file's `claims`
  int claim_line = 0;
};

/// One input file's cases, with their answers.
struct AnsweredFile {
  struct Warning {
    std::size_t case_index = 0;  // in the file
    Diagnostic diagnostic;
  };

  /// The answer that follows the case in the file, if one does.
  [[nodiscard]] std::string_view claim(std::size_t index) const;

  /// One for each valid case, and then one for the error if there is one.
  [[nodiscard]] std::size_t record_count() const { return cases.size() + (error ? 1 : 0); }

  /// Sets the fields that `run` and `check` share. A record is filled again and again so that its memory is reused.
  void fill(CaseRecord& record, const File& file, std::size_t index) const;

  /// Adds the next part of the same file.
  void append(AnsweredFile part);

  std::size_t first_case = 0;  // in the file, if this is a later part of it
  std::vector<AnsweredCase> cases;
  std::string claims;  // end to end, since a file may hold millions of cases
  std::vector<SharedSetup> setups;
  std::vector<Warning> warnings;
  std::optional<Diagnostic> error;  // of the case after the last valid one
  std::optional<Game> game_of_error;
  std::optional<Diagnostic> deviation;  // from the judge's exact form
  bool several = false;
  // For `check`.
  Message doubt_about_error;  // why the bad case, or what follows it, may be good work
  Message stray_line;         // that may be a claim
};

}  // namespace gridrun

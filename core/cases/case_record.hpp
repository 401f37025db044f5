#pragma once

// The result for one case. docs/formats.md describes each field.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/games/games.hpp"
#include "core/text/message.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

enum class Verdict : std::uint8_t { kAc, kWa, kValid, kInvalid, kMissing, kCe, kRe, kTle, kMle, kOle, kJe };

inline constexpr std::array<std::string_view, 11> kVerdictNames{"AC", "WA",  "VALID", "INVALID", "MISSING", "CE",
                                                                "RE", "TLE", "MLE",   "OLE",     "JE"};

constexpr std::string_view name_of(Verdict verdict) { return kVerdictNames[static_cast<int>(verdict)]; }
constexpr bool passes(Verdict verdict) { return verdict == Verdict::kAc || verdict == Verdict::kValid; }

/// A setup is far larger than any record, and so is held apart.
using SharedSetup = std::shared_ptr<const AnySetup>;

/// So many bytes of a test or of an answer go into jsonl and pages. No case of a game has more.
inline constexpr std::size_t kLongestKeptText = std::size_t{16} << 10;

/// Why a case earns nothing, though it may be good.
enum class Exclusion : std::uint8_t { kGiven, kDuplicate, kOverLimit, kTooLarge, kOtherGame };

inline constexpr std::array<std::string_view, 5> kExclusionNames{"given", "duplicate", "over-limit", "too-large",
                                                                 "other-game"};

constexpr std::string_view name_of(Exclusion exclusion) { return kExclusionNames[static_cast<int>(exclusion)]; }

/// Whether it is one of the cases that --max-cases counts.
constexpr bool uses_slot(std::optional<Exclusion> excluded) {
  return !excluded || excluded == Exclusion::kTooLarge || excluded == Exclusion::kOtherGame;
}

/// Two cases are near copies if they have the same layout. The rest says how they differ.
struct Likeness {
  std::string layout;
  std::uint32_t order = 0;
  int duration = 0;

  static void fields(auto& field, auto& self) {
    field("layout", self.layout);
    field("order", self.order);
    field("duration", self.duration);
  }
};

struct CaseOwner {
  std::string submitter;
  std::string name;

  static void fields(auto& field, auto& self) {
    field("submitter", self.submitter);
    field("name", self.name);
  }
};

struct CaseRecord {
  std::string name;
  std::string file;  // the name without a case's number
  std::string path;  // only where there is an error or a warning to place
  std::optional<Game> game;
  std::optional<AnyAnswer> answer;
  // In place of those two, for a package.
  std::string problem;
  std::optional<std::string> output;  // without its last newline
  std::optional<Diagnostic> error;
  std::vector<Diagnostic> warnings;

  /// Empty if it has no answer.
  [[nodiscard]] std::string answer_text() const { return answer ? to_string(*answer) : output.value_or(""); }

  friend bool operator==(const CaseRecord&, const CaseRecord&) = default;

  static void fields(auto& field, auto& self) {
    field.required("name", self.name);
    field("file", self.file);
    field("game", self.game);
    field.if_set("problem", self.problem);
    if (self.problem.empty()) {
      field.answer("answer", self.answer, self.game);
    } else {
      field("answer", self.output);
    }
    field("error", self.error);
    field.if_set("warnings", self.warnings);
    field.if_set("path", self.path);
  }
};

/// A case of `check`.
struct CheckedCase : CaseRecord {
  Verdict verdict = Verdict::kInvalid;
  std::string submitter;
  std::optional<std::string> claimed;
  std::string fingerprint;           // equal for equal cases, however they were saved
  std::optional<CaseOwner> same_as;  // the first equal case, if that is another submitter's
  std::vector<Message> notes;
  std::optional<std::vector<std::string>> situations;
  std::optional<Likeness> likeness;
  std::vector<std::string> similar_to;  // other submitters' near copies
  Message difference;                   // from the first of those
  bool like_given = false;              // it is a copy of an input that was handed out, and so of no one's
  std::optional<Exclusion> excluded;
  std::optional<std::vector<std::string>> catches;
  std::optional<std::vector<std::string>> would_catch;  // if its claim were right
  int size = 0;                                         // under focused scoring
  int counted_catches = 0;                              // how many of either list are catchable; it is not saved
  std::string first_copy;                               // another submitter's later, equal case; it is not saved
  bool redundant = false;                               // the submitter's other cases earn as much
  SharedSetup input;                                    // under --strength or --feedback; saved only with a wrong claim

  static void fields(auto& field, auto& self) {
    CaseRecord::fields(field, self);
    field.required("verdict", self.verdict);
    field.required("submitter", self.submitter);
    field("claimed", self.claimed);
    field.or_null("fingerprint", self.fingerprint);
    field.if_set("same_as", self.same_as);
    field("notes", self.notes);
    field.if_set("situations", self.situations);
    field.if_set("likeness", self.likeness);
    field("similar_to", self.similar_to);
    field.if_set("difference", self.difference);
    field.if_set("like_given", self.like_given);
    field.if_set("excluded", self.excluded);
    field.if_set("catches", self.catches);
    field.if_set("would_catch", self.would_catch);
    field.if_set("size", self.size);
    field.if_set("redundant", self.redundant);
    if (self.verdict == Verdict::kWa) field.if_set("input", self.input);
  }
};

/// Unless answers are required, any valid case is good, so that deleting a wrong answer gains nothing.
inline bool is_good(const CheckedCase& one, bool require_answers) {
  return require_answers ? one.verdict == Verdict::kAc : one.verdict != Verdict::kInvalid;
}

/// Which cases a score rewards. `check` and the page to hand out both ask this.
struct CaseScoring {
  bool by_catches = false;
  bool by_validity = false;
  bool require_answers = false;

  [[nodiscard]] bool needs_right_claims() const { return by_catches ? require_answers : !by_validity; }

  [[nodiscard]] bool earns(const CheckedCase& one) const {
    if (one.excluded) return false;
    if (by_catches) return is_good(one, require_answers);
    return by_validity ? one.verdict != Verdict::kInvalid : passes(one.verdict);
  }

  /// Whether it is one of the cases that --min-cases counts.
  [[nodiscard]] bool counts_as_good(const CheckedCase& one) const {
    return is_good(one, require_answers) && uses_slot(one.excluded) && one.excluded != Exclusion::kOtherGame &&
           !(needs_right_claims() && one.verdict == Verdict::kWa);
  }
};

inline Message describe(Exclusion exclusion) { return message(std::string("excluded.").append(name_of(exclusion))); }

}  // namespace gridrun

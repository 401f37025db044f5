#pragma once

// What a command was asked to do, and the totals of what it did.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/cases/case_record.hpp"
#include "core/games/games.hpp"

namespace gridrun {

/// Those that yield records of their own. `report` only passes on the records of another.
enum class Verb : std::uint8_t { kRun, kSolve, kCheck, kGen, kGrade, kHunt, kReplay, kMistakes };

inline constexpr std::array<std::string_view, 8> kVerbNames{"run",   "solve", "check",  "gen",
                                                            "grade", "hunt",  "replay", "mistakes"};

constexpr std::string_view name_of(Verb verb) { return kVerbNames[static_cast<int>(verb)]; }

class VerdictCounts {
 public:
  std::int64_t& operator[](Verdict verdict) { return counts_[static_cast<int>(verdict)]; }
  std::int64_t operator[](Verdict verdict) const { return counts_[static_cast<int>(verdict)]; }

  /// The verdicts that were given at least once.
  [[nodiscard]] std::vector<Verdict> given() const {
    std::vector<Verdict> verdicts;
    for (std::size_t i = 0; i < counts_.size(); ++i) {
      if (counts_[i] != 0) verdicts.push_back(static_cast<Verdict>(i));
    }
    return verdicts;
  }

 private:
  std::array<std::int64_t, kVerdictNames.size()> counts_{};
};

struct Shard {
  int index = 1;  // from 1
  int count = 1;

  /// Files or submitters go to the shards round-robin, in name order.
  [[nodiscard]] bool takes(std::size_t position) const { return static_cast<int>(position % count) == index - 1; }

  /// From "K/N".
  static std::optional<Shard> parse(std::string_view text);
  [[nodiscard]] std::string text() const;

  friend auto operator<=>(const Shard&, const Shard&) = default;
};

/// Of one run of a program, before its language's allowances.
struct Limits {
  double seconds = 1;
  int memory_mib = 512;
  int output_mib = 8;
  bool has_time_factors = true;  // a package's own time is the same for every language; it is not saved

  friend bool operator==(const Limits&, const Limits&) = default;

  static void fields(auto& field, auto& self) {
    field("seconds", self.seconds);
    field("memory_mib", self.memory_mib);
    field("output_mib", self.output_mib);
  }
};

enum class Scoring : std::uint8_t { kCount, kFocused, kValid };
inline constexpr std::array<std::string_view, 3> kScoringNames{"count", "focused", "valid"};
constexpr std::string_view name_of(Scoring scoring) { return kScoringNames[static_cast<int>(scoring)]; }

/// One `--weight NAME=N`.
struct Weight {
  std::string name;
  double value = 1;

  friend bool operator==(const Weight&, const Weight&) = default;

  static void fields(auto& field, auto& self) {
    field("name", self.name);
    field("value", self.value);
  }
};

struct StartRecord {
  Verb verb{};
  std::string version;
  Judge judge{};
  Shard shard;
  std::string mistake;
  bool strict = false;
  bool require_answers = false;
  bool coverage = false;
  std::optional<Game> game;
  std::string problem;  // the name of a package, in place of a game
  bool all_or_nothing = false;
  std::optional<Limits> limits;
  std::string tests_hash;
  int board_size = 0;  // of a replay
  bool dry_run = false;
  std::string title;                // of the assignment
  std::string plan_hash;            // of all that was dealt out, if this is one shard of several
  std::optional<bool> whole_class;  // and not one submitter's work alone
  std::vector<Weight> weights;

  // How `check` scores.
  bool strength = false;
  Scoring scoring{};
  bool programs = false;  // take the place of the catalogue
  std::string mistakes_hash;
  std::string given_hash;
  std::optional<int> max_cases;
  std::optional<int> min_cases;
  std::optional<int> max_pieces;
  std::optional<int> max_turns;

  friend bool operator==(const StartRecord&, const StartRecord&) = default;

  [[nodiscard]] CaseScoring case_scoring() const { return {strength, scoring == Scoring::kValid, require_answers}; }

  static void fields(auto& field, auto& self) {
    field.required("verb", self.verb);
    field("version", self.version);
    field("judge", self.judge);
    field("shard", self.shard);
    field.if_set("mistake", self.mistake);
    field.if_set("strict", self.strict);
    field.if_set("require_answers", self.require_answers);
    field.if_set("coverage", self.coverage);
    field.if_set("problem", self.problem);
    if (self.problem.empty()) {
      field.if_set("game", self.game);
    } else {
      field("game", self.game);
    }
    field.if_set("all_or_nothing", self.all_or_nothing);
    field.if_set("limits", self.limits);
    field.if_set("tests_hash", self.tests_hash);
    field.if_set("board_size", self.board_size);
    field.if_set("dry_run", self.dry_run);
    field.if_set("title", self.title);
    field.if_set("plan_hash", self.plan_hash);
    field.if_set("whole_class", self.whole_class);
    field.if_set("strength", self.strength);
    field.unless_equal("scoring", self.scoring, Scoring::kCount);
    field.if_set("weights", self.weights);
    field.if_set("programs", self.programs);
    field.if_set("mistakes_hash", self.mistakes_hash);
    field.if_set("given_hash", self.given_hash);
    field.if_set("max_cases", self.max_cases);
    field.if_set("min_cases", self.min_cases);
    field.if_set("max_pieces", self.max_pieces);
    field.if_set("max_turns", self.max_turns);
  }
};

enum class ExitStatus { kSuccess = 0, kSomethingWrong = 1, kNotDone = 2 };

struct EndRecord {
  std::int64_t cases = 0;
  std::int64_t invalid = 0;
  std::int64_t submitters = 0;
  std::int64_t absent = 0;  // of those, the students with no hand-in
  std::int64_t submissions = 0;
  std::int64_t turns = 0;
  std::int64_t mistakes = 0;
  std::int64_t skipped_files = 0;
  std::int64_t failures = 0;
  std::int64_t to_review = 0;
  VerdictCounts verdicts;

  static void fields(auto& field, auto& self) {
    field("cases", self.cases);
    field("invalid", self.invalid);
    field("submitters", self.submitters);
    field.if_set("absent", self.absent);
    field.if_set("submissions", self.submissions);
    field.if_set("turns", self.turns);
    field.if_set("mistakes", self.mistakes);
    field("passed_over", self.skipped_files);
    field("failures", self.failures);
    field.if_set("to_review", self.to_review);
    field("verdicts", self.verdicts);
  }
};

}  // namespace gridrun

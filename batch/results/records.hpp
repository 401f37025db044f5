#pragma once

// Every verb yields these, and every format renders them. docs/formats.md describes each field.

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "batch/results/standing.hpp"
#include "core/cases/case_record.hpp"
#include "core/cases/file.hpp"
#include "core/cases/learners_trace.hpp"
#include "core/games/games.hpp"
#include "core/sim/frame.hpp"
#include "core/text/message.hpp"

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

  friend bool operator==(const Limits&, const Limits&) = default;
};

enum class Scoring : std::uint8_t { kCount, kFocused, kValid };
inline constexpr std::array<std::string_view, 3> kScoringNames{"count", "focused", "valid"};
constexpr std::string_view name_of(Scoring scoring) { return kScoringNames[static_cast<int>(scoring)]; }

/// One `--weight NAME=N`.
struct Weight {
  std::string name;
  double value = 1;

  friend bool operator==(const Weight&, const Weight&) = default;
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
};

/// A mistake that only a large input catches, under focused scoring.
struct PartCredit {
  std::string name;
  double credit = 0;  // below 1
  int size = 0;       // of the smallest such input
};

struct Strength {
  int caught = 0;
  int catchable = 0;
  std::vector<std::string> missed;
  std::vector<PartCredit> partial;
};

/// Comes before that submitter's cases.
struct SubmitterRecord : Standing {
  std::optional<std::int64_t> cases;  // that follow, so that a lost one is noticed
  std::optional<Strength> strength;
  std::optional<std::int64_t> good_cases;  // under --min-cases
};

/// What one file, or one skipped folder, was taken for.
struct FileRecord {
  std::string submitter;  // empty if it is no one's
  std::string path;
  FileRole role = FileRole::kUnused;
  Message reason;
  bool not_read = false;               // it may hold work, in a form that gridrun cannot read
  std::vector<RosterRow> roster_rows;  // of its submitter, in a dry run
};

/// About a file that yields no case.
struct NoteRecord {
  std::string name;
  std::string submitter;
  std::string path;
  Message message;
  bool failure = false;                   // the job was not done in full
  bool about_roster = false;              // or the decisions, so that others make it void
  std::optional<std::size_t> lapsed_row;  // a decision, from 0, whose submitter has gone
  bool incomplete = false;                // the download or the results lack something, so no mark is certain
};

FileRecord record_of(const FileUse& use, const std::string& submitter = "");
NoteRecord note_of(const FileUse& use, const std::string& submitter = "");

/// A test of `grade`, given once so that saved results can show it.
struct InputRecord {
  std::string name;
  std::string input;
  std::string expected;
  double weight = 1;
};

/// Why an output is refused though the game may have been played rightly.
enum class OutputFault : std::uint8_t { kExtraOutput, kInvisibleCharacters, kOtherJudge };
inline constexpr std::array<std::string_view, 3> kOutputFaultNames{"extra-output", "invisible-characters",
                                                                   "other-judge"};
constexpr std::string_view name_of(OutputFault fault) { return kOutputFaultNames[static_cast<int>(fault)]; }

struct TestRecord {
  std::string submitter;
  std::string file;
  std::string name;
  Verdict verdict = Verdict::kAc;
  std::int64_t cpu_ms = 0;
  std::int64_t memory_kib = 0;
  // On a failure.
  std::string expected;
  std::string got;
  std::string message;  // the end of a crash's standard error
  std::vector<Message> notes;
  std::vector<Message> notes_if_hidden;  // the same without any text of the program's, which could be the input
  std::optional<OutputFault> output_fault;
};

/// Comes after that attempt's tests and counterexample.
struct SubmissionRecord : Standing {
  int attempt = 1;
  bool latest = true;
  std::string file;
  std::string language;
  Verdict verdict = Verdict::kAc;
  std::int64_t passed = 0;
  std::int64_t total = 0;
  std::optional<Limits> limits;  // with its language's allowances
  Message message;               // the compiler's
  std::vector<Message> notes;
  // Under --weight, the sums of the tests' weights.
  std::optional<double> passed_weight;
  std::optional<double> total_weight;
};

/// Of some inputs that were tried, how many reach a situation or a line.
struct Tally {
  int failing_with = 0;
  int failing = 0;
  int passing_with = 0;
  int passing = 0;
};

struct SituationEvidence {
  std::string name;
  Tally tally;
};

struct Suspect {
  std::string file;
  int line = 0;
  Tally tally;
};

struct SourceListing {
  std::string file;
  std::string text;
};

/// A mistake that gives the program's output on the shrunk input.
struct PossibleMistake {
  std::string name;
  int agreed = 0;
  int tried = 0;  // the variants of that input whose answer the mistake changes
};

struct CounterexampleRecord {
  std::string submitter;
  std::string file;
  SharedSetup input;
  AnyAnswer expected;
  std::string got;
  Verdict verdict = Verdict::kWa;
  std::vector<std::string> situations;  // all that the input reaches
  std::vector<SituationEvidence> evidence;
  std::optional<int> differing_turn;
  bool varies = false;
  std::string trace;
  std::vector<Message> notes;
  std::string like_mistake;  // that the program agreed with on every input; or empty
  int agreed_on = 0;
  int agreed_on_failing = 0;
  std::vector<Suspect> suspects;
  std::vector<SourceListing> sources;
  std::optional<OutputFault> output_fault;
  std::vector<PossibleMistake> possible_mistakes;
  bool from_variants = false;              // the evidence holds of this input's variants, and not of all failing inputs
  std::optional<int> replay_turn;          // the first that is known to go wrong
  std::vector<CounterexampleRecord> also;  // a rarer way in which the program fails
};

/// How a hunt went. AC means only that nothing failed.
struct SearchRecord {
  std::string file;
  Verdict verdict = Verdict::kAc;
  std::int64_t tried = 0;
  Message message;  // the compiler's
};

using TurnRecord = Frame;

/// One of the catalogue, or a program that takes its place.
struct MistakeRecord {
  std::string name;
  Game game{};
  Message description;
  Message topic;

  // From `check` alone.
  bool given = false;      // an input that was handed out catches it
  bool reachable = false;  // one of gridrun's own, within the bounds, does
  int least_size = 0;      // of those, under focused scoring
  double weight = 1;
  bool catchable = false;
  int caught_by = 0;  // submitters
  std::string first_input;
};

/// The game's whole catalogue.
std::vector<MistakeRecord> catalogue_records(Game game);

struct SharedCase {
  std::vector<std::string> names;
  Message difference;  // none between exact copies
};

/// Submitters who all have the same cases, or nearly.
struct CopiesRecord {
  std::vector<std::string> submitters;
  std::vector<SharedCase> cases;
};

/// What some random inputs score.
struct RandomScore {
  bool small = false;  // or of all sizes
  int cases = 0;
  double score = 0;
};

/// What a teacher needs in order to judge the scores of `check --strength`.
struct BaselineRecord {
  int mistakes = 0;
  int given = 0;                 // of them, those that the given inputs took out
  int out_of_reach = 0;          // and those others that the bounds or the judge did
  std::optional<double> median;  // of those who handed in something
  std::vector<RandomScore> random;
};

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
};

using Record = std::variant<StartRecord, SubmitterRecord, CaseRecord, CheckedCase, NoteRecord, InputRecord, TestRecord,
                            SubmissionRecord, CounterexampleRecord, SearchRecord, TurnRecord, DifferenceRecord,
                            MistakeRecord, CopiesRecord, FileRecord, BaselineRecord, EndRecord>;

/// The record as a `Base`, if it is one or is derived from one; otherwise null.
template <class Base>
Base* record_as(auto& record) {
  const auto as_base = []<class Own>(Own& own) -> Base* {
    if constexpr (std::is_base_of_v<Base, Own>) return &own;
    return nullptr;
  };
  return std::visit(as_base, record);
}

class RecordSink {
 public:
  RecordSink() = default;
  RecordSink(const RecordSink&) = delete;
  RecordSink& operator=(const RecordSink&) = delete;
  virtual ~RecordSink() = default;

  virtual void write(const Record& record) = 0;

  /// For a case with no error and no warning. Appends all that write() would print, and returns true; unless the sink
  /// does more with it than print. Any threads may call this at once.
  virtual bool format_row(const Record& /*record*/, std::string& /*rows*/) const { return false; }
  /// Prints those, in place of writing their records.
  virtual void write_rows(std::string_view /*rows*/) {}
};

/// A sink that hands each record to the `on` overload of `Derived` that takes it, if there is one.
template <class Derived>
class SinkOf : public RecordSink {
 public:
  void write(const Record& record) final { dispatch(record); }

 private:
  // Not std::visit, which compiles a chain of calls for every kind of record in every sink.
  template <class... Kinds>
  void dispatch(const std::variant<Kinds...>& record) {
    (offer<Kinds>(record), ...);
  }

  template <class Kind>
  void offer([[maybe_unused]] const Record& record) {
    if constexpr (requires(Derived sink, const Kind& own) { sink.on(own); }) {
      if (const Kind* own = std::get_if<Kind>(&record)) static_cast<Derived*>(this)->on(*own);
    }
  }
};

}  // namespace gridrun

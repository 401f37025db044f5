#pragma once

// The results of a command, as one tree. Every format is a function of it. docs/formats.md describes each field.

#include <deque>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "batch/results/submitter.hpp"
#include "core/cases/learners_trace.hpp"
#include "core/sim/frame.hpp"

namespace gridrun {

/// A test of `grade`, given once so that saved results can show it.
struct InputRecord {
  std::string name;
  std::string input;
  std::string expected;
  double weight = 1;

  friend bool operator==(const InputRecord&, const InputRecord&) = default;

  static void fields(auto& field, auto& self) {
    field.required("name", self.name);
    field("input", self.input);
    field("expected", self.expected);
    field.unless_equal("weight", self.weight, 1.0);
  }
};

/// One of the catalogue, or a program that takes its place.
struct MistakeRecord {
  std::string name;
  std::optional<Game> game;
  std::string problem;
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

  friend bool operator==(const MistakeRecord&, const MistakeRecord&) = default;

  static void fields(auto& field, auto& self) {
    field.required("name", self.name);
    field("game", self.game);
    field.if_set("problem", self.problem);
    field("description", self.description);
    field.if_set("topic", self.topic);
    field.if_set("given", self.given);
    field.if_set("reachable", self.reachable);
    field.if_set("least_size", self.least_size);
    field.unless_equal("weight", self.weight, 1.0);
    field.if_set("catchable", self.catchable);
    field.if_set("caught_by", self.caught_by);
    field.if_set("first_input", self.first_input);
  }
};

/// The game's whole catalogue.
std::vector<MistakeRecord> catalogue_records(Game game);

struct SharedCase {
  std::vector<std::string> names;
  Message difference;  // none between exact copies

  static void fields(auto& field, auto& self) {
    field("names", self.names);
    field.if_set("difference", self.difference);
  }
};

/// Submitters who all have the same cases, or nearly; or the same program.
struct CopiesRecord {
  std::vector<std::string> submitters;
  std::vector<SharedCase> cases;
  bool of_programs = false;
  int out_of = 0;  // for a pair, the cases of the one who has more

  static void fields(auto& field, auto& self) {
    field("submitters", self.submitters);
    field("cases", self.cases);
    field.if_set("programs", self.of_programs);
  }
};

/// What some random inputs score.
struct RandomScore {
  bool small = false;  // or of all sizes
  int cases = 0;
  double score = 0;

  static void fields(auto& field, auto& self) {
    field("small", self.small);
    field("cases", self.cases);
    field("score", self.score);
  }
};

/// What a teacher needs in order to judge the scores of `check --strength`.
struct BaselineRecord {
  int mistakes = 0;
  int given = 0;                 // of them, those that the given inputs took out
  int out_of_reach = 0;          // and those others that the bounds or the judge did
  std::optional<double> median;  // of class_scores()
  std::vector<RandomScore> random;

  static void fields(auto& field, auto& self) {
    field("mistakes", self.mistakes);
    field("given", self.given);
    field("out_of_reach", self.out_of_reach);
    field("median", self.median);
    field("random", self.random);
  }
};

/// A case of a verb that has no submitters, or a note that goes between two.
using Row = std::variant<CaseRecord, NoteRecord>;

struct Results {
  StartRecord start;
  std::vector<NoteRecord> notes;  // about no one submitter
  std::int64_t skipped_files = 0;

  // Of a class.
  std::vector<MistakeRecord> mistakes;  // the catalogue, or the programs that take its place
  std::vector<InputRecord> tests;
  std::vector<FileRecord> files;     // that are no one's
  std::deque<Submitter> submitters;  // those who are absent come last
  std::vector<CopiesRecord> copies;
  std::vector<CopiesRecord> copied_pairs;  // of `check`, those that share most first; they are not saved
  std::optional<BaselineRecord> baseline;
  std::vector<NoteRecord> closing_notes;  // on merging, the roster and the decisions

  // Of the other verbs.
  std::vector<Row> rows;
  std::optional<CounterexampleRecord> counterexample;
  std::optional<SearchRecord> search;
  std::optional<DifferenceRecord> difference;
  std::vector<Frame> turns;

  /// Null if it has been lost.
  [[nodiscard]] const CaseRecord* replayed_case() const {
    return rows.empty() ? nullptr : std::get_if<CaseRecord>(&rows.back());
  }
  [[nodiscard]] bool has_marks() const { return start.verb == Verb::kCheck || start.verb == Verb::kGrade; }
};

/// What a class's mean, median and spread are of: the score of each hand-in that counts, after the teacher's decisions.
std::vector<double> class_scores(const Results& results);
std::optional<double> median_of(std::vector<double> values);

/// The students who handed in nothing, and all else that there is to say of the roster.
struct Absences {
  std::deque<Submitter> students;
  std::vector<NoteRecord> notes;
};

/// Takes rows as they come, since a run may have too many to hold. This one drops them.
class RowSink {
 public:
  virtual ~RowSink() = default;

  virtual void begin(const StartRecord& /*start*/) {}
  virtual void write(const Row& /*row*/) {}
  /// For a case with no error and no warning. Appends all that write() would print, and returns true; unless the sink
  /// does more with it than print. Any threads may call this at once.
  virtual bool format_row(const CaseRecord& /*one*/, std::string& /*rows*/) const { return false; }
  /// Prints those, in place of writing their cases.
  virtual void write_rows(std::string_view /*rows*/, std::int64_t /*cases*/) {}
};

}  // namespace gridrun

#pragma once

// What a hunt finds.

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "core/cases/case_record.hpp"

namespace gridrun {

/// Why an output is refused though the game may have been played rightly.
enum class OutputFault : std::uint8_t { kExtraOutput, kInvisibleCharacters, kOtherJudge };
inline constexpr std::array<std::string_view, 3> kOutputFaultNames{"extra-output", "invisible-characters",
                                                                   "other-judge"};
constexpr std::string_view name_of(OutputFault fault) { return kOutputFaultNames[static_cast<int>(fault)]; }

/// Of some inputs that were tried, how many reach a situation or a line.
struct Tally {
  int failing_with = 0;
  int failing = 0;
  int passing_with = 0;
  int passing = 0;

  static void fields(auto& field, auto& self) {
    field("failing_with", self.failing_with);
    field("failing", self.failing);
    field("passing_with", self.passing_with);
    field("passing", self.passing);
  }
};

struct SituationEvidence {
  std::string name;
  Tally tally;

  static void fields(auto& field, auto& self) {
    field("name", self.name);
    Tally::fields(field, self.tally);
  }
};

struct Suspect {
  std::string file;
  int line = 0;
  Tally tally;

  static void fields(auto& field, auto& self) {
    field("file", self.file);
    field("line", self.line);
    Tally::fields(field, self.tally);
  }
};

struct SourcePlace {
  std::string file;
  int line = 0;

  static void fields(auto& field, auto& self) {
    field("file", self.file);
    field("line", self.line);
  }
};

struct SourceListing {
  std::string file;
  std::string text;

  static void fields(auto& field, auto& self) {
    field("file", self.file);
    field("text", self.text);
  }
};

/// A mistake that gives the program's output on the shrunk input.
struct PossibleMistake {
  std::string name;
  int agreed = 0;
  int tried = 0;  // the variants of that input whose answer the mistake changes

  static void fields(auto& field, auto& self) {
    field("name", self.name);
    field("agreed", self.agreed);
    field("tried", self.tried);
  }
};

struct CounterexampleRecord {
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
  std::optional<SourcePlace> crash;  // the innermost place in its own files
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

  static void fields(auto& field, auto& self) {
    field("file", self.file);
    field.required("input", self.input);
    field.answer("expected", self.expected, game_of(*self.input));
    field("got", self.got);
    field.required("verdict", self.verdict);
    field("situations", self.situations);
    field("evidence", self.evidence);
    field("parting_turn", self.differing_turn);
    field("varies", self.varies);
    field.if_set("trace", self.trace);
    field.if_set("crash", self.crash);
    field("notes", self.notes);
    field.or_null("like_mistake", self.like_mistake);
    field.if_set("agreed_on", self.agreed_on);
    field.if_set("agreed_on_failing", self.agreed_on_failing);
    field("suspects", self.suspects);
    field.if_set("sources", self.sources);
    field.if_set("output_fault", self.output_fault);
    field.if_set("possible_mistakes", self.possible_mistakes);
    field.if_set("from_variants", self.from_variants);
    field.if_set("replay_turn", self.replay_turn);
    field.if_set("also", self.also);
  }
};

/// How a hunt went. AC means only that nothing failed.
struct SearchRecord {
  std::string file;
  Verdict verdict = Verdict::kAc;
  std::int64_t tried = 0;
  Message message;  // the compiler's

  friend bool operator==(const SearchRecord&, const SearchRecord&) = default;

  static void fields(auto& field, auto& self) {
    field("file", self.file);
    field.required("verdict", self.verdict);
    field("tried", self.tried);
    field.if_set("message", self.message);
  }
};

}  // namespace gridrun

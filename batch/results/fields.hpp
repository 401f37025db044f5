#pragma once

// The stored form of each record: its kind, and its fields in order. One list serves both reading and writing.
//
// `field(key, value)` is always written, with null for an empty optional. `field.required` must also be there when it
// is read. `field.or_null` writes an empty string as null. `field.if_set` leaves an empty or false value out.
// `field.unless_equal` leaves out a value that equals an earlier field's. `field.answer` is text that only its game
// gives a meaning to.
//
// A Message, or a list of them, takes two fields: KEY has the sentences, and KEY_code the values that they came from.

#include <string_view>

#include "batch/results/cache_entries.hpp"

namespace gridrun {

/// In the order of the Record variant. A `case` with a verdict is a CheckedCase.
inline constexpr std::array<std::string_view, std::variant_size_v<Record>> kKinds{
    "start",  "submitter", "case",       "case",    "note",   "input", "test",     "submission", "counterexample",
    "search", "turn",      "difference", "mistake", "copies", "file",  "baseline", "end"};

/// `T`, or `const T` when it is being written.
template <class Given, class T>
concept Either = std::same_as<std::remove_const_t<Given>, T>;

/// Lists the fields that a record has from its base.
template <class Base, class Derived>
void list_base(auto& field, Derived& record) {
  list_fields(field, static_cast<std::conditional_t<std::is_const_v<Derived>, const Base, Base>&>(record));
}

void list_fields(auto& field, Either<Diagnostic> auto& diagnostic) {
  field("line", diagnostic.line);
  field.required("message", diagnostic.message);
}

void list_fields(auto& field, Either<Limits> auto& limits) {
  field("seconds", limits.seconds);
  field("memory_mib", limits.memory_mib);
  field("output_mib", limits.output_mib);
}

void list_fields(auto& field, Either<Weight> auto& weight) {
  field("name", weight.name);
  field("value", weight.value);
}

void list_fields(auto& field, Either<StartRecord> auto& start) {
  field.required("verb", start.verb);
  field("version", start.version);
  field("judge", start.judge);
  field("shard", start.shard);
  field.if_set("mistake", start.mistake);
  field.if_set("strict", start.strict);
  field.if_set("require_answers", start.require_answers);
  field.if_set("coverage", start.coverage);
  field.if_set("game", start.game);
  field.if_set("limits", start.limits);
  field.if_set("tests_hash", start.tests_hash);
  field.if_set("board_size", start.board_size);
  field.if_set("dry_run", start.dry_run);
  field.if_set("title", start.title);
  field.if_set("plan_hash", start.plan_hash);
  field.if_set("whole_class", start.whole_class);
  field.if_set("strength", start.strength);
  field.unless_equal("scoring", start.scoring, Scoring::kCount);
  field.if_set("weights", start.weights);
  field.if_set("programs", start.programs);
  field.if_set("mistakes_hash", start.mistakes_hash);
  field.if_set("given_hash", start.given_hash);
  field.if_set("max_cases", start.max_cases);
  field.if_set("min_cases", start.min_cases);
  field.if_set("max_pieces", start.max_pieces);
  field.if_set("max_turns", start.max_turns);
}

void list_fields(auto& field, Either<PartCredit> auto& part) {
  field("name", part.name);
  field("credit", part.credit);
  field("size", part.size);
}

void list_fields(auto& field, Either<Strength> auto& strength) {
  field("caught", strength.caught);
  field("catchable", strength.catchable);
  field("missed", strength.missed);
  field.if_set("partial", strength.partial);
}

void list_fields(auto& field, Either<Likeness> auto& likeness) {
  field("layout", likeness.layout);
  field("order", likeness.order);
  field("duration", likeness.duration);
}

void list_fields(auto& field, Either<Member> auto& member) {
  field("name", member.name);
  field.or_null("id", member.id);
}

void list_fields(auto& field, Either<RosterRow> auto& row) {
  field("line", row.line);
  list_base<Member>(field, row);
}

void list_fields(auto& field, Either<Work> auto& work) {
  field("assignment", work.assignment);
  field("column", work.column);
  field("files", work.files);
  field("cell", work.cell);
  field("rivals", work.rivals);
}

void list_fields(auto& field, Either<Decision> auto& decision) {
  field.if_set("owner", decision.owner);
  field.if_set("use", decision.use);
  field.if_set("score", decision.score);
  field.if_set("percentage", decision.percentage);
  field.if_set("computed", decision.computed);
  field.if_set("late", decision.late);
  field.if_set("comment", decision.comment);
  field.if_set("works", decision.works);
  field.if_set("lapse", decision.lapse);
}

void list_fields(auto& field, Either<Standing> auto& standing) {
  field.required("submitter", standing.submitter);
  field.or_null("id", standing.id);
  field("late", standing.late);
  field("score", standing.score);
  field("review", standing.review);
  field.if_set("site", standing.site);
  field.if_set("feedback_name", standing.feedback_name);
  field.if_set("members", standing.members);
  field.if_set("roster_rows", standing.roster_rows);
  field.if_set("owner_doubt", standing.owner_doubt);
  field.if_set("absent", standing.absent);
  field.if_set("work", standing.work.files);
  field.if_set("points", standing.points);
  field.if_set("full_points", standing.full_points);
  field.if_set("late_penalty", standing.late_penalty);
  field.if_set("decision", standing.decision);
  field.if_set("decided", standing.decided);
  field.if_set("lapsed", standing.lapsed);
  field.unless_equal("label", standing.label, standing.submitter);
  field.unless_equal("came_late", standing.came_late, standing.late);
  field.unless_equal("computed", standing.computed, standing.score);
  field.unless_equal("doubt", standing.doubt, standing.review);
}

void list_fields(auto& field, Either<FileRecord> auto& file) {
  field.or_null("submitter", file.submitter);
  field.required("path", file.path);
  field.required("role", file.role);
  field("reason", file.reason);
  field.if_set("not_read", file.not_read);
  field.if_set("roster_rows", file.roster_rows);
}

void list_fields(auto& field, Either<SubmitterRecord> auto& submitter) {
  list_base<Standing>(field, submitter);
  field.if_set("cases", submitter.cases);
  field.if_set("strength", submitter.strength);
  field.if_set("good_cases", submitter.good_cases);
}

void list_fields(auto& field, Either<CaseOwner> auto& owner) {
  field("submitter", owner.submitter);
  field("name", owner.name);
}

void list_fields(auto& field, Either<CaseRecord> auto& one) {
  field.required("name", one.name);
  field("file", one.file);
  field("game", one.game);
  field.answer("answer", one.answer, one.game);
  field("error", one.error);
  field.if_set("warnings", one.warnings);
  field.if_set("path", one.path);
}

void list_fields(auto& field, Either<CheckedCase> auto& one) {
  list_base<CaseRecord>(field, one);
  field.required("verdict", one.verdict);
  field.required("submitter", one.submitter);
  field("claimed", one.claimed);
  field.or_null("fingerprint", one.fingerprint);
  field.if_set("same_as", one.same_as);
  field("notes", one.notes);
  field.if_set("situations", one.situations);
  field.if_set("likeness", one.likeness);
  field("similar_to", one.similar_to);
  field.if_set("difference", one.difference);
  field.if_set("like_given", one.like_given);
  field.if_set("excluded", one.excluded);
  field.if_set("catches", one.catches);
  field.if_set("would_catch", one.would_catch);
  field.if_set("size", one.size);
  field.if_set("redundant", one.redundant);
  if (one.verdict == Verdict::kWa) field.if_set("input", one.input);
}

void list_fields(auto& field, Either<NoteRecord> auto& note) {
  field.required("name", note.name);
  field.if_set("submitter", note.submitter);
  field("path", note.path);
  field("message", note.message);
  field.if_set("failure", note.failure);
  field.if_set("about_roster", note.about_roster);
  field.if_set("lapsed_row", note.lapsed_row);
  field.if_set("incomplete", note.incomplete);
}

void list_fields(auto& field, Either<InputRecord> auto& test) {
  field.required("name", test.name);
  field("input", test.input);
  field("expected", test.expected);
  field.unless_equal("weight", test.weight, 1.0);
}

void list_fields(auto& field, Either<TestRecord> auto& test) {
  field.required("submitter", test.submitter);
  field("file", test.file);
  field.required("name", test.name);
  field.required("verdict", test.verdict);
  field("cpu_ms", test.cpu_ms);
  field("memory_kib", test.memory_kib);
  field.if_set("notes", test.notes);
  if (test.verdict == Verdict::kAc) return;
  field("expected", test.expected);
  field("got", test.got);
  field.if_set("message", test.message);
  field.if_set("notes_if_hidden", test.notes_if_hidden);
  field.if_set("output_fault", test.output_fault);
}

void list_fields(auto& field, Either<SubmissionRecord> auto& submission) {
  list_base<Standing>(field, submission);
  field("attempt", submission.attempt);
  field("latest", submission.latest);
  field.or_null("file", submission.file);
  field.or_null("language", submission.language);
  field.required("verdict", submission.verdict);
  field("passed", submission.passed);
  field("total", submission.total);
  field.if_set("passed_weight", submission.passed_weight);
  field.if_set("total_weight", submission.total_weight);
  field.if_set("limits", submission.limits);
  field.if_set("message", submission.message);
  field("notes", submission.notes);
}

void list_fields(auto& field, Either<Tally> auto& tally) {
  field("failing_with", tally.failing_with);
  field("failing", tally.failing);
  field("passing_with", tally.passing_with);
  field("passing", tally.passing);
}

void list_fields(auto& field, Either<SituationEvidence> auto& evidence) {
  field("name", evidence.name);
  list_fields(field, evidence.tally);
}

void list_fields(auto& field, Either<Suspect> auto& suspect) {
  field("file", suspect.file);
  field("line", suspect.line);
  list_fields(field, suspect.tally);
}

void list_fields(auto& field, Either<SourceListing> auto& source) {
  field("file", source.file);
  field("text", source.text);
}

void list_fields(auto& field, Either<PossibleMistake> auto& possible) {
  field("name", possible.name);
  field("agreed", possible.agreed);
  field("tried", possible.tried);
}

void list_fields(auto& field, Either<CounterexampleRecord> auto& found) {
  field.if_set("submitter", found.submitter);
  field("file", found.file);
  field.required("input", found.input);
  field.answer("expected", found.expected, game_of(*found.input));
  field("got", found.got);
  field.required("verdict", found.verdict);
  field("situations", found.situations);
  field("evidence", found.evidence);
  field("parting_turn", found.differing_turn);
  field("varies", found.varies);
  field.if_set("trace", found.trace);
  field("notes", found.notes);
  field.or_null("like_mistake", found.like_mistake);
  field.if_set("agreed_on", found.agreed_on);
  field.if_set("agreed_on_failing", found.agreed_on_failing);
  field("suspects", found.suspects);
  field.if_set("sources", found.sources);
  field.if_set("output_fault", found.output_fault);
  field.if_set("possible_mistakes", found.possible_mistakes);
  field.if_set("from_variants", found.from_variants);
  field.if_set("replay_turn", found.replay_turn);
  field.if_set("also", found.also);
}

void list_fields(auto& field, Either<SearchRecord> auto& search) {
  field("file", search.file);
  field.required("verdict", search.verdict);
  field("tried", search.tried);
  field.if_set("message", search.message);
}

void list_fields(auto& field, Either<Point> auto& point) {
  field("row", point.row);
  field("column", point.column);
}

void list_fields(auto& field, Either<FrameEvent> auto& event) {
  field("type", event.type);
  field("piece", event.piece);
  field("other", event.other);
  field("from", event.from);
  field("to", event.to);
  field("amount", event.amount);
}

void list_fields(auto& field, Either<Piece> auto& piece) {
  field("id", piece.id);
  field("at", piece.at);
  field.if_set("score", piece.score);
  field.if_set("stunned", piece.stunned);
  field.if_set("facing", piece.facing);
}

void list_fields(auto& field, Either<FrameScent> auto& scent) {
  field("at", scent.at);
  field("owner", scent.owner);
  field("life", scent.life);
}

void list_fields(auto& field, Either<TurnRecord> auto& frame) {
  field.required("turn", frame.turn);
  field("events", frame.events);
  field("pieces", frame.pieces);
  field("scents", frame.scents);
}

void list_fields(auto& field, Either<DifferenceRecord> auto& difference) {
  field("turn", difference.turn);
  field("line", difference.line);
  field("piece", difference.piece);
  field("expected", difference.expected);
  field("got", difference.got);
}

void list_fields(auto& field, Either<MistakeRecord> auto& mistake) {
  field.required("name", mistake.name);
  field.required("game", mistake.game);
  field("description", mistake.description);
  field.if_set("topic", mistake.topic);
  field.if_set("given", mistake.given);
  field.if_set("reachable", mistake.reachable);
  field.if_set("least_size", mistake.least_size);
  field.unless_equal("weight", mistake.weight, 1.0);
  field.if_set("catchable", mistake.catchable);
  field.if_set("caught_by", mistake.caught_by);
  field.if_set("first_input", mistake.first_input);
}

void list_fields(auto& field, Either<SharedCase> auto& shared) {
  field("names", shared.names);
  field.if_set("difference", shared.difference);
}

void list_fields(auto& field, Either<CopiesRecord> auto& group) {
  field("submitters", group.submitters);
  field("cases", group.cases);
}

void list_fields(auto& field, Either<RandomScore> auto& random) {
  field("small", random.small);
  field("cases", random.cases);
  field("score", random.score);
}

void list_fields(auto& field, Either<BaselineRecord> auto& baseline) {
  field("mistakes", baseline.mistakes);
  field("given", baseline.given);
  field("out_of_reach", baseline.out_of_reach);
  field("median", baseline.median);
  field("random", baseline.random);
}

void list_fields(auto& field, Either<EndRecord> auto& end) {
  field("cases", end.cases);
  field("invalid", end.invalid);
  field("submitters", end.submitters);
  field.if_set("absent", end.absent);
  field.if_set("submissions", end.submissions);
  field.if_set("turns", end.turns);
  field.if_set("mistakes", end.mistakes);
  field("passed_over", end.skipped_files);
  field("failures", end.failures);
  field.if_set("to_review", end.to_review);
  field("verdicts", end.verdicts);
}

void list_fields(auto& field, Either<KeptBuild> auto& build) {
  field("files_hash", build.files_hash);
  field.required("verdict", build.verdict);
  field.if_set("compiler_output", build.compiler_output);
  field("notes", build.notes);
  field.if_set("doubt", build.doubt);
}

void list_fields(auto& field, Either<RunResult> auto& run) {
  field.required("verdict", run.verdict);
  field("cpu_ms", run.cpu_ms);
  field("memory_kib", run.memory_kib);
  field.if_set("got", run.got);
  field.if_set("errors", run.errors);
  field.if_set("notes", run.notes);
  field.if_set("exception", run.exception);
  field.if_set("exception_type", run.exception_type);
  field.if_set("other_judge", run.other_judge);
  field.if_set("output_fault", run.output_fault);
  field.if_set("has_answer_shape", run.has_answer_shape);
}

void list_fields(auto& field, Either<CacheEntry> auto& entry) {
  field.required("key", entry.key);
  field.if_set("build", entry.build);
  field.if_set("run", entry.run);
  field.if_set("counterexample", entry.counterexample);
}

}  // namespace gridrun

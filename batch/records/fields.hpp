#pragma once

// The stored form of each record: its kind, and its fields in order. One list serves both reading and writing.
//
// `field(key, value)` is always written, with null for an empty optional. `field.required` must also be there when it
// is read. `field.or_null` writes an empty string as null. `field.if_set` leaves an empty or false value out.

#include <string_view>

#include "batch/records/records.hpp"

namespace gridrun {

/// In the order of the Record variant.
inline constexpr std::array<std::string_view, std::variant_size_v<Record>> kKinds{"start", "submitter", "case", "note",
                                                                                  "end"};

/// `T`, or `const T` when it is being written.
template <class Given, class T>
concept Either = std::same_as<std::remove_const_t<Given>, T>;

void list_fields(auto& field, Either<Problem> auto& problem) {
  field("line", problem.line);
  field.required("message", problem.message);
}

void list_fields(auto& field, Either<StartRecord> auto& start) {
  field.required("verb", start.verb);
  field("version", start.version);
  field("judge", start.judge);
  field("shard", start.shard);
  field.if_set("strict", start.strict);
  field.if_set("require_answers", start.require_answers);
  field.if_set("coverage", start.coverage);
}

void list_fields(auto& field, Either<SubmitterRecord> auto& submitter) {
  field.required("submitter", submitter.submitter);
  field.or_null("id", submitter.id);
  field("late", submitter.late);
}

void list_fields(auto& field, Either<CaseOwner> auto& owner) {
  field("submitter", owner.submitter);
  field("name", owner.name);
}

void list_fields(auto& field, Either<CaseRecord> auto& one) {
  field.required("name", one.name);
  field("file", one.file);
  field.or_null("game", one.game);
  field("answer", one.answer);
  field("error", one.error);
  field.if_set("warnings", one.warnings);
  field.if_set("path", one.path);
  field.if_set("verdict", one.verdict);
  if (!one.verdict) return;
  field.required("submitter", one.submitter);
  field("claimed", one.claimed);
  field.or_null("fingerprint", one.fingerprint);
  field.if_set("same_as", one.same_as);
  field("notes", one.notes);
  field.if_set("situations", one.situations);
}

void list_fields(auto& field, Either<NoteRecord> auto& note) {
  field.required("name", note.name);
  field.if_set("submitter", note.submitter);
  field("path", note.path);
  field("message", note.message);
  field.if_set("failure", note.failure);
}

void list_fields(auto& field, Either<EndRecord> auto& end) {
  field("cases", end.cases);
  field("invalid", end.invalid);
  field("submitters", end.submitters);
  field("passed_over", end.passed_over);
  field("failures", end.failures);
  field("verdicts", end.verdicts);
}

}  // namespace gridrun

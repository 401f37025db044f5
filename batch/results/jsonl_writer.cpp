#include "batch/results/cache_entries.hpp"
#include "batch/results/json_fields.hpp"
#include "batch/results/jsonl.hpp"

namespace gridrun {
namespace {

void append_line(std::string& text, Language language, const char* kind, auto list_fields) {
  FieldWriter(text, language).write_object([&](FieldWriter& field) {
    field("schema", kSchema);
    field("kind", std::string_view(kind));
    list_fields(field);
  });
  text += '\n';
}

}  // namespace

void append_jsonl(std::string& text, const CaseRecord& one, Language language) {
  append_line(text, language, "case", [&](FieldWriter& field) { CaseRecord::fields(field, one); });
}

void JsonlWriter::write_line(const char* kind, auto list_fields) const {
  std::string line;
  append_line(line, language_, kind, list_fields);
  print_(line);
}

void JsonlWriter::write_record(const char* kind, const auto& record) const {
  write_line(kind, [&](FieldWriter& field) { fields_of(field, record); });
}

void JsonlWriter::write(const StartRecord& start) const { write_record("start", start); }

void JsonlWriter::write_head(const Results& results) const {
  for (const MistakeRecord& mistake : results.mistakes) write_record("mistake", mistake);
  for (const InputRecord& test : results.tests) write_record("input", test);
  if (results.difference) write_record("difference", *results.difference);
  for (const Frame& frame : results.turns) write_record("turn", frame);
  if (results.counterexample) write_record("counterexample", *results.counterexample);
  for (const NoteRecord& note : results.notes) write_record("note", note);
  for (const FileRecord& file : results.files) {
    write_line("file", [&](FieldWriter& field) {
      field.or_null("submitter", "");
      FileRecord::fields(field, file);
    });
  }
  if (results.search) write_record("search", *results.search);
}

void JsonlWriter::write(const Row& row) const {
  if (const auto* one = std::get_if<CaseRecord>(&row)) write_record("case", *one);
  if (const auto* note = std::get_if<NoteRecord>(&row)) write_record("note", *note);
}

void JsonlWriter::write(const Submitter& one, const StartRecord& start) const {
  if (start.verb == Verb::kCheck && !start.dry_run) {
    write_line("submitter", [&](FieldWriter& field) {
      mark_fields(field, one.who, one.computed, one.mark);
      // So that a lost case is noticed.
      if (!one.who.absent) field("cases", one.cases.size());
      field.if_set("strength", one.strength);
      field.if_set("good_cases", one.good_cases);
    });
  }
  for (const FileRecord& file : one.files) {
    write_line("file", [&](FieldWriter& field) {
      field.or_null("submitter", one.who.submitter);
      FileRecord::fields(field, file);
      // A dry run has no other record that could name the owners.
      if (start.dry_run) field.if_set("roster_rows", one.who.roster_rows);
    });
  }
  for (const CheckedCase& checked : one.cases) write_record("case", checked);
  for (const NoteRecord& note : one.notes) write_record("note", note);
  for (const SubmissionRecord& attempt : one.attempts) write_attempt(one, attempt);
}

void JsonlWriter::write_attempt(const Submitter& one, const SubmissionRecord& attempt) const {
  for (const TestRecord& test : attempt.tests) {
    write_line("test", [&](FieldWriter& field) {
      field("submitter", one.who.submitter);
      field("file", attempt.file);
      TestRecord::fields(field, test);
    });
  }
  if (attempt.counterexample) {
    write_line("counterexample", [&](FieldWriter& field) {
      field("submitter", one.who.submitter);
      CounterexampleRecord::fields(field, *attempt.counterexample);
    });
  }
  const bool is_latest = &attempt == &one.attempts.back();
  const Submitter earlier = is_latest ? Submitter() : one.as_of_earlier(attempt);
  const Submitter& shown = is_latest ? one : earlier;
  write_line("submission", [&](FieldWriter& field) {
    mark_fields(field, shown.who, shown.computed, shown.mark);
    field("attempt", attempt.attempt);
    field("latest", is_latest);
    SubmissionRecord::fields(field, attempt);
  });
}

void JsonlWriter::write_class(const Results& results) const {
  for (const CopiesRecord& group : results.copies) write_record("copies", group);
  if (results.baseline) write_record("baseline", *results.baseline);
}

void JsonlWriter::write(const EndRecord& end) const { write_record("end", end); }

std::string to_cache_line(const CacheEntry& entry) {
  std::string line;
  FieldWriter(line, Language::kEnglish).write_object([&](FieldWriter& field) { CacheEntry::fields(field, entry); });
  return line;
}

}  // namespace gridrun

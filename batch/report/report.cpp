#include "batch/report/report.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>

#include <cstdlib>

#include "batch/report/explanation.hpp"
#include "batch/report/feedback_folder.hpp"
#include "batch/report/pages.hpp"
#include "batch/report/tables.hpp"
#include "batch/report/wording.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "batch/system/write_file.hpp"
#include "core/games/case_text.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// On a terminal. A class that has more is shown only so many of those that do not pass.
constexpr int kMostCasesListed = 20;

Language language_of_locale() {
  for (const char* name : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* const value = std::getenv(name);
    if (value == nullptr || *value == '\0') continue;
    const std::string_view locale = value;
    return locale.substr(0, locale.find_first_of("_.@")) == "ko" ? Language::kKorean : Language::kEnglish;
  }
  return Language::kEnglish;
}

/// Whether `path` is an existing file that is not named as a page, and does not start as one.
bool would_replace_other_than_page(const std::string& path) {
  struct stat status{};
  if (path.ends_with(".html") || path.ends_with(".htm") || stat(path.c_str(), &status) != 0) return false;
  ReadBuffer buffer;
  return S_ISREG(status.st_mode) && status.st_size > 0 &&
         !buffer.read_file(AT_FDCWD, path.c_str(), true).bytes.starts_with('<');
}

/// Records do not vary with the machine, so the locale has no say in their language.
Language language_of_records(const ReportOptions& options) { return options.language.value_or(Language::kEnglish); }

/// For jsonl and pages.
CaseRecord shortened(CaseRecord one) {
  if (one.output) one.output = clipped(*one.output, kLongestKeptText);
  return one;
}

std::string coloured(const Console& console, Verdict verdict) {
  if (passes(verdict)) return console.coloured(name_of(verdict), Colour::kGreen);
  const bool doubtful = verdict == Verdict::kMissing || verdict == Verdict::kJe;
  return console.coloured(name_of(verdict), doubtful ? Colour::kYellow : Colour::kRed);
}

/// Empty for a class, whose gradebook has its own.
std::vector<std::string> csv_titles(const StartRecord& start) {
  if (start.dry_run) return {"submitter", "path", "role", "reason", "roster_row"};
  switch (start.verb) {
    case Verb::kCheck:
    case Verb::kGrade: return {};
    case Verb::kHunt:
    case Verb::kReplay: throw Failure("usage.no-csv", name_of(start.verb));
    case Verb::kMistakes: return {"name", "game", "description"};
    default: return {"name", "game", "answer", "error_line", "error"};
  }
}

std::string catalogue_rows(const Results& results, const Messages& messages, bool is_csv) {
  std::string rows;
  for (const MistakeRecord& mistake : results.mistakes) {
    const std::string description = messages(mistake.description);
    rows += is_csv ? csv_row({mistake.name, std::string(name_of(mistake.game.value_or(Game()))), description})
                   : escaped(mistake.name) + '\t' + escaped(description) + '\n';
  }
  return rows;
}

Message count_verdicts(const EndRecord& end) {
  std::vector<Message> counts;
  for (const Verdict verdict : end.verdicts.given()) {
    counts.push_back(message("summary.verdict", end.verdicts[verdict], name_of(verdict)));
  }
  return list_of(counts, ", ");
}

/// Empty where the output is all that is wanted, as when gridrun stands in for a judge's program.
Message summary_of(Verb verb, EndRecord end) {
  if (verb == Verb::kSolve || verb == Verb::kReplay || verb == Verb::kMistakes) return {};
  // The records count a student with no hand-in as a submitter.
  end.submitters -= end.absent;
  if (verb == Verb::kGrade) {
    end.submissions -= end.absent;
    end.verdicts[Verdict::kMissing] -= end.absent;
  }
  Message done =
      verb == Verb::kGrade ? message("summary.submissions", end.submissions) : message("summary.cases", end.cases);
  if (end.submitters > 0) done = message("summary.from", done, end.submitters);
  Message counts = count_verdicts(end);
  if (counts.empty() && verb != Verb::kGrade)
    counts = message("summary.answered", end.cases - end.invalid, end.invalid);

  std::vector<Message> parts{list_of({done, counts}, ": ")};
  if (verb == Verb::kHunt) parts = {message("summary.runs", end.cases)};
  if (verb == Verb::kGen) parts = {message("summary.written", end.cases)};
  if (end.absent > 0) parts.push_back(message("summary.absent", end.absent));
  if (end.to_review > 0) parts.push_back(message("summary.to-review", end.to_review));
  if (end.skipped_files > 0) parts.push_back(message("summary.skipped", end.skipped_files));
  if (end.failures > 0) parts.push_back(message("summary.incomplete"));
  return list_of(parts);
}

ExitStatus status_of(const EndRecord& end) {
  if (end.failures > 0 || end.verdicts[Verdict::kJe] > 0) return ExitStatus::kNotDone;
  return end.invalid == 0 && std::ranges::all_of(end.verdicts.given(), passes) ? ExitStatus::kSuccess
                                                                               : ExitStatus::kSomethingWrong;
}

}  // namespace

Messages ReportOptions::messages() const { return Messages(language.value_or(language_of_locale())); }

Report::Report(ReportOptions options, Console& console)
    : options_(std::move(options)),
      messages_(options_.messages()),
      console_(console),
      jsonl_(language_of_records(options_), [&console](std::string_view line) { console.print(line); }) {
  // A page replaces what was there, so a slip such as `--html a.in` must not cost the input.
  if (would_replace_other_than_page(options_.html)) throw Failure("usage.not-a-page", display_name(options_.html));
}

ExitStatus Report::show(const Results& results) {
  show_head(results);
  for (const Row& row : results.rows) show_row(row);
  for (const Submitter& one : results.submitters) {
    if (!one.who.absent) show_submitter(results, one);
  }
  return finish(results);
}

void Report::begin(const StartRecord& start) {
  streamed_.start = start;
  const std::vector<std::string> titles = is(OutputFormat::kCsv) ? csv_titles(start) : std::vector<std::string>();
  if (!options_.feedback.empty() && !streamed_.has_marks()) throw Failure("usage.feedback");
  if (!titles.empty()) console_.print(std::string(kCsvMark) + csv_row(titles));
  if (is(OutputFormat::kJsonl)) jsonl_.write(start);
}

void Report::show_head(const Results& results) {
  begin(results.start);
  if (results.has_marks() && !results.start.dry_run) {
    if (is(OutputFormat::kText)) width_ = console_.output_width();
    if (console_.errors_go_to_terminal()) notes_.emplace();
    std::size_t cases = 0;
    for (const Submitter& one : results.submitters) cases += one.cases.size();
    lists_only_faults_ = width_ && results.submitters.size() > 1 && cases > kMostCasesListed;
  }
  const Verb verb = results.start.verb;
  if (is(OutputFormat::kJsonl)) {
    jsonl_.write_head(results);
  } else if (results.start.dry_run) {
    show_files(results.files, {});
  } else if (verb == Verb::kMistakes) {
    console_.print(catalogue_rows(results, messages_, is(OutputFormat::kCsv)));
  } else if (verb == Verb::kHunt) {
    console_.print(hunt_text(results, messages_));
  } else if (verb == Verb::kReplay) {
    console_.print(replay_text(results, messages_, options_.trace));
  }
  for (const NoteRecord& note : results.notes) account_for(note);
  end_.mistakes = std::ssize(results.mistakes);
  end_.turns = std::ssize(results.turns);
  if (!results.search) return;
  end_.cases += results.search->tried;
  ++end_.verdicts[results.search->verdict];
}

void Report::show_submitter(const Results& results, const Submitter& one) {
  if (is(OutputFormat::kJsonl)) jsonl_.write(one, results.start);
  if (results.start.dry_run) {
    if (!is(OutputFormat::kJsonl)) show_files(one.files, one.who);
    return;
  }
  for (const CheckedCase& checked : one.cases) show_case(checked);
  for (const NoteRecord& note : one.notes) account_for(note);
  for (const SubmissionRecord& attempt : one.attempts) show_attempt(attempt, one.who);
  ++end_.submitters;
  end_.absent += one.who.absent ? 1 : 0;
  end_.to_review += one.mark.review.empty() ? 0 : 1;
}

ExitStatus Report::finish(const Results& results) {
  const StartRecord& start = results.start;
  if (is(OutputFormat::kJsonl)) jsonl_.write_class(results);
  // The text has these itself.
  if (results.baseline && !is(OutputFormat::kText)) {
    for (const Message& fact : describe_baseline(*results.baseline, start)) say(fact);
    for (const Message& warning : warnings_about(*results.baseline, start)) say(message("summary.warning", warning));
  }
  for (const Submitter& one : results.submitters) {
    if (one.who.absent) show_submitter(results, one);
  }
  for (const NoteRecord& note : results.closing_notes) show_row(note);
  end_.skipped_files = results.skipped_files;
  console_.stop_progress();

  // Pages are written first, so that they are there even if the reader of standard output has gone.
  if (!start.dry_run) write_pages(results);
  const bool has_gradebook = results.has_marks() && !start.dry_run;
  if (is(OutputFormat::kJsonl)) {
    jsonl_.write(end_);
  } else if (has_gradebook && is(OutputFormat::kCsv)) {
    console_.print(gradebook_csv(results, messages_));
  } else if (has_gradebook && !results.submitters.empty()) {
    if (width_ && cases_listed_ < end_.cases)
      console_.print(fitted(messages_("summary.unlisted", end_.cases - cases_listed_), *width_));
    console_.print(describe_class(results, messages_, width_));
  }
  // The summary comes only once the results are safely out.
  console_.flush();
  if (width_ && !options_.quiet) console_.print("\n");
  for (const Message& line : notes_.value_or(FoldedNotes()).lines()) say(line);
  if (const Message summary = summary_of(start.verb, end_); !summary.empty() && !start.dry_run) say(summary);
  if (width_) console_.print(fitted(describe_needs(results, messages_), *width_));
  return std::max(status_of(end_), results.difference ? ExitStatus::kSomethingWrong : ExitStatus::kSuccess);
}

void Report::write_pages(const Results& results) {
  if (!options_.html.empty()) write_report(options_.html, results_page(results, messages_));
  if (options_.feedback.empty()) return;
  const Message others = write_feedback(options_.feedback, results, options_.reveal, messages_);
  if (!others.empty()) say(others);
}

void Report::write(const Row& row) {
  const auto* const one = std::get_if<CaseRecord>(&row);
  if (!options_.html.empty()) streamed_.rows.push_back(one != nullptr ? shortened(*one) : row);
  show_row(row);
}

bool Report::format_row(const CaseRecord& one, std::string& rows) const {
  if (options_.html.empty()) append_row(one, rows);
  return options_.html.empty();
}

void Report::write_rows(std::string_view rows, std::int64_t cases) {
  end_.cases += cases;
  console_.print(rows);
}

ExitStatus Report::finish_rows(std::int64_t skipped_files) {
  streamed_.skipped_files = skipped_files;
  return finish(streamed_);
}

void Report::say(const Message& line) {
  if (!options_.quiet) complain("", 0, line);
}

void Report::append_row(const CaseRecord& one, std::string& rows) const {
  const Verb verb = streamed_.start.verb;
  if (is(OutputFormat::kJsonl)) {
    if (one.output) return append_jsonl(rows, shortened(one), language_of_records(options_));
    append_jsonl(rows, one, language_of_records(options_));
  } else if (is(OutputFormat::kCsv)) {
    const Diagnostic error = one.error.value_or(Diagnostic{});
    rows += csv_row({one.name, std::string(one.game ? name_of(*one.game) : ""), one.answer_text(),
                     error.line > 0 ? std::to_string(error.line) : "", messages_(error.message)});
  } else if ((one.answer || one.output) && (verb == Verb::kRun || verb == Verb::kSolve)) {
    if (verb == Verb::kRun) {
      append_escaped(rows, one.name);
      rows += '\t';
    }
    if (one.answer) append_answer(rows, *one.answer);
    if (one.output) append_escaped(rows, *one.output);
    rows += '\n';
  }
}

void Report::show_row(const Row& row) {
  if (const auto* note = std::get_if<NoteRecord>(&row)) {
    if (is(OutputFormat::kJsonl)) jsonl_.write(row);
    return account_for(*note);
  }
  std::string line;
  append_row(std::get<CaseRecord>(row), line);
  console_.print(line);
  account_for(std::get<CaseRecord>(row));
}

/// The rows of `--dry-run`.
void Report::show_files(std::span<const FileRecord> files, const Identity& who) {
  std::vector<std::string> owners;
  owners.reserve(who.roster_rows.size());
  for (const RosterRow& row : who.roster_rows) owners.push_back(row.text());
  for (const FileRecord& file : files) {
    std::vector fields{who.submitter, file.path, std::string(name_of(file.role)), messages_(file.reason),
                       joined(owners)};
    if (is(OutputFormat::kCsv)) {
      console_.print(csv_row(fields));
      continue;
    }
    while (fields.back().empty()) fields.pop_back();
    for (const std::string& field : fields) console_.print(escaped(field) + (&field == &fields.back() ? '\n' : '\t'));
  }
}

void Report::show_line(std::string_view name, Verdict verdict, const std::vector<std::string>& rest) {
  std::string after;
  for (const std::string& field : rest) {
    if (!field.empty()) append_escaped(after += width_ ? "  " : "\t", field);
  }
  if (!width_) return console_.print(escaped(name) + '\t' + coloured(console_, verdict) + after + '\n');
  // It is fitted first, since a colour's codes take no columns.
  const std::string_view code = name_of(verdict);
  std::string line = fitted(fmt::format("{}  {}{}", escaped(name), code, after), *width_);
  if (const std::size_t at = line.find(code, name.size()); at != std::string::npos)
    line.replace(at, code.size(), coloured(console_, verdict));
  console_.print(line);
}

void Report::show_case(const CheckedCase& one) {
  if (is(OutputFormat::kText)) {
    if (!lists_only_faults_ || (!passes(one.verdict) && cases_listed_ < kMostCasesListed)) {
      show_line(one.name, one.verdict, {messages_(detail_of(one))});
      ++cases_listed_;
    }
  }
  ++end_.verdicts[one.verdict];
  if (one.verdict == Verdict::kJe) complain(one.name, 0, message("summary.not-graded", list_of(one.notes)));
  account_for(one);
}

void Report::show_attempt(const SubmissionRecord& attempt, const Identity& who) {
  if (is(OutputFormat::kText)) {
    show_line(attempt.file.empty() ? who.submitter : attempt.file, attempt.verdict,
              {fmt::format("{}/{}", attempt.passed, attempt.total), detail_of(attempt, messages_)});
    if (attempt.counterexample) console_.print('\n' + explanation_text(*attempt.counterexample, messages_) + '\n');
  }
  // Grading is slow, so each attempt goes out at once, and a run that is cut off keeps it.
  console_.flush();
  ++end_.submissions;
  ++end_.verdicts[attempt.verdict];
  if (attempt.verdict == Verdict::kJe) complain(attempt.file, 0, message("summary.not-graded", list_of(attempt.notes)));
}

void Report::account_for(const CaseRecord& one) {
  ++end_.cases;
  for (const Diagnostic& warning : one.warnings) note(one.path, warning.line, "summary.warning", warning.message);
  if (!one.error) return;
  ++end_.invalid;
  // Its row, or its submitter's, is on the same screen.
  if (!width_ || !notes_) complain(one.path, one.error->line, one.error->message);
}

void Report::account_for(const NoteRecord& one) {
  if (!one.failure) return note(one.path, 0, "summary.note", one.message);
  ++end_.failures;
  complain(one.path, 0, one.message);
}

void Report::note(const std::string& path, int line, const char* key, const Message& said) {
  Message whole = line > 0 ? at_line(path, line, message(key, said)) : at_path(path, message(key, said));
  if (!notes_) return say(whole);
  notes_->add(said, std::move(whole));
}

void Report::complain(const std::string& path, int line, const Message& said) {
  const std::string text = escaped(messages_(line > 0 ? at_line(path, line, said) : at_path(path, said)));
  console_.print_error(width_ && notes_ ? trimmed(fitted(text, *width_)) : text);
}

}  // namespace gridrun

#include "batch/commands/run.hpp"

#include "batch/commands/answer_writer.hpp"
#include "batch/files/inputs.hpp"
#include "batch/runner/answer_files.hpp"
#include "batch/runner/in_order.hpp"
#include "core/format/answer_text.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// One file; or several in a row, where there is nothing to say of them but their answers.
struct Outcome {
  const File* file = nullptr;                                   // the first
  std::vector<std::string> rows = std::vector<std::string>(1);  // in portions
  std::int64_t row_count = 0;
  AnsweredFile answered;  // if there are no rows
  Message not_written;    // why, under --out
};

void warn_of_wrong_claim(CaseRecord& record, const File& file, const AnsweredFile& answered, std::size_t index,
                         Judge judge) {
  const std::string_view claim = answered.claim(index);
  const AnsweredCase& one = answered.cases[index];
  if (claim.empty() || is_accepted(claim, one.answer, judge)) return;
  record.path = file.display_path();
  record.warnings.push_back({one.claim_line, message("input.wrong-claim", clipped(claim, 200), to_string(one.answer))});
}

std::string answer_lines(const AnsweredFile& answered) {
  std::string lines;
  for (const AnsweredCase& one : answered.cases) {
    append_answer(lines, one.answer);
    lines += '\n';
  }
  return lines;
}

/// Formats the file's rows in parallel, so that the ordered step has only to write them. False if it cannot be done.
bool add_rows(Outcome& outcome, const File& file, const AnsweredFile& answered, const Context& context,
              Record& scratch) {
  if (answered.error || !answered.warnings.empty() || !answered.claims.empty()) return false;
  constexpr std::size_t kRowsPerPortion = 500;
  const std::size_t count = answered.cases.size();
  const auto format = [&](std::size_t portion, Record& record, std::string& rows) {
    const std::size_t end = std::min(count, (portion + 1) * kRowsPerPortion);
    for (std::size_t index = portion * kRowsPerPortion; index < end; ++index) {
      answered.fill(std::get<CaseRecord>(record), file, index);
      if (!context.sink.format_row(record, rows)) return false;
    }
    return true;
  };
  // A sink formats every row or none.
  if (!format(0, scratch, outcome.rows.back())) return false;
  outcome.row_count += std::ssize(answered.cases);
  if (count <= kRowsPerPortion) return true;

  const std::size_t first = outcome.rows.size();
  outcome.rows.resize(first + (count - 1) / kRowsPerPortion);
  context.workers.for_each(outcome.rows.size() - first, [&](std::size_t later) {
    Record own = CaseRecord{};
    format(later + 1, own, outcome.rows[first + later]);
  });
  return true;
}

std::vector<Outcome> answer_task(std::span<const File* const> files, std::span<const FileUse> noted,
                                 const AnswerWriter* writer, const Context& context) {
  FileBatch reader(files);
  std::vector<AnsweredFile> answers = answer_files(files, reader, context, {});
  return timed<Phase::kWriting>(context.stats, [&] {
    std::vector<Outcome> outcomes;
    Record scratch = CaseRecord{};
    for (std::size_t i = 0; i < files.size(); ++i) {
      const File& file = *files[i];
      const Message not_written =
          writer != nullptr && !answers[i].error ? writer->write(file, answer_lines(answers[i])) : Message();
      const auto note =
          outcomes.empty() ? noted.end() : std::ranges::lower_bound(noted, outcomes.back().file, {}, &FileUse::file);
      if (outcomes.empty() || outcomes.back().row_count == 0 || (note != noted.end() && note->file < &file))
        outcomes.push_back({&file});
      if (not_written.empty() && add_rows(outcomes.back(), file, answers[i], context, scratch)) continue;
      if (outcomes.back().file == &file) outcomes.pop_back();
      outcomes.push_back({.file = &file, .answered = std::move(answers[i]), .not_written = not_written});
    }
    return outcomes;
  });
}

}  // namespace

ExitStatus run_command(const RunOptions& options, const Context& context) {
  if (options.verb != Verb::kSolve) context.workers.start_in_background();
  const ForEach listing_loop = context.listing_loop();
  Listing listing =
      timed<Phase::kListing>(context.stats, [&] { return Listing(options.paths, {.for_each = listing_loop}); });
  const ListedInputs listed = timed<Phase::kListing>(context.stats, [&] { return all_inputs(listing, listing_loop); });
  const std::vector<const File*>& inputs = listed.inputs;
  if (inputs.empty()) fail_for_lack_of_inputs(options.paths);
  const AnswerWriter writer(options.out, options.force, inputs);

  std::vector<const File*> share;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (context.shard.takes(i)) share.push_back(inputs[i]);
  }
  context.progress.total = std::ssize(share);

  Recorder recorder(context.sink, context.start(options.verb));
  // The first shard accounts for the files that are skipped.
  if (context.shard.index == 1) recorder.skip(listed.skipped);
  std::span<const FileUse> to_note = std::span(listed.noted).first(context.shard.index == 1 ? listed.noted.size() : 0);
  const auto note_before = [&](const File* next) {
    for (; !to_note.empty() && (next == nullptr || to_note[0].file < next); to_note = to_note.subspan(1))
      recorder.write(note_of(to_note[0]));
  };

  Record record = CaseRecord{};

  const auto answer = [&](std::span<const File* const> files) {
    return answer_task(files, listed.noted, options.out.empty() ? nullptr : &writer, context);
  };
  const auto record_all = [&](const Outcome& outcome) {
    const File& file = *outcome.file;
    const AnsweredFile& answered = outcome.answered;
    note_before(&file);
    if (outcome.row_count > 0) recorder.write_rows(outcome.rows, outcome.row_count);
    for (std::size_t index = 0; index < answered.record_count(); ++index) {
      answered.fill(std::get<CaseRecord>(record), file, index);
      if (index < answered.cases.size() && context.rules.mistake.empty())
        warn_of_wrong_claim(std::get<CaseRecord>(record), file, answered, index, context.rules.judge);
      recorder.write(record);
    }
    if (!outcome.not_written.empty()) {
      recorder.write(NoteRecord{.name = std::string(file.name), .message = outcome.not_written, .failure = true});
    }
  };
  const auto write = [&](std::span<const File* const> files, const std::vector<Outcome>& outcomes) {
    timed<Phase::kWriting>(context.stats, [&] { std::ranges::for_each(outcomes, record_all); });
    context.progress.done.fetch_add(std::ssize(files), std::memory_order_relaxed);
  };
  for_each_task_in_order(context.workers, share, kInputsPerTask, answer, write);

  note_before(nullptr);
  return recorder.finish();
}

}  // namespace gridrun

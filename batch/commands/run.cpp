#include "batch/commands/run.hpp"

#include "batch/commands/answer_writer.hpp"
#include "batch/files/case_files.hpp"
#include "batch/runner/answer_files.hpp"
#include "batch/runner/in_order.hpp"
#include "core/format/answer_text.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

struct Outcome {
  AnsweredFile answered;
  Message not_written;  // why, under --out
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

}  // namespace

ExitStatus run_command(const RunOptions& options, const Context& context) {
  if (options.verb != Verb::kSolve) context.workers.start_in_background();
  Listing listing = timed(context.stats, Phase::kListing, [&] { return Listing(options.paths); });
  const ListedInputs listed =
      timed(context.stats, Phase::kListing, [&] { return all_inputs(listing, context.workers.as_function()); });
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
      recorder.write(to_note[0].note());
  };

  Record record = CaseRecord{};

  const auto answer = [&](std::span<const File* const> files) {
    FileBatch reader(files);
    std::vector<Outcome> outcomes;
    outcomes.reserve(files.size());
    for (AnsweredFile& answered : answer_files(files, reader, context, {})) {
      const File* file = files[outcomes.size()];
      Outcome& outcome = outcomes.emplace_back(Outcome{std::move(answered)});
      if (options.out.empty() || outcome.answered.error) continue;
      outcome.not_written =
          timed(context.stats, Phase::kWriting, [&] { return writer.write(*file, answer_lines(outcome.answered)); });
    }
    return outcomes;
  };
  const auto record_all = [&](const File& file, const Outcome& outcome) {
    const AnsweredFile& answered = outcome.answered;
    note_before(&file);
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
  for_each_in_order(context.workers, share, kInputsPerTask, answer, [&](const File* file, const Outcome& outcome) {
    timed(context.stats, Phase::kWriting, [&] { record_all(*file, outcome); });
    context.progress.done.fetch_add(1, std::memory_order_relaxed);
  });

  note_before(nullptr);
  return recorder.finish();
}

}  // namespace gridrun

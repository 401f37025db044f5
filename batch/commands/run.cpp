#include "batch/commands/run.hpp"

#include <fmt/core.h>

#include "batch/commands/answer_writer.hpp"
#include "batch/intake/case_files.hpp"
#include "batch/intake/no_inputs.hpp"
#include "batch/runner/answered_file.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

struct Outcome {
  AnsweredFile answered;
  std::string not_written;  // why, under --out
};

void warn_of_wrong_claim(CaseRecord& record, const File& file, const AnsweredFile& answered, std::size_t index) {
  const std::string_view claim = answered.claim(index);
  if (claim.empty() || claim == answered.answer(index)) return;
  record.path = file.display_path();
  record.warnings.push_back(
      {answered.cases[index].claim_line,
       fmt::format("the file claims {}; the answer is {}", clipped(claim, 200), answered.answer(index))});
}

}  // namespace

ExitStatus run_command(const RunOptions& options, const Context& context) {
  if (options.verb != "solve") context.workers.start_in_background();
  const Listing listing = timed(context.stats, Phase::kListing, [&] { return Listing(options.paths, is_case_name); });
  const std::vector<const File*> inputs = timed(context.stats, Phase::kListing, [&] { return all_inputs(listing); });
  if (inputs.empty()) fail_for_lack_of_inputs(options.paths);
  const AnswerWriter writer(options.out, options.force, inputs);

  std::vector<const File*> share;
  for (std::size_t i = 0; i < inputs.size(); ++i) {
    if (context.shard.takes(i)) share.push_back(inputs[i]);
  }
  context.progress.total = std::ssize(share);

  Recorder recorder(context.sink, context.start(options.verb));
  if (context.shard.index == 1) recorder.skip(std::ssize(listing.files()) - std::ssize(inputs));
  std::size_t prose_files = 0;
  Record record = CaseRecord{};

  const auto answer = [&](std::span<const File* const> files) {
    FileBatch batch = timed(context.stats, Phase::kReading, [&] { return FileBatch(files); });
    std::vector<Outcome> outcomes;
    outcomes.reserve(files.size());
    for (const File* file : files) {
      Outcome& outcome = outcomes.emplace_back(Outcome{answer_file(*file, batch, context, {})});
      if (options.out.empty() || outcome.answered.error || outcome.answered.prose) continue;
      outcome.not_written =
          timed(context.stats, Phase::kWriting, [&] { return writer.write(*file, outcome.answered.answers); });
    }
    return outcomes;
  };
  const auto record_all = [&](const File& file, const Outcome& outcome) {
    const AnsweredFile& answered = outcome.answered;
    for (std::size_t index = 0; index < answered.record_count(); ++index) {
      answered.fill(std::get<CaseRecord>(record), file, index);
      if (index < answered.cases.size()) warn_of_wrong_claim(std::get<CaseRecord>(record), file, answered, index);
      recorder.write(record);
    }
    if (answered.prose) {
      ++prose_files;
      recorder.skip(1);
      recorder.write(prose_note(file));
    }
    if (!outcome.not_written.empty()) {
      recorder.write(NoteRecord{.name = std::string(file.name), .message = outcome.not_written, .failure = true});
    }
  };
  context.workers.for_each_in_order(share, kInputsPerTask, answer, [&](const File* file, const Outcome& outcome) {
    timed(context.stats, Phase::kWriting, [&] { record_all(*file, outcome); });
    context.progress.done.fetch_add(1, std::memory_order_relaxed);
  });

  if (prose_files == inputs.size()) fail_for_lack_of_inputs(options.paths);
  return recorder.finish();
}

}  // namespace gridrun

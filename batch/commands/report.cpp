#include "batch/commands/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "batch/intake/names.hpp"
#include "batch/intake/saved_runs.hpp"
#include "batch/marking/checked_class.hpp"
#include "batch/marking/regrades.hpp"
#include "batch/records/jsonl.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

/// Where a record belongs: in the block of the file or submitter that a shard takes whole, and under a key there.
struct Place {
  std::string block;
  std::string key;
};

Place place_of(const CaseRecord& one) {
  return {one.verdict ? one.submitter : one.file.empty() ? one.name : one.file, one.name};
}
/// A note with no path is about the whole run, such as one on a test.
Place place_of(const NoteRecord& note) {
  return {note.submitter.empty() && !note.path.empty() ? note.name : note.submitter, note.name + render(note.message)};
}
Place place_of(const SubmitterRecord& submitter) { return {submitter.submitter, ""}; }
Place place_of(const FileRecord& file) { return {file.submitter, file.path}; }
Place place_of(const InputRecord& test) { return {"", test.name}; }
Place place_of(const TestRecord& test) { return {test.submitter, test.file + '\0' + test.name}; }
Place place_of(const SubmissionRecord& submission) { return {submission.submitter, submission.file}; }
Place place_of(const CounterexampleRecord& found) { return {found.submitter, found.file}; }
Place place_of(const TurnRecord& frame) { return {"", std::to_string(frame.turn)}; }
Place place_of(const MistakeRecord& mistake) { return {"", mistake.name}; }
Place place_of(const auto& /*other*/) { return {}; }

class Merger {
 public:
  /// Of two records in one place, the later is kept. Returns false if they differ.
  bool add(Record record) {
    if (std::holds_alternative<CopiesRecord>(record)) return true;
    clear_marks(record);
    const Place place = std::visit([](const auto& own) { return place_of(own); }, record);
    const auto [block, new_block] = block_positions_.try_emplace(place.block, blocks_.size());
    if (new_block) blocks_.push_back({place.block});
    std::vector<Record>& records = blocks_[block->second].records;
    const auto [known, added] =
        positions_.try_emplace(fmt::format("{} {} {}", block->second, record.index(), place.key), records.size());
    if (added) {
      records.push_back(std::move(record));
      return true;
    }
    const bool same = to_jsonl(records[known->second]) == to_jsonl(record);
    records[known->second] = std::move(record);
    return same;
  }

  /// Hands over the records in the order of a whole run, and keeps none.
  void take_each(auto take) {
    sort_naturally(blocks_, [](const Block& block) -> std::string_view { return block.name; });
    for (Block& block : std::exchange(blocks_, {})) std::ranges::for_each(block.records, take);
  }

 private:
  struct Block {
    std::string name;
    std::vector<Record> records;
  };

  std::vector<Block> blocks_;
  std::unordered_map<std::string, std::size_t> block_positions_;
  std::unordered_map<std::string, std::size_t> positions_;
};

/// The `start` record of the whole. Throws Failure unless all the runs were of one job.
StartRecord common_start(const std::vector<SavedRun>& runs) {
  const SavedRun* first = nullptr;
  StartRecord whole;
  for (const SavedRun& run : runs) {
    if (!run.start) continue;
    StartRecord start = *run.start;
    start.shard = {};
    if (first == nullptr) {
      first = &run;
      whole = start;
    }
    start.version = whole.version;
    // A missing hash matches any.
    for (std::string StartRecord::*hash : {&StartRecord::tests_hash, &StartRecord::mistakes_hash}) {
      if ((whole.*hash).empty()) whole.*hash = start.*hash;
      if ((start.*hash).empty()) start.*hash = whole.*hash;
    }
    if (start == whole) continue;
    throw Failure(at_line(run.path, run.line, message("saved.other-run", first->path, first->line)));
  }
  if (first == nullptr) throw Failure(at_path(runs.empty() ? "" : runs[0].path, message("saved.no-results")));
  return whole;
}

/// A note for each run that was cut off, and for the shards that are missing.
std::vector<NoteRecord> gaps_in(const std::vector<SavedRun>& runs) {
  std::map<int, std::set<int>> begun;  // the shards of each count
  std::set<Shard> finished;
  for (const SavedRun& run : runs) {
    if (run.start) begun[run.start->shard.count].insert(run.start->shard.index);
    if (run.start && run.end) finished.insert(run.start->shard);
  }
  std::vector<NoteRecord> gaps;
  for (const SavedRun& run : runs) {
    if (run.end) continue;
    const bool redone = run.start && run.start->shard.count > 1 && finished.contains(run.start->shard);
    const Message what = run.start && run.start->shard.count > 1 ? message("saved.shard", run.start->shard.text())
                                                                 : message("saved.the-run");
    gaps.push_back({.name = run.path,
                    .path = run.path,
                    .message = message(redone ? "saved.redone" : "saved.cut-off", what),
                    .failure = !redone});
  }
  for (const auto& [count, indices] : begun) {
    constexpr std::size_t kMostNamed = 50;
    std::vector<Message> missing;
    for (int index = 1; index <= count && missing.size() < kMostNamed; ++index) {
      if (!indices.contains(index)) missing.push_back(literal(Shard{index, count}.text()));
    }
    if (missing.empty()) continue;
    if (count - indices.size() > missing.size()) missing.push_back(message("saved.and-more"));
    gaps.push_back(
        {.name = "shards", .message = message("saved.missing-shards", list_of(missing, ", ")), .failure = true});
  }
  return gaps;
}

}  // namespace

ExitStatus run_command(const ReportCommandOptions& options, const Context& context) {
  std::vector<SavedRun> runs = read_saved_runs(options.paths);
  const StartRecord start = common_start(runs);
  if (start.verb == Verb::kReplay && runs.size() > 1)
    throw Failure(at_path(runs[1].path, message("saved.second-replay")));
  std::vector<NoteRecord> notes = gaps_in(runs);

  std::ranges::move(drop_replaced_results(runs), std::back_inserter(notes));
  Merger merger;
  std::set<std::pair<Shard, std::int64_t>> skipped_files;
  for (SavedRun& run : runs) {
    std::size_t changed = 0;
    for (Record& record : run.records) changed += merger.add(std::move(record)) ? 0 : 1;
    if (run.start && run.end) skipped_files.emplace(run.start->shard, run.end->skipped_files);
    const auto note = [&](std::size_t count, std::string_view key) {
      if (count > 0) notes.push_back({.name = run.path, .path = run.path, .message = message(key, count)});
    };
    note(changed, "saved.replaced");
    note(run.unknown_records, "saved.unknown-kinds");
  }

  CheckedClass checked{start};
  if (start.verb == Verb::kCheck) {
    merger.take_each([&](Record& record) { checked.add(std::move(record)); });
    if (!start.dry_run) checked.mark();
  }
  Recorder recorder(context.sink, start);
  std::move(checked).write_to(recorder);
  merger.take_each([&](const Record& record) { recorder.write(record); });
  for (const NoteRecord& note : notes) recorder.write(note);
  for (const auto& [shard, files] : skipped_files) recorder.skip(files);
  return recorder.finish();
}

}  // namespace gridrun

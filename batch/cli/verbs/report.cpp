#include "batch/cli/verbs/report.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>
#include <utility>

#include "batch/course/policy.hpp"
#include "batch/grading/scores.hpp"
#include "batch/results/jsonl.hpp"
#include "batch/results/regrades.hpp"
#include "batch/results/saved_runs.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// Where a record that is no submitter's belongs: in the block of the file that a shard takes whole, and under a key.
struct Place {
  std::string block;
  std::string key;
};

Place place_of(const CaseRecord& one) { return {one.file.empty() ? one.name : one.file, one.name}; }
/// A note with no path is about the whole run, such as one on a test.
Place place_of(const NoteRecord& note) {
  return {note.path.empty() ? "" : note.name, note.name + render(note.message)};
}
Place place_of(const FileRecord& file) { return {"", file.path}; }
Place place_of(const InputRecord& test) { return {"", test.name}; }
Place place_of(const TurnRecord& frame) { return {"", std::to_string(frame.turn)}; }
Place place_of(const MistakeRecord& mistake) { return {"", mistake.name}; }
Place place_of(const auto& /*other*/) { return {}; }

class Merger {
 public:
  /// Of two records in one place, the later is kept. Returns false if they differ.
  bool add(Record record) {
    clear_marks(record);
    const Place place = std::visit([](const auto& own) { return place_of(own); }, record);
    const auto [known, added] =
        positions_.try_emplace(fmt::format("{} {}/{}", record.index(), place.block, place.key), records_.size());
    if (added) records_.emplace_back(place.block, Record());
    const bool is_derived = std::holds_alternative<BaselineRecord>(record);
    const bool same = added || is_derived || to_jsonl(records_[known->second].second) == to_jsonl(record);
    records_[known->second].second = std::move(record);
    return same;
  }

  /// In the order of a whole run.
  std::vector<Record> records() && {
    sort_naturally(records_, [](const auto& placed) -> std::string_view { return placed.first; });
    std::vector<Record> records;
    records.reserve(records_.size());
    for (auto& [block, record] : records_) records.push_back(std::move(record));
    return records;
  }

 private:
  std::vector<std::pair<std::string, Record>> records_;  // each with its block
  std::unordered_map<std::string, std::size_t> positions_;
};

bool has_marks(const StartRecord& start) { return start.verb == Verb::kCheck || start.verb == Verb::kGrade; }

/// Whether it has fewer of the records that marks depend on than its `end` says.
bool has_lost_lines(const SavedRun& run) {
  if (!run.start || !run.end || !has_marks(*run.start)) return false;
  const std::vector<Record>& all = run.records;
  const bool lacks_submitters = run.start->verb == Verb::kCheck && count_of<SubmitterRecord>(all) < run.end->submitters;
  return lacks_submitters || count_of<CheckedCase>(all) < run.end->cases ||
         count_of<SubmissionRecord>(all) < run.end->submissions || count_of<MistakeRecord>(all) < run.end->mistakes;
}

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
    start.title = whole.title;
    whole.whole_class = start.whole_class = std::max(start.whole_class, whole.whole_class);
    // A regrade has no plan, and a shard may have no mistakes.
    for (std::string StartRecord::*hash :
         {&StartRecord::tests_hash, &StartRecord::mistakes_hash, &StartRecord::plan_hash}) {
      if ((whole.*hash).empty()) whole.*hash = start.*hash;
      if ((start.*hash).empty()) start.*hash = whole.*hash;
    }
    if (start == whole) continue;
    const char* const key = start.plan_hash != whole.plan_hash ? "saved.other-class" : "saved.other-run";
    throw Failure(at_line(run.path, run.line, message(key, first->path, first->line)));
  }
  if (first == nullptr) throw Failure(at_path(runs.empty() ? "" : runs[0].path, message("saved.no-results")));
  whole.plan_hash.clear();
  return whole;
}

/// A note for each run that was cut off, and for the shards that are missing.
std::vector<NoteRecord> gaps_in(const std::vector<SavedRun>& runs) {
  std::map<int, std::set<int>> begun;  // the shards of each count
  std::set<Shard> finished;
  for (const SavedRun& run : runs) {
    if (run.start) begun[run.start->shard.count].insert(run.start->shard.index);
    if (run.start && run.end && !has_lost_lines(run)) finished.insert(run.start->shard);
  }
  std::vector<NoteRecord> gaps;
  for (const SavedRun& run : runs) {
    if (run.end && !has_lost_lines(run)) continue;
    const bool redone = run.start && run.start->shard.count > 1 && finished.contains(run.start->shard);
    const Message what = run.start && run.start->shard.count > 1 ? message("saved.shard", run.start->shard.text())
                                                                 : message("saved.the-run");
    gaps.push_back({.name = run.path,
                    .path = run.path,
                    .message = message(redone    ? "saved.redone"
                                       : run.end ? "saved.lost-lines"
                                                 : "saved.cut-off",
                                       what),
                    .failure = !redone,
                    .incomplete = !redone});
  }
  for (const auto& [count, indices] : begun) {
    constexpr std::size_t kMostNamed = 50;
    std::vector<Message> missing;
    for (int index = 1; index <= count && missing.size() < kMostNamed; ++index) {
      if (!indices.contains(index)) missing.push_back(literal(Shard{index, count}.text()));
    }
    if (missing.empty()) continue;
    if (count - indices.size() > missing.size()) missing.push_back(message("saved.and-more"));
    gaps.push_back({.name = "shards",
                    .message = message("saved.missing-shards", list_of(missing, ", ")),
                    .failure = true,
                    .incomplete = true});
  }
  return gaps;
}

/// Takes out what a roster gave the run. Each run that has it has all of it.
void take_absences(SavedRun& run, Absences& absences) {
  Absences own;
  std::erase_if(run.records, [&](const Record& record) {
    const auto* const who = record_as<const Standing>(record);
    const auto* const note = std::get_if<NoteRecord>(&record);
    if (who != nullptr && who->absent) own.students.push_back(*who);
    if (note != nullptr && note->about_roster) own.notes.push_back(*note);
    return who != nullptr || (note != nullptr && note->about_roster) || std::holds_alternative<CopiesRecord>(record);
  });
  const auto is_empty = [](const Absences& some) { return some.students.empty() && some.notes.empty(); };
  if (is_empty(absences) || (!is_empty(own) && run.start->whole_class != false)) absences = std::move(own);
}

struct Merged {
  std::vector<SavedResults> results;  // the latest of each submitter
  std::vector<Record> records;        // that are no submitter's
  std::vector<NoteRecord> notes;
  Absences absences;
  std::int64_t skipped_files = 0;
  bool complete = true;
};

Merged merge(std::vector<SavedRun>& runs) {
  Merged all{.notes = gaps_in(runs)};
  Merger merger;
  std::set<std::pair<Shard, std::int64_t>> counted;
  all.complete = std::ranges::none_of(all.notes, &NoteRecord::failure);
  for (SavedRun& run : runs) {
    if (run.start) std::ranges::move(take_results(run), std::back_inserter(all.results));
    take_absences(run, all.absences);
    std::size_t changed = 0;
    for (Record& record : run.records) {
      // A file that was merged before keeps its notes of what was missing.
      if (const auto* note = std::get_if<NoteRecord>(&record); note != nullptr && note->incomplete)
        all.complete = false;
      changed += merger.add(std::move(record)) ? 0 : 1;
    }
    if (run.start && run.end && counted.emplace(run.start->shard, run.end->skipped_files).second)
      all.skipped_files += run.end->skipped_files;
    if (changed > 0) all.notes.push_back({run.path, "", run.path, message("saved.replaced", changed)});
    if (run.unknown_records > 0)
      all.notes.push_back({run.path, "", run.path, message("saved.unknown-kinds", run.unknown_records)});
  }
  all.results = latest_results(std::move(all.results), all.notes);
  sort_naturally(all.results, [](const SavedResults& one) -> std::string_view { return one.name; });
  all.records = std::move(merger).records();
  return all;
}

}  // namespace

ExitStatus run_command(const ReportCommandOptions& options, const Course& course, const Context& context) {
  std::vector<SavedRun> runs = read_saved_runs(options.paths);
  const StartRecord start = common_start(runs);
  if (start.verb == Verb::kReplay && runs.size() > 1)
    throw Failure(at_path(runs[1].path, message("saved.second-replay")));
  if (!has_marks(start) && (course.roster || course.full_points || !course.options.decisions.empty()))
    throw Failure("roster.needs-marks");
  require_policy(course, start, /*is_saved=*/true);

  auto [results, records, notes, absences, skipped_files, complete] = merge(runs);
  std::vector<Standing*> hand_ins;
  std::set<std::string> present;
  for (SavedResults& one : results) {
    if (one.standing() == nullptr) continue;
    hand_ins.push_back(one.standing());
    present.insert({one.standing()->id.empty() ? one.name : one.standing()->id});
  }
  std::erase_if(absences.students, [&](const Standing& who) {
    return present.contains(who.id) || (who.id.empty() && present.contains(who.submitter));
  });
  const Scope scope = complete && start.whole_class == true ? Scope::kWholeClass : Scope::kPart;
  if (!start.dry_run) absences = assign_owners(hand_ins, course, scope, absences);
  for (SavedResults& one : results) std::ranges::move(one.records, std::back_inserter(records));
  CheckedClass checked{start};
  if (start.verb == Verb::kCheck) {
    for (Record& record : std::exchange(records, {})) checked.add(std::move(record));
    if (!start.dry_run) {
      checked.mark();
      find_baseline(checked, context.workers);
    }
  }
  Marker marker(context.sink, start, checked.game(), course);
  std::move(checked).write_to(marker);
  for (Record& record : records) marker.write(std::move(record));
  for (const NoteRecord& note : notes) marker.write(note);
  marker.skip(skipped_files);
  return marker.finish(absences);
}

}  // namespace gridrun

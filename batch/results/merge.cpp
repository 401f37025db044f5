#include "batch/results/merge.hpp"

#include <fmt/format.h>

#include <map>
#include <set>
#include <unordered_map>

#include "batch/system/failure.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

bool lacks_mistakes(const SavedRun& run) { return run.end && std::ssize(run.results.mistakes) < run.end->mistakes; }

/// Whether it ended, and has as many of the records that marks depend on as its `end` says.
bool is_whole(const SavedRun& run) {
  if (!run.end || !run.results.has_marks()) return run.end.has_value();
  const bool lacks_submitters = run.results.start.verb == Verb::kCheck && run.found.submitters < run.end->submitters;
  return !lacks_submitters && !lacks_mistakes(run) && run.found.cases >= run.end->cases &&
         run.found.submissions >= run.end->submissions;
}

/// The `start` record of the whole. Throws Failure unless all the runs were of one job.
StartRecord common_start(const std::deque<SavedRun>& runs) {
  const SavedRun* first = nullptr;
  StartRecord whole;
  for (const SavedRun& run : runs) {
    if (run.line == 0) continue;
    StartRecord start = run.results.start;
    start.shard = {};
    if (first == nullptr) {
      first = &run;
      whole = start;
    }
    start.version = whole.version;
    start.title = whole.title;
    whole.whole_class = start.whole_class = std::max(start.whole_class, whole.whole_class);
    // A regrade has no plan, and a shard may have no mistakes.
    for (std::string StartRecord::* hash :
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
std::vector<NoteRecord> gaps_in(const std::deque<SavedRun>& runs) {
  std::map<int, std::set<int>> begun;  // the shards of each count
  std::set<Shard> finished;
  for (const SavedRun& run : runs) {
    const Shard shard = run.results.start.shard;
    begun[shard.count].insert(shard.index);
    if (is_whole(run)) finished.insert(shard);
  }
  std::vector<NoteRecord> gaps;
  for (const SavedRun& run : runs) {
    if (is_whole(run)) continue;
    const Shard shard = run.results.start.shard;
    const bool redone = shard.count > 1 && finished.contains(shard);
    const Message what = shard.count > 1 ? message("saved.shard", shard.text()) : message("saved.the-run");
    const char* const fault = run.end ? "saved.lost-lines" : "saved.cut-off";
    gaps.push_back({.name = run.path,
                    .path = run.path,
                    .message = message(redone ? "saved.redone" : fault, what),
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
Place place_of(const Row& row) {
  return std::visit([](const auto& own) { return place_of(own); }, row);
}
Place place_of(const FileRecord& file) { return {"", file.path}; }
Place place_of(const InputRecord& test) { return {"", test.name}; }
Place place_of(const MistakeRecord& mistake) { return {"", mistake.name}; }

/// One list of all the runs, in the order of a whole run. Of two records in one place, the later is kept; and if they
/// differ, that is counted in the later run's `changed`.
template <class Record>
std::vector<Record> merge_lists(std::deque<SavedRun>& runs, std::vector<Record> Results::* list,
                                std::span<int> changed) {
  std::vector<Record> all;
  std::vector<std::string> blocks;
  std::unordered_map<std::string, std::size_t> positions;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    for (Record& record : std::exchange(runs[i].results.*list, {})) {
      const Place place = place_of(record);
      const auto [known, added] = positions.try_emplace(place.block + '/' + place.key, all.size());
      if (added) {
        blocks.push_back(place.block);
        all.push_back(std::move(record));
      } else if (all[known->second] != record) {
        ++changed[i];
        all[known->second] = std::move(record);
      }
    }
  }
  std::vector<Record> sorted;
  sorted.reserve(all.size());
  for (const std::uint32_t position :
       natural_order(all.size(), [&](std::size_t i) -> std::string_view { return blocks[i]; }))
    sorted.push_back(std::move(all[position]));
  return sorted;
}

/// Takes out what is worked out from the whole class, of which a shard had only a part.
void clear_class_results(SavedRun& run) {
  for (MistakeRecord& mistake : run.results.mistakes) {
    mistake.catchable = false;
    mistake.caught_by = 0;
    mistake.first_input.clear();
  }
  for (SavedSubmitter& submitter : run.submitters) {
    for (CheckedCase& one : submitter.cases) {
      one.same_as.reset();
      one.similar_to.clear();
      one.difference = {};
      one.redundant = false;
    }
  }
}

/// One student's results in one run.
struct Candidate {
  const SavedRun* run = nullptr;
  SavedSubmitter* submitter = nullptr;
  bool is_whole = true;

  [[nodiscard]] bool is_regrade() const { return run->results.start.whole_class == false; }
  [[nodiscard]] const Identity& who() const { return submitter->who; }

  /// Work that was graded wins, and then a regrade. Nothing says which of any other two is the newer.
  [[nodiscard]] std::pair<bool, bool> rank() const {
    return {is_whole && (submitter->attempts.empty() || submitter->attempts.back().verdict != Verdict::kJe),
            is_regrade()};
  }
};

/// Those of the class's runs come first, since they know the ids. A mark that may lack a record gets a doubt.
std::vector<Candidate> candidates_in(std::deque<SavedRun>& runs) {
  std::vector<Candidate> all;
  for (SavedRun& run : runs) {
    const StartRecord& start = run.results.start;
    for (SavedSubmitter& one : run.submitters) {
      // Grading was cut off before there was a mark.
      if (start.verb == Verb::kGrade && !start.dry_run && !one.has_mark) continue;
      const bool is_whole = start.verb != Verb::kCheck || start.dry_run ||
                            (!lacks_mistakes(run) && one.stated_cases == std::ssize(one.cases));
      if (!is_whole) one.computed.doubt = list_of({message("saved.lacks-records"), one.computed.doubt});
      all.push_back({&run, &one, is_whole});
    }
  }
  std::ranges::stable_sort(all, {}, &Candidate::is_regrade);
  return all;
}

void rename(Submitter& submitter, const std::string& name) {
  submitter.who.submitter = name;
  for (CheckedCase& one : submitter.cases) one.submitter = name;
  for (NoteRecord& note : submitter.notes) note.submitter = name;
}

std::vector<std::vector<Candidate>> by_student(const std::vector<Candidate>& all) {
  std::vector<std::vector<Candidate>> students;
  std::map<std::string, std::size_t> by_id;
  std::map<std::string, std::size_t> by_name;
  for (const Candidate& one : all) {
    const Identity& who = one.who();
    std::size_t place = students.size();
    if (by_name.contains(who.submitter)) place = by_name[who.submitter];
    if (by_id.contains(who.id)) place = by_id[who.id];
    if (place < students.size()) {
      const Identity& known = students[place].front().who();
      const bool is_namesake =
          students[place].back().run == one.run || (!who.id.empty() && !known.id.empty() && who.id != known.id);
      if (is_namesake && known.submitter == who.submitter)
        rename(*one.submitter, fmt::format("{} ({})", who.submitter, who.id));
      if (is_namesake) place = students.size();
    }
    if (!who.id.empty()) by_id[who.id] = place;
    by_name[who.submitter] = place;
    if (place == students.size()) students.emplace_back();
    students[place].push_back(one);
  }
  return students;
}

/// What the mark depends on. Times, notes and names may differ between two runs on the same work.
std::vector<std::string> outcome_of(const Submitter& submitter) {
  std::vector<std::string> outcome{fmt::format("{} {}", submitter.who.came_late, submitter.computed.doubt.empty())};
  for (const CheckedCase& one : submitter.cases)
    outcome.push_back(fmt::format("{} {} {}", one.fingerprint, name_of(one.verdict), one.excluded.has_value()));
  for (const SubmissionRecord& attempt : submitter.attempts) {
    for (const TestRecord& test : attempt.tests)
      outcome.push_back(fmt::format("{} {}", test.name, name_of(test.verdict)));
    outcome.push_back(fmt::to_string(attempt.doubt.empty()));
  }
  return outcome;
}

/// A regrade of one folder knows nothing of the course site.
void inherit_identity(Identity& later, const Identity& earlier) {
  if (!later.decision && earlier.decision)
    later.decision = {
        .owner = earlier.decision->owner, .late = earlier.decision->late, .works = earlier.decision->works};
  if (later.site || !earlier.site) return;
  later.id = earlier.id;
  later.label = earlier.label;
  later.came_late |= earlier.came_late;
  later.site = earlier.site;
  later.feedback_name = earlier.feedback_name;
  later.members = earlier.members;
}

/// Adds a note for a regrade that changes a student's results, and a doubt where other results differ.
Submitter* choose_among(std::vector<Candidate> rivals, std::vector<NoteRecord>& notes) {
  std::ranges::stable_sort(rivals, {}, &Candidate::rank);
  const Candidate winner = rivals.back();
  rivals.pop_back();
  const std::string& path = winner.run->path;
  Message conflict;
  for (const Candidate& other : rivals) {
    inherit_identity(winner.submitter->who, other.who());
    if (!other.is_whole || outcome_of(*other.submitter) == outcome_of(*winner.submitter)) continue;
    if (other.rank() == winner.rank()) {
      conflict = message("saved.conflict", other.run->path, path);
    } else {
      notes.push_back(
          {.name = path, .path = path, .message = message("saved.regraded", winner.who().submitter, other.run->path)});
    }
  }
  Message& doubt = winner.submitter->computed.doubt;
  if (!conflict.empty()) doubt = list_of({conflict, doubt});
  return winner.submitter;
}

/// Each run that has what a roster gave has all of it. Those whose work is in another run are not absent.
Absences latest_absences(std::deque<SavedRun>& runs, const std::deque<Submitter>& submitters) {
  const auto is_empty = [](const Absences& some) { return some.students.empty() && some.notes.empty(); };
  Absences absences;
  for (SavedRun& run : runs) {
    if (is_empty(absences) || (!is_empty(run.absences) && run.results.start.whole_class != false))
      absences = std::move(run.absences);
  }
  std::set<std::string_view> present;
  for (const Submitter& one : submitters) present.insert(one.who.id.empty() ? one.who.submitter : one.who.id);
  std::erase_if(absences.students, [&](const Submitter& one) {
    return present.contains(one.who.id.empty() ? one.who.submitter : one.who.id);
  });
  return absences;
}

/// Takes what a run has only one of. The last run that has it wins.
void merge_single_records(Results& all, Results& later, int& changed) {
  if (later.baseline) all.baseline = std::move(later.baseline);
  if (later.difference) all.difference = std::move(later.difference);
  if (!later.turns.empty()) all.turns = std::move(later.turns);
  if (!later.search && !later.counterexample) return;
  changed += all.search && all.search != later.search ? 1 : 0;
  all.search = std::move(later.search);
  all.counterexample = std::move(later.counterexample);
}

}  // namespace

MergedRuns merge(std::deque<SavedRun> runs) {
  Results all{.start = common_start(runs), .closing_notes = gaps_in(runs)};
  if (all.start.verb == Verb::kReplay && runs.size() > 1)
    throw Failure(at_path(runs[1].path, message("saved.second-replay")));
  std::ranges::for_each(runs, clear_class_results);
  const std::vector<Candidate> candidates = candidates_in(runs);

  std::vector<int> changed(runs.size());
  all.notes = merge_lists(runs, &Results::notes, changed);
  all.mistakes = merge_lists(runs, &Results::mistakes, changed);
  all.tests = merge_lists(runs, &Results::tests, changed);
  all.files = merge_lists(runs, &Results::files, changed);
  all.rows = merge_lists(runs, &Results::rows, changed);
  // A file that was merged before keeps its notes of what was missing.
  const bool is_complete = std::ranges::none_of(all.closing_notes, &NoteRecord::incomplete) &&
                           std::ranges::none_of(all.notes, &NoteRecord::incomplete);

  std::set<std::pair<Shard, std::int64_t>> counted;
  for (std::size_t i = 0; i < runs.size(); ++i) {
    SavedRun& run = runs[i];
    merge_single_records(all, run.results, changed[i]);
    if (run.end && counted.emplace(run.results.start.shard, run.end->skipped_files).second)
      all.skipped_files += run.end->skipped_files;
    const auto note = [&](const char* key, int count) {
      if (count > 0) all.closing_notes.push_back({.name = run.path, .path = run.path, .message = message(key, count)});
    };
    note("saved.replaced", changed[i]);
    note("saved.unknown-kinds", run.unknown_records);
  }

  std::vector<Submitter*> chosen;
  for (const std::vector<Candidate>& rivals : by_student(candidates))
    chosen.push_back(choose_among(rivals, all.closing_notes));
  sort_naturally(chosen, [](const Submitter* one) -> std::string_view { return one->who.submitter; });
  for (Submitter* one : chosen) all.submitters.push_back(std::move(*one));
  Absences absences = latest_absences(runs, all.submitters);
  return {std::move(all), std::move(absences), is_complete};
}

}  // namespace gridrun

#include "batch/results/regrades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gridrun {
namespace {

/// Null for a record that is no one submitter's.
std::string* submitter_of(Record& record) {
  const auto field = [](auto& own) -> std::string* {
    if constexpr (requires { own.submitter; }) return own.submitter.empty() ? nullptr : &own.submitter;
    return nullptr;
  };
  return std::visit(field, record);
}

std::string id_of(SavedResults& results) { return results.standing() != nullptr ? results.standing()->id : ""; }

/// What the mark depends on. Times, notes and names may differ between two runs on the same work.
std::vector<std::string> outcome_of(const SavedResults& results) {
  std::vector<std::string> outcome;
  for (const Record& record : results.records) {
    if (const auto* one = std::get_if<CheckedCase>(&record))
      outcome.push_back(fmt::format("{} {} {}", one->fingerprint, name_of(one->verdict), one->excluded.has_value()));
    if (const auto* test = std::get_if<TestRecord>(&record))
      outcome.push_back(fmt::format("{} {}", test->name, name_of(test->verdict)));
    if (const auto* who = record_as<const Standing>(record))
      outcome.push_back(fmt::format("{} {}", who->came_late, who->doubt.empty()));
  }
  return outcome;
}

bool is_graded(const SavedResults& results) {
  const auto* const last = std::get_if<SubmissionRecord>(&results.records.back());
  return results.whole && (last == nullptr || last->verdict != Verdict::kJe);
}

/// A regrade of one folder knows nothing of the course site.
void inherit_identity(Standing& later, const Standing& earlier) {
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

/// Of one student's results, a regrade wins over a class's run. Nothing says which of any other two is the newer.
SavedResults settle(std::vector<SavedResults> rivals, std::vector<NoteRecord>& notes) {
  const auto rank = [](const SavedResults& one) {
    return std::pair(is_graded(one), one.run->start->whole_class == false);
  };
  std::ranges::stable_sort(rivals, {}, rank);
  SavedResults& winner = rivals.back();
  Message conflict;
  for (SavedResults& other : std::span(rivals).first(rivals.size() - 1)) {
    if (winner.standing() == nullptr || other.standing() == nullptr) continue;
    inherit_identity(*winner.standing(), *other.standing());
    if (!other.whole || outcome_of(other) == outcome_of(winner)) continue;
    if (rank(other) == rank(winner)) {
      conflict = message("saved.conflict", other.run->path, winner.run->path);
    } else {
      notes.push_back(
          {winner.run->path, "", winner.run->path, message("saved.regraded", winner.name, other.run->path)});
    }
  }
  if (!conflict.empty()) winner.standing()->doubt = list_of({conflict, winner.standing()->doubt});
  return std::move(winner);
}

}  // namespace

Standing* SavedResults::standing() {
  if (auto* last = std::get_if<SubmissionRecord>(&records.back())) return last->latest ? last : nullptr;
  return std::get_if<SubmitterRecord>(&records.front());
}

std::vector<SavedResults> take_results(SavedRun& run) {
  const bool lacks_mistakes = run.end && count_of<MistakeRecord>(run.records) < run.end->mistakes;
  std::vector<SavedResults> all;
  std::erase_if(run.records, [&](Record& record) {
    std::string* name = submitter_of(record);
    const Standing* const who = record_as<Standing>(record);
    if (name == nullptr || (who != nullptr && who->absent)) return false;
    if (all.empty() || all.back().name != *name) all.push_back({&run, *name});
    all.back().records.push_back(std::move(record));
    return true;
  });
  for (SavedResults& results : all) {
    const std::int64_t cases = count_of<CheckedCase>(results.records);
    if (run.start->verb == Verb::kCheck && !run.start->dry_run && results.standing() == nullptr) {
      results.records.insert(results.records.begin(),
                             SubmitterRecord{{.submitter = results.name, .label = results.name}, -1});
    }
    const auto* const who = std::get_if<SubmitterRecord>(&results.records.front());
    results.whole = who == nullptr ? results.standing() != nullptr : !lacks_mistakes && who->cases == cases;
    if (Standing* const mark = results.standing(); mark != nullptr && !results.whole)
      mark->doubt = list_of({message("saved.lacks-records"), mark->doubt});
  }
  return all;
}

std::vector<SavedResults> latest_results(std::vector<SavedResults> all, std::vector<NoteRecord>& notes) {
  std::vector<std::vector<SavedResults>> students;
  std::map<std::string, std::size_t> by_id;
  std::map<std::string, std::size_t> by_name;
  // The class's runs know the ids, and so come first.
  std::ranges::stable_sort(all, {}, [](const SavedResults& one) { return one.run->start->whole_class == false; });
  for (SavedResults& results : all) {
    const std::string id = id_of(results);
    std::size_t place = by_id.contains(id)               ? by_id[id]
                        : by_name.contains(results.name) ? by_name[results.name]
                                                         : students.size();
    if (place < students.size()) {
      SavedResults& known = students[place].front();
      if (students[place].back().run == results.run || (!id.empty() && !id_of(known).empty() && id != id_of(known))) {
        // A namesake.
        if (known.name == results.name) results.name = fmt::format("{} ({})", results.name, id);
        for (Record& record : results.records) *submitter_of(record) = results.name;
        place = students.size();
      }
    }
    if (!id.empty()) by_id[id] = place;
    by_name[results.name] = place;
    students.resize(std::max(students.size(), place + 1));
    students[place].push_back(std::move(results));
  }
  std::vector<SavedResults> kept;
  kept.reserve(students.size());
  for (std::vector<SavedResults>& rivals : students) kept.push_back(settle(std::move(rivals), notes));
  return kept;
}

}  // namespace gridrun

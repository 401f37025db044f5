#include "batch/marking/regrades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "batch/marking/checked_class.hpp"
#include "batch/records/jsonl.hpp"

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

bool are_same(const SavedResults& one, const SavedResults& other) {
  const auto text_of = [](Record record) {
    clear_marks(record);
    return to_jsonl(record);
  };
  return std::ranges::equal(one.records, other.records, {}, text_of, text_of);
}

/// A regrade of one folder knows nothing of the course site.
void inherit_identity(Standing& later, const Standing& earlier) {
  if (!later.decision && earlier.decision)
    later.decision = {.owner = earlier.decision->owner, .late = earlier.decision->late};
  if (later.site || !earlier.site) return;
  later.id = earlier.id;
  later.label = earlier.label;
  later.came_late |= earlier.came_late;
  later.site = earlier.site;
  later.feedback_name = earlier.feedback_name;
  later.members = earlier.members;
}

void replace(SavedResults& earlier, SavedResults later, std::vector<NoteRecord>& notes) {
  if (earlier.whole && !are_same(later, earlier))
    notes.push_back({later.run->path, "", later.run->path, message("saved.regraded", later.name, earlier.run->path)});
  if (later.standing() != nullptr && earlier.standing() != nullptr)
    inherit_identity(*later.standing(), *earlier.standing());
  earlier = std::move(later);
}

}  // namespace

Standing* SavedResults::standing() {
  if (auto* last = std::get_if<SubmissionRecord>(&records.back())) return last->latest ? last : nullptr;
  return std::get_if<SubmitterRecord>(&records.front());
}

std::vector<SavedResults> take_results(SavedRun& run) {
  const bool lacks_mistakes = run.end && count_of<MistakeRecord>(run.records) < run.end->mistakes;
  const bool lacks_cases = run.end && count_of<CheckedCase>(run.records) < run.end->cases;
  std::vector<SavedResults> all;
  std::erase_if(run.records, [&](Record& record) {
    std::string* name = submitter_of(record);
    // Version 0.2.0 named a submitter in its notes on loose files, though they had no row.
    if (name != nullptr && std::holds_alternative<NoteRecord>(record) && (all.empty() || all.back().name != *name))
      std::exchange(name, nullptr)->clear();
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
    const bool may_be_short = lacks_cases || (!run.end && &results == &all.back());
    results.whole = who == nullptr ? results.standing() != nullptr
                                   : !lacks_mistakes && (who->cases ? who->cases == cases : !may_be_short);
    if (Standing* const mark = results.standing(); mark != nullptr && !results.whole)
      mark->doubt = list_of({message("saved.lacks-records"), mark->doubt});
  }
  return all;
}

std::vector<SavedResults> latest_results(std::vector<SavedResults> all, std::vector<NoteRecord>& notes) {
  std::vector<SavedResults> kept;
  std::map<std::string, std::size_t> by_id;
  std::map<std::string, std::size_t> by_name;
  for (SavedResults& results : all) {
    const std::string id = id_of(results);
    std::size_t place = by_id.contains(id)               ? by_id[id]
                        : by_name.contains(results.name) ? by_name[results.name]
                                                         : kept.size();
    const std::string earlier_id = place < kept.size() ? id_of(kept[place]) : "";
    if (place < kept.size() &&
        (kept[place].run == results.run || (!id.empty() && !earlier_id.empty() && id != earlier_id))) {
      // A namesake.
      if (kept[place].name == results.name) results.name = fmt::format("{} ({})", results.name, id);
      for (Record& record : results.records) *submitter_of(record) = results.name;
      place = kept.size();
    }
    if (!id.empty()) by_id[id] = place;
    by_name[results.name] = place;
    if (place == kept.size()) {
      kept.push_back(std::move(results));
    } else if (results.whole >= kept[place].whole) {
      replace(kept[place], std::move(results), notes);
    }
  }
  return kept;
}

}  // namespace gridrun

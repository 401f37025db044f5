#include "batch/marking/regrades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

#include "batch/records/jsonl.hpp"

namespace gridrun {
namespace {

/// Null for a record that is no one submitter's.
std::string* submitter_of(Record& record) {
  std::string* const name = std::visit(
      [](auto& own) -> std::string* {
        if constexpr (requires { own.submitter; }) return &own.submitter;
        return nullptr;
      },
      record);
  return name != nullptr && !name->empty() ? name : nullptr;
}

/// One student's records in one run.
struct Results {
  const SavedRun* run = nullptr;
  std::string name;
  std::string id;
  bool whole = false;
  bool absent = false;
  std::vector<Record*> records;

  /// Of two results, the later is kept unless the earlier is better by this.
  [[nodiscard]] std::pair<bool, bool> merit() const { return {!absent, whole}; }

  [[nodiscard]] bool is_namesake_of(const Results& other) const {
    return other.run == run || (!other.id.empty() && !id.empty() && other.id != id);
  }

  [[nodiscard]] bool same_as(const Results& other) const {
    const auto text_of = [](const Record* record) { return to_jsonl(*record); };
    return std::ranges::equal(records, other.records, {}, text_of, text_of);
  }
};

std::vector<Results> results_in(SavedRun& run) {
  std::vector<Results> all;
  for (Record& record : run.records) {
    const std::string* const name = submitter_of(record);
    if (name == nullptr) continue;
    if (all.empty() || all.back().name != *name || (all.back().absent && all.back().whole)) {
      if (!all.empty()) all.back().whole = true;
      all.push_back({&run, *name});
    }
    Results& results = all.back();
    results.records.push_back(&record);
    std::visit(
        [&](const auto& own) {
          if constexpr (requires { own.standing; }) {
            results.id = own.id;
            results.whole = results.absent = own.standing.absent;
          }
          if constexpr (requires { own.latest; }) results.whole = own.latest;
        },
        record);
  }
  if (!all.empty() && run.end) all.back().whole = true;
  return all;
}

/// The results that count so far, for each student.
class KeptResults {
 public:
  /// The place of the same student's results, or a new and empty one. A namesake is renamed.
  std::optional<Results>& place_for(Results& results) {
    std::size_t place = kept_.size();
    if (by_name_.contains(results.name)) place = by_name_[results.name];
    if (by_id_.contains(results.id)) place = by_id_[results.id];
    if (place < kept_.size() && results.is_namesake_of(*kept_[place])) {
      if (kept_[place]->name == results.name) results.name = fmt::format("{} ({})", results.name, results.id);
      for (Record* record : results.records) *submitter_of(*record) = results.name;
      place = kept_.size();
    }
    if (!results.id.empty()) by_id_[results.id] = place;
    by_name_[results.name] = place;
    return place < kept_.size() ? kept_[place] : kept_.emplace_back();
  }

 private:
  std::vector<std::optional<Results>> kept_;
  std::map<std::string, std::size_t> by_id_;
  std::map<std::string, std::size_t> by_name_;
};

}  // namespace

std::vector<NoteRecord> drop_replaced_results(std::span<SavedRun> runs) {
  std::vector<NoteRecord> notes;
  if (runs.size() < 2) return notes;
  KeptResults kept;
  for (SavedRun& run : runs) {
    for (Results& results : results_in(run)) {
      std::optional<Results>& earlier = kept.place_for(results);
      if (!earlier) {
        earlier = std::move(results);
        continue;
      }
      if (results.merit() >= earlier->merit()) {
        if (earlier->whole && !earlier->absent && !results.same_as(*earlier))
          notes.push_back({.name = run.path,
                           .path = run.path,
                           .message = message("saved.regraded", results.name, earlier->run->path)});
        std::swap(*earlier, results);
      }
      for (Record* record : results.records) *record = EndRecord();
    }
  }
  // No run's `records` has an `end` of its own, so that marks what was dropped.
  for (SavedRun& run : runs)
    std::erase_if(run.records, [](const Record& one) { return std::holds_alternative<EndRecord>(one); });
  return notes;
}

}  // namespace gridrun

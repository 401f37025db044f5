#include "batch/marking/regrades.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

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

}  // namespace

std::vector<NoteRecord> drop_replaced_results(std::span<SavedRun> runs) {
  std::vector<NoteRecord> notes;
  if (runs.size() < 2) return notes;
  std::vector<Results> kept;
  std::map<std::string, std::size_t> by_id;
  std::map<std::string, std::size_t> by_name;
  const auto drop = [](const Results& results) {
    for (Record* record : results.records) *record = EndRecord();
  };
  for (SavedRun& run : runs) {
    for (Results& results : results_in(run)) {
      std::size_t place = by_id.contains(results.id)       ? by_id[results.id]
                          : by_name.contains(results.name) ? by_name[results.name]
                                                           : kept.size();
      const auto is_namesake = [&](const Results& other) {
        return other.run == &run || (!other.id.empty() && !results.id.empty() && other.id != results.id);
      };
      if (place < kept.size() && is_namesake(kept[place])) {
        if (kept[place].name == results.name) results.name = fmt::format("{} ({})", results.name, results.id);
        for (Record* record : results.records) *submitter_of(*record) = results.name;
        place = kept.size();
      }
      if (!results.id.empty()) by_id[results.id] = place;
      by_name[results.name] = place;
      if (place == kept.size()) {
        kept.push_back(std::move(results));
        continue;
      }
      Results& earlier = kept[place];
      if (results.merit() >= earlier.merit()) {
        if (earlier.whole && !earlier.absent && !results.same_as(earlier))
          notes.push_back({.name = run.path,
                           .path = run.path,
                           .message = message("saved.regraded", results.name, earlier.run->path)});
        std::swap(earlier, results);
      }
      drop(results);
    }
  }
  // No run's `records` has an `end` of its own, so that marks what was dropped.
  for (SavedRun& run : runs)
    std::erase_if(run.records, [](const Record& one) { return std::holds_alternative<EndRecord>(one); });
  return notes;
}

}  // namespace gridrun

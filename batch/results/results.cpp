#include "batch/results/results.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text/lines.hpp"

namespace gridrun {

std::optional<Shard> Shard::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const Shard shard{number_in(text.substr(0, slash)).value_or(0), number_in(text.substr(slash + 1)).value_or(0)};
  if (shard.index < 1 || shard.index > shard.count || shard.count == kHugeNumber) return std::nullopt;
  return shard;
}

std::string Shard::text() const { return std::to_string(index) + '/' + std::to_string(count); }

std::string percentage(double value) { return fmt::format("{:.1f}", value < 100 ? std::min(value, 99.9) : value); }

std::string points_text(std::optional<double> points) { return points ? fmt::format("{:.10g}", *points) : ""; }

FileRecord record_of(const FileUse& use) {
  constexpr std::array kUnreadable{reasons::kFault, reasons::kTextBox, reasons::kDocument, reasons::kOtherArchive,
                                   reasons::kOtherLanguage};
  return {std::string(use.file->name), use.role, use.describe(),
          use.role == FileRole::kUnused && std::ranges::count(kUnreadable, use.reason) > 0};
}

NoteRecord note_of(const FileUse& use, const std::string& submitter) {
  return {std::string(use.file->name), submitter, use.file->display_path(), use.describe()};
}

std::vector<MistakeRecord> catalogue_records(Game game) {
  std::vector<MistakeRecord> records;
  for (const std::string_view name : mistake_names(game)) {
    records.push_back({.name = std::string(name),
                       .game = game,
                       .description = describe_mistake(game, name),
                       .topic = topic_of_mistake(game, static_cast<int>(records.size()))});
  }
  return records;
}

std::optional<double> SubmissionRecord::score() const {
  if (verdict == Verdict::kJe) return std::nullopt;
  if (all_or_nothing) return passed == total ? 100 : 0;
  if (total_weight > 0) return 100 * (passed_weight.value_or(0) / *total_weight);
  return 100 * static_cast<double>(passed) / static_cast<double>(std::max<std::int64_t>(total, 1));
}

std::vector<double> class_scores(const Results& results) {
  std::vector<double> scores;
  for (const Submitter& one : results.submitters) {
    const bool is_skipped = one.mark.has_decided("score") && one.who.decision->score == Decision::kSkip;
    const bool is_nobodys = one.mark.has_decided("owner") && one.who.decision->owner == Decision::kNobody;
    if (one.mark.score && !one.who.absent && !is_skipped && !is_nobodys) scores.push_back(*one.mark.score);
  }
  return scores;
}

std::optional<double> median_of(std::vector<double> values) {
  if (values.empty()) return std::nullopt;
  std::ranges::sort(values);
  return (values[(values.size() - 1) / 2] + values[values.size() / 2]) / 2;
}

Submitter Submitter::as_of_earlier(const SubmissionRecord& attempt) const {
  Submitter earlier{.who = who,
                    .computed = {attempt.score(), attempt.doubt},
                    .mark = {.score = attempt.score(), .late = who.came_late, .review = attempt.doubt}};
  earlier.who.decision.reset();
  return earlier;
}

}  // namespace gridrun

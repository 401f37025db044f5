#include "batch/report/gradebook.hpp"

#include <nlohmann/json.hpp>

#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

Message describe_lateness(const Standing& who) {
  if (!who.late) return who.came_late ? message("mark.waived") : Message();
  return who.late_penalty > 0 ? message("mark.penalty", points_text(who.late_penalty)) : message("mark.late");
}

}  // namespace

std::string score_text(const Standing& who) { return who.score ? percentage(*who.score) : ""; }

Gradebook::Gradebook(const Cells& any_row, Messages messages)
    : table_{{"submitter", "id", "late"}}, messages_(messages) {
  for (const auto& [title, cell] : any_row) table_.header.push_back(title);
  table_.header.emplace_back("review");
}

void Gradebook::add(const Standing& who, const Cells& cells) {
  std::vector<std::string>& row =
      table_.rows.emplace_back(std::vector{who.submitter, who.id, std::string(who.late ? "late" : "")});
  for (const auto& [title, cell] : cells) row.push_back(cell);
  row.insert(row.end(), {messages_(who.review), points_text(who.points)});
  if (who.points && table_.header.size() < row.size()) table_.header.emplace_back("points");
}

PageData mark_data(const Standing& who, const Messages& messages) {
  std::vector<Message> remarks{describe_lateness(who)};
  if (!who.decided.empty()) remarks.push_back(message("mark.decided", joined(who.decided, ", ")));
  if (who.has_decided("comment")) remarks.push_back(literal('"' + who.decision->comment + '"'));
  const char* const need = who.lapsed                        ? "lapsed"
                           : who.review.empty() && who.score ? ""
                           : who.is_unmatched()              ? "unmatched"
                                                             : "review";
  return {{"submitter", who.submitter},
          {"id", who.id},
          {"score", score_text(who)},
          {"points", points_text(who.points)},
          {"remarks", messages(remarks)},
          {"review", messages(who.review)},
          {"need", need},
          {"absent", who.absent}};
}

PageData own_mark_data(const Standing& who, std::span<const FileRecord> not_read, const Messages& messages) {
  std::vector<Message> remarks{describe_lateness(who)};
  if (who.points && who.full_points)
    remarks.insert(remarks.begin(), message("mark.points", points_text(who.points), points_text(who.full_points)));
  if (who.score != who.computed && who.computed) remarks.push_back(message("mark.replaced", percentage(*who.computed)));
  PageData data{{"title", who.submitter},
                {"score", score_text(who)},
                {"standing", messages(remarks)},
                {"comment", who.has_decided("comment") ? who.decision->comment : ""},
                {"notRead", PageData::array()}};
  for (const FileRecord& file : not_read) data["notRead"].push_back(messages(at_path(file.path, file.reason)));
  return data;
}

}  // namespace gridrun

#include "batch/report/gradebook.hpp"

namespace gridrun {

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
  return {{"submitter", who.submitter},
          {"id", who.id},
          {"late", who.late},
          {"score", score_text(who)},
          {"review", messages(who.review)}};
}

}  // namespace gridrun

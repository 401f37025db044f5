#include "bench/tables/output.hpp"

#include <fmt/format.h>

#include <iterator>
#include <nlohmann/json.hpp>
#include <sstream>

#include "core/text/table.hpp"

namespace gridrun::bench {
namespace {

std::string paragraph(const std::string& text) {
  std::istringstream stream(text);
  const std::vector<std::string> words(std::istream_iterator<std::string>(stream), {});
  return words.empty() ? "" : wrapped(words, 0) + "\n";
}

std::string table_text(const std::string& title, const Table& table) {
  if (table.rows.empty()) return {};
  gridrun::Table text{.header = {""}, .has_only_figures = true};
  text.header.insert(text.header.end(), table.columns.begin(), table.columns.end());
  for (const Row& row : table.rows) {
    std::vector<std::string>& line = text.rows.emplace_back(1, row.label);
    for (const Cell& cell : row.cells)
      line.push_back(cell.remark.empty() ? cell.figure : fmt::format("{} ({})", cell.figure, cell.remark));
  }
  return fmt::format("\n{}\n{}{}", title, paragraph(table.note), text.text());
}

}  // namespace

/// The summaries come last, where a terminal leaves them in view.
std::string as_text(const Comparison& comparison) {
  std::string text = fmt::format("{}\n{}\n", comparison.machine, kLegend);
  text += table_text(comparison.stages.title, comparison.stages);
  for (const GameComparison& game : comparison.games) {
    text += fmt::format("\n{}. The layouts\n", game.game);
    for (const auto& [name, about] : game.layouts) text += fmt::format("{:13} {}\n", name, escaped(about));
    for (const Table& table : game.tables) text += table_text(game.game + ". " + table.title, table);
  }
  for (const GameComparison& game : comparison.games) {
    text += table_text(game.game + ". In short", game.summary);
    for (const std::string& sentence : game.sentences) text += paragraph(sentence);
  }
  return text;
}

NLOHMANN_JSON_SERIALIZE_ENUM(Cell::Mark,
                             {{Cell::Mark::kNone, ""}, {Cell::Mark::kBest, "best"}, {Cell::Mark::kWithinNoise, "tied"}})

void to_json(nlohmann::json& json, const Cell& cell) {
  json = {{"figure", cell.figure}, {"remark", cell.remark}, {"mark", cell.mark}, {"value", cell.value}};
}
void to_json(nlohmann::json& json, const Row& row) { json = {{"label", row.label}, {"cells", row.cells}}; }
void to_json(nlohmann::json& json, const Table& table) {
  json = {
      {"id", table.id}, {"title", table.title}, {"note", table.note}, {"columns", table.columns}, {"rows", table.rows}};
}
void to_json(nlohmann::json& json, const GameComparison& game) {
  json = {{"game", game.game},
          {"sentences", game.sentences},
          {"summary", game.summary},
          {"layouts", game.layouts},
          {"tables", game.tables}};
}

std::string as_json(const Comparison& comparison) {
  return nlohmann::json{
      {"games", comparison.games}, {"stages", comparison.stages}, {"legend", kLegend}, {"text", as_text(comparison)}}
      .dump();
}

}  // namespace gridrun::bench

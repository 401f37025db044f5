#include "bench/tables/output.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "core/text/table.hpp"

namespace gridrun::bench {
namespace {

std::string table_text(const Table& table) {
  gridrun::Table text{.header = {""}, .has_only_figures = true};
  text.header.insert(text.header.end(), table.columns.begin(), table.columns.end());
  for (const Row& row : table.rows) {
    std::vector<std::string>& line = text.rows.emplace_back(1, row.label);
    for (const Cell& cell : row.cells)
      line.push_back(cell.remark.empty() ? cell.figure : fmt::format("{} ({})", cell.figure, cell.remark));
    line.resize(text.header.size());
  }
  return fmt::format("\n{}{}{}\n{}", table.game, table.game.empty() ? "" : ". ", table.title, text.text());
}

}  // namespace

/// The answers come last, where a terminal leaves them in view.
std::string as_text(const Comparison& comparison) {
  std::string text = fmt::format("{}\n\n", comparison.machine);
  for (const LayoutNote& layout : comparison.layouts) {
    text += fmt::format("{:12}{}", layout.name, layout.about);
    text += layout.used_for.empty() ? "\n" : fmt::format(" gridrun uses it for {}.\n", layout.used_for);
  }
  if (!comparison.layouts.empty()) text += fmt::format("\n{}\n", kLegend);
  for (const Table& table : comparison.tables) text += table_text(table);
  if (!comparison.answers.empty()) text += '\n';
  for (const auto& [game, sentence] : comparison.answers) text += fmt::format("{}. {}\n", game, sentence);
  return text;
}

NLOHMANN_JSON_SERIALIZE_ENUM(Cell::Mark,
                             {{Cell::Mark::kNone, ""}, {Cell::Mark::kBest, "best"}, {Cell::Mark::kWithinNoise, "tied"}})

void to_json(nlohmann::json& json, const Cell& cell) {
  json = {{"figure", cell.figure}, {"remark", cell.remark}, {"mark", cell.mark}};
}
void to_json(nlohmann::json& json, const Row& row) { json = {{"label", row.label}, {"cells", row.cells}}; }
void to_json(nlohmann::json& json, const Table& table) {
  json = {{"game", table.game}, {"id", table.id},           {"title", table.title},
          {"note", table.note}, {"columns", table.columns}, {"rows", table.rows}};
}
void to_json(nlohmann::json& json, const LayoutNote& layout) { json = {layout.name, layout.about, layout.used_for}; }

std::string as_json(const Comparison& comparison) {
  return nlohmann::json{{"answers", comparison.answers},
                        {"layouts", comparison.layouts},
                        {"legend", kLegend},
                        {"tables", comparison.tables},
                        {"text", as_text(comparison)}}
      .dump();
}

}  // namespace gridrun::bench

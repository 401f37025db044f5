#pragma once

// The layouts side by side, as data. `gridrun-bench --compare` prints it, and the page of `./dev bench` shows it.

#include <cstdint>
#include <string>
#include <vector>

#include "bench/tables/results.hpp"

namespace gridrun::bench {

struct Cell {
  enum class Mark : std::uint8_t { kNone, kBest, kWithinNoise };

  std::string figure;  // empty if it was not measured
  std::string remark;  // such as the ratio to the best of its row
  Mark mark = Mark::kNone;
};

struct Row {
  std::string label;
  std::vector<Cell> cells;
};

struct Table {
  std::string game;  // empty for the stages of a run
  std::string id;
  std::string title;
  std::string note;
  std::vector<std::string> columns;
  std::vector<Row> rows;
};

struct LayoutNote {
  std::string name;
  std::string about;
  std::string used_for;  // in the product
};

struct Comparison {
  std::string machine;
  std::vector<std::pair<std::string, std::string>> answers;  // a game, and a sentence
  std::vector<LayoutNote> layouts;
  std::vector<Table> tables;
};

inline constexpr std::string_view kLegend =
    "Each figure is followed by its ratio to the best of its row. A ~ marks a time that is within the noise of the "
    "best.";

Comparison compare_layouts(const Results& results);

}  // namespace gridrun::bench

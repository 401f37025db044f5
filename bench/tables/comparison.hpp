#pragma once

// The layouts side by side, as data. `gridrun-bench --compare` prints it, and the page of `./dev bench` shows it. The
// page's charts are drawn from these tables, and each sentence is made from their columns.

#include <cstdint>
#include <string>
#include <vector>

#include "bench/tables/results.hpp"

namespace gridrun::bench {

struct Cell {
  enum class Mark : std::uint8_t { kNone, kBest, kWithinNoise };

  std::string figure;  // empty if it was not measured
  std::string remark;  // such as the ratio to the best of its column
  Mark mark = Mark::kNone;
  double value = 0;
};

struct Row {
  std::string label;
  std::vector<Cell> cells;
};

struct Table {
  std::string id;
  std::string title;
  std::string note;
  std::vector<std::string> columns;
  std::vector<Row> rows;
};

struct GameComparison {
  std::string game;
  std::vector<std::string> sentences;  // the headline first
  Table summary;
  std::vector<std::pair<std::string, std::string>> layouts;  // a name, and what it is
  std::vector<Table> tables;
};

struct Comparison {
  std::string machine;
  std::vector<GameComparison> games;
  Table stages;
};

inline constexpr std::string_view kLegend =
    "A ratio is to the best of its column. A ~ marks a time that is within the noise of the best.";

Comparison compare_layouts(const Results& results);

}  // namespace gridrun::bench

#pragma once

// The one parser of a case, for any source of rows.

#include <algorithm>
#include <array>
#include <bitset>

#include "core/games/rudolph/definition.hpp"

namespace gridrun::rudolph {

template <class Rows>
bool parse_header(Rows& rows, Setup& setup) {
  std::array<int, Definition::kHeaderSize> header{};
  if (!rows.read(header, {Definition::kHeader})) return false;
  const auto [size, turns, santa_count, rudolph_power, santa_power] = header;
  setup.size = size;
  setup.turns = turns;
  setup.santa_count = santa_count;
  setup.rudolph_power = rudolph_power;
  setup.santa_power = santa_power;
  if (!rows.in_range(size, "N", kMinSize, kMaxSize) || !rows.in_range(turns, "M", 1, kMaxTurns) ||
      !rows.in_range(santa_count, "P", 1, kMaxSantas) || !rows.in_range(rudolph_power, "C", 1, size) ||
      !rows.in_range(santa_power, "D", 1, size)) {
    return false;
  }
  return santa_count < size * size || rows.fail(rows.line(), "input.santas-do-not-fit", santa_count, size * size - 1);
}

template <class Rows>
bool check_cell(Rows& rows, Point cell, int size) {
  return rows.in_range(cell.row, "input.row", 1, size) && rows.in_range(cell.column, "input.column", 1, size);
}

template <class Rows>
bool parse_santas(Rows& rows, Setup& setup) {
  std::array<int, kMaxSantas> line_of{};
  std::array<std::bitset<kMaxSize + 1>, kMaxSize + 1> taken{};
  taken[setup.rudolph.row][setup.rudolph.column] = true;

  rows.begin_list();
  for (int i = 0; i < setup.santa_count; ++i) {
    std::array<int, 3> row{};
    if (!rows.read(row, {"input.santa-row", i + 1, setup.santa_count})) return false;
    const int id = row[0];
    const Point cell{row[1], row[2]};
    if (!rows.in_range(id, "input.id", 1, setup.santa_count) || !check_cell(rows, cell, setup.size)) return false;
    if (line_of[id - 1] != 0) {
      return rows.fail(rows.line(), "input.santa-twice", id, line_of[id - 1]);
    }
    if (cell == setup.rudolph) {
      return rows.fail(rows.line(), "input.santa-on-rudolph", id);
    }
    if (taken[cell.row][cell.column]) {
      const auto other = std::ranges::find(setup.santas, cell) - setup.santas.begin() + 1;
      return rows.fail(rows.line(), "input.santa-on-santa", id, other);
    }
    taken[cell.row][cell.column] = true;
    line_of[id - 1] = rows.line();
    setup.santas[id - 1] = cell;
    setup.listed[i] = static_cast<std::uint8_t>(id - 1);
  }
  return true;
}

template <RowSource Rows>
bool Definition::parse(Rows& rows, Setup& setup) {
  std::array<int, 2> row{};
  if (!parse_header(rows, setup) || !rows.read(row, {"input.rudolph-row"})) return false;
  setup.rudolph = {row[0], row[1]};
  return check_cell(rows, setup.rudolph, setup.size) && parse_santas(rows, setup);
}

}  // namespace gridrun::rudolph

#include <algorithm>
#include <bitset>

#include "core/game.hpp"
#include "core/rudolph/game.hpp"
#include "core/text/append.hpp"

namespace gridrun::rudolph {
namespace {

template <class Rows>
bool parse_header(Rows& rows, Setup& setup) {
  std::array<int, Game::kHeaderSize> header{};
  if (!rows.read(header, {Game::kHeader.data()})) return false;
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
  return santa_count < size * size ||
         rows.fail(rows.line(), "P is {}; expected at most {}, the cells that Rudolph leaves free", santa_count,
                   size * size - 1);
}

template <class Rows>
bool check_cell(Rows& rows, Point cell, int size) {
  return rows.in_range(cell.row, "the row", 1, size) && rows.in_range(cell.column, "the column", 1, size);
}

template <class Rows>
bool parse_santas(Rows& rows, Setup& setup) {
  std::array<int, kMaxSantas> line_of{};
  std::array<std::bitset<kMaxSize + 1>, kMaxSize + 1> taken{};
  taken[setup.rudolph.row][setup.rudolph.column] = true;

  rows.begin_list();
  for (int i = 0; i < setup.santa_count; ++i) {
    std::array<int, 3> row{};
    if (!rows.read(row, {"the id, row and column of Santa {} of {}", i + 1, setup.santa_count})) return false;
    const int id = row[0];
    const Point cell{row[1], row[2]};
    if (!rows.in_range(id, "the id", 1, setup.santa_count) || !check_cell(rows, cell, setup.size)) return false;
    if (line_of[id - 1] != 0) {
      return rows.fail(rows.line(), "Santa {} was given on line {}; expected each id once", id, line_of[id - 1]);
    }
    if (cell == setup.rudolph) {
      return rows.fail(rows.line(), "Santa {} is on Rudolph's cell; expected a cell of his own", id);
    }
    if (taken[cell.row][cell.column]) {
      const auto other = std::ranges::find(setup.santas, cell) - setup.santas.begin() + 1;
      return rows.fail(rows.line(), "Santa {} is on Santa {}'s cell; expected a cell of his own", id, other);
    }
    taken[cell.row][cell.column] = true;
    line_of[id - 1] = rows.line();
    setup.santas[id - 1] = cell;
    setup.listed[i] = static_cast<std::uint8_t>(id - 1);
  }
  return true;
}

}  // namespace

template <RowSource Rows>
bool Game::parse(Rows& rows, Setup& setup) {
  std::array<int, 2> row{};
  if (!parse_header(rows, setup) || !rows.read(row, {"Rudolph's row and column"})) return false;
  setup.rudolph = {row[0], row[1]};
  return check_cell(rows, setup.rudolph, setup.size) && parse_santas(rows, setup);
}

template bool Game::parse(ExactRows&, Setup&);
template bool Game::parse(TolerantRows&, Setup&);

std::string Game::describe_surplus(const Setup& setup) {
  return fmt::format("one Santa too many; P is {} (an answer is {}, set off by a label such as \"answer:\")",
                     setup.santa_count, counted(setup.santa_count, "number"));
}

void Game::write(const Setup& setup, std::string& text) {
  append_row(text, {setup.size, setup.turns, setup.santa_count, setup.rudolph_power, setup.santa_power});
  append_row(text, {setup.rudolph.row, setup.rudolph.column});
  for (const int santa : std::span(setup.listed).first(setup.santa_count)) {
    append_row(text, {santa + 1, setup.santas[santa].row, setup.santas[santa].column});
  }
}

}  // namespace gridrun::rudolph

#pragma once

// The one parser of a case, for any source of rows.

#include <algorithm>
#include <array>
#include <bit>
#include <utility>

#include "core/games/shark/definition.hpp"
#include "core/games/shark/directions.hpp"

namespace gridrun::shark {

inline constexpr std::uint8_t kNoOrder = 0x80;

/// For each packed row of four directions, its place in kOrders.
inline constexpr std::array<std::uint8_t, 256> kOrderOfPacked = [] {
  std::array<std::uint8_t, 256> orders{};
  orders.fill(kNoOrder);
  for (std::size_t i = 0; i < kOrders.size(); ++i) orders[kPackedOrders[i]] = static_cast<std::uint8_t>(i);
  return orders;
}();

/// For each row of the board and one beyond each end, a bit for each column.
using RowBits = std::array<std::uint32_t, kMaxSize + 2>;

template <class Rows>
bool parse_header(Rows& rows, Setup& setup) {
  std::array<int, Definition::kHeaderSize> header{};
  if (!rows.read(header, {Definition::kHeader})) return false;
  setup.size = header[0];
  setup.shark_count = header[1];
  setup.scent_life = header[2];
  return rows.in_range(setup.size, "N", kMinSize, kMaxSize) &&
         rows.in_range(setup.shark_count, "M", kMinSharks, setup.size * setup.size) &&
         rows.in_range(setup.scent_life, "k", 1, kMaxScentLife);
}

template <class Rows>
bool check_room_to_move(Rows& rows, const Setup& setup, const RowBits& empty, std::span<const int> line_of_row) {
  const auto boxed_in = [&](int row) {
    const std::uint32_t board = ((1U << setup.size) - 1) << 1;
    return board & ~(empty[row - 1] | empty[row + 1] | empty[row] << 1 | empty[row] | empty[row] >> 1);
  };
  std::uint32_t any = 0;
  for (int row = 1; row <= setup.size; ++row) any |= boxed_in(row);
  if (any == 0) return true;
  const auto first = std::ranges::find_if(
      setup.sharks, [&](const Shark& shark) { return (boxed_in(shark.row) >> shark.column & 1U) != 0; });
  return rows.fail(line_of_row[first->row], "input.shark-boxed-in", first - setup.sharks.begin() + 1);
}

template <class Rows>
bool parse_board(Rows& rows, Setup& setup) {
  const int size = setup.size;
  const int shark_count = setup.shark_count;
  RowBits empty{};
  std::array<int, kMaxSize + 1> line_of_row{};
  int placed = 0;
  for (int row = 1; row <= size; ++row) {
    std::uint32_t occupied = 0;
    const auto take = [&](int cell, int id) {
      line_of_row[row] = rows.line();
      if (!rows.in_range(id, "input.shark-id", 1, shark_count)) return false;
      Shark& shark = setup.sharks[id - 1];
      if (shark.row != 0) return rows.fail(rows.line(), "input.shark-twice", id, line_of_row[shark.row]);
      place(shark, {row, cell + 1});
      occupied |= 1U << cell;
      return true;
    };
    if (!rows.read_nonzero(size, {"input.board-row", row, size}, take)) return false;
    placed += std::popcount(occupied);
    empty[row] = (~occupied & ((1U << size) - 1)) << 1;
  }
  if (placed < setup.shark_count) {
    const auto absent = std::ranges::find(setup.sharks, 0, &Shark::row) - setup.sharks.begin() + 1;
    return rows.fail(rows.line(), "input.shark-missing", absent, setup.shark_count);
  }
  return check_room_to_move(rows, setup, empty, line_of_row);
}

template <class Rows>
bool parse_facings(Rows& rows, Setup& setup) {
  std::array<int, kMaxSharks> facings;  // only as many are set as are read
  if (!rows.read(std::span(facings).first(setup.shark_count), {"input.facings-row"})) return false;
  for (int index = 0, count = setup.shark_count; index < count; ++index) {
    if (!rows.in_range(facings[index], "input.facing", 1, 4)) return false;
    setup.sharks[index].facing = static_cast<std::uint8_t>(facings[index] - 1);
  }
  return true;
}

template <class Rows>
bool parse_order(Rows& rows, RowName name, std::uint8_t& index) {
  std::array<int, 4> row{};
  if (!rows.read(row, name)) return false;
  std::array<bool, 5> seen{};
  for (const int direction : row) {
    if (!rows.in_range(direction, "input.direction", 1, 4)) return false;
    if (std::exchange(seen[direction], true)) return rows.fail(rows.line(), "input.direction-twice", direction);
  }
  index = priority_index(row);
  return true;
}

template <class Rows>
bool parse_priorities(Rows& rows, Setup& setup) {
  for (int shark = 0; shark < setup.shark_count; ++shark) {
    shark += rows.read_digit_rows(setup.shark_count - shark, [first = &setup.sharks[shark]](int i, DigitRows packed) {
      unsigned all_bits = 0;
#pragma GCC unroll 4
      for (int facing = 0; facing < 4; ++facing)
        all_bits |= first[i].priorities[facing] = kOrderOfPacked[packed[facing]];
      return (all_bits & kNoOrder) == 0;
    });
    for (int facing = 0; facing < 4 && shark < setup.shark_count; ++facing) {
      if (!parse_order(rows, {"input.priorities-row", shark + 1, facing + 1}, setup.sharks[shark].priorities[facing]))
        return false;
    }
  }
  return true;
}

template <RowSource Rows>
bool Definition::parse(Rows& rows, Setup& setup) {
  return parse_header(rows, setup) && parse_board(rows, setup) && parse_facings(rows, setup) &&
         parse_priorities(rows, setup);
}

}  // namespace gridrun::shark

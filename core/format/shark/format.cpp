#include "core/format/shark/format.hpp"

#include <bit>
#include <utility>

#include "core/sim/shark/directions.hpp"
#include "core/text/append.hpp"

namespace gridrun::shark {
namespace {

/// A row such as "1 2 3 4\n" is one machine word, and the low two bits of its digits tell the 24 right ones apart.
constexpr std::uint64_t digest_of(std::uint64_t row) {
  return (row & 0x0003'0003'0003'0003) * (1ULL << 56 | 1ULL << 42 | 1ULL << 28 | 1ULL << 14) >> 56;
}

constexpr std::array<std::uint64_t, kOrders.size()> kOrderTexts = [] {
  std::array<std::uint64_t, kOrders.size()> texts{};
  for (std::size_t i = 0; i < texts.size(); ++i) {
    texts[i] = 0x0A31'2031'2031'2031;  // "1 1 1 1\n"
    for (int digit = 0; digit < 4; ++digit) texts[i] += std::uint64_t{kOrders[i][digit]} << (16 * digit);
  }
  return texts;
}();

constexpr std::array<std::uint8_t, 256> kOrderOfDigest = [] {
  std::array<std::uint8_t, 256> orders{};
  for (std::size_t i = 0; i < kOrders.size(); ++i) orders[digest_of(kOrderTexts[i])] = static_cast<std::uint8_t>(i);
  return orders;
}();

/// For each row of the board and one beyond each end, a bit for each column.
using RowBits = std::array<std::uint32_t, kMaxSize + 2>;

template <class Rows>
bool parse_header(Rows& rows, Setup& setup) {
  std::array<int, Format::kHeaderSize> header{};
  if (!rows.read(header, {Format::kHeader})) return false;
  setup.size = header[0];
  setup.shark_count = header[1];
  setup.scent_life = header[2];
  return rows.in_range(setup.size, "N", kMinSize, kMaxSize) &&
         rows.in_range(setup.shark_count, "M", kMinSharks, setup.size * setup.size) &&
         rows.in_range(setup.scent_life, "k", 1, kMaxScentLife);
}

template <class Rows>
bool check_room_to_move(Rows& rows, const Setup& setup, const RowBits& empty, std::span<const int> line_of_row) {
  for (int index = 0; index < setup.shark_count; ++index) {
    const auto [row, column] = setup.sharks[index].at();
    const std::uint32_t beside_empty = empty[row - 1] | empty[row + 1] | empty[row] << 1 | empty[row] >> 1;
    if ((beside_empty >> column & 1U) == 0) {
      return rows.fail(line_of_row[row], "input.shark-boxed-in", index + 1);
    }
  }
  return true;
}

template <class Rows>
bool parse_board(Rows& rows, Setup& setup) {
  const int size = setup.size;
  RowBits empty{};
  std::array<int, kMaxSize + 1> line_of_row{};
  std::array<int, kMaxSize> ids{};
  int placed = 0;
  for (int row = 1; row <= size; ++row) {
    if (!rows.read(std::span(ids).first(size), {"input.board-row", row, size})) return false;
    line_of_row[row] = rows.line();
    // Gathering the bits first saves a branch on every cell that could not be predicted.
    std::uint32_t occupied = 0;
    for (int i = 0; i < size; ++i) occupied |= static_cast<std::uint32_t>(ids[i] != 0) << i;
    empty[row] = (~occupied & ((1U << size) - 1)) << 1;

    for (; occupied != 0; occupied &= occupied - 1, ++placed) {
      const int column = std::countr_zero(occupied) + 1;
      const int id = ids[column - 1];
      if (!rows.in_range(id, "input.shark-id", 1, setup.shark_count)) return false;
      Shark& shark = setup.sharks[id - 1];
      if (shark.row != 0) {
        return rows.fail(rows.line(), "input.shark-twice", id, line_of_row[shark.row]);
      }
      place(shark, {row, column});
    }
  }
  if (placed < setup.shark_count) {
    const auto absent = std::ranges::find(setup.sharks, 0, &Shark::row) - setup.sharks.begin() + 1;
    return rows.fail(rows.line(), "input.shark-missing", absent, setup.shark_count);
  }
  return check_room_to_move(rows, setup, empty, line_of_row);
}

template <class Rows>
bool parse_facings(Rows& rows, Setup& setup) {
  std::array<int, kMaxSharks> facings{};
  if (!rows.read(std::span(facings).first(setup.shark_count), {"input.facings-row"})) return false;
  for (int index = 0; index < setup.shark_count; ++index) {
    if (!rows.in_range(facings[index], "input.facing", 1, 4)) return false;
    setup.sharks[index].facing = static_cast<std::uint8_t>(facings[index] - 1);
  }
  return true;
}

template <class Rows>
bool parse_order(Rows& rows, RowName name, std::uint8_t& index) {
  std::array<int, 4> row{};
  if (!rows.read(row, name)) return false;
  Order order{};
  std::array<bool, 4> seen{};
  for (int i = 0; i < 4; ++i) {
    if (!rows.in_range(row[i], "input.direction", 1, 4)) return false;
    order[i] = static_cast<std::uint8_t>(row[i] - 1);
    if (std::exchange(seen[order[i]], true)) {
      return rows.fail(rows.line(), "input.direction-twice", row[i]);
    }
  }
  index = static_cast<std::uint8_t>(std::ranges::lower_bound(kOrders, order) - kOrders.begin());
  return true;
}

template <class Rows>
bool parse_priorities(Rows& rows, int shark, Priorities& priorities) {
  Priorities read{};
  for (int facing = 0; facing < 4; ++facing) {
    const std::uint64_t text = rows.peek();
    read[facing] = kOrderOfDigest[digest_of(text)];
    if (text == kOrderTexts[read[facing]]) [[likely]] {
      rows.skip_peeked_row();
    } else if (!parse_order(rows, {"input.priorities-row", shark + 1, facing + 1}, read[facing])) {
      return false;
    }
  }
  priorities = read;
  return true;
}

}  // namespace

template <RowSource Rows>
bool Format::parse(Rows& rows, Setup& setup) {
  if (!parse_header(rows, setup) || !parse_board(rows, setup) || !parse_facings(rows, setup)) return false;
  for (int index = 0; index < setup.shark_count; ++index) {
    if (!parse_priorities(rows, index, setup.sharks[index].priorities)) return false;
  }
  return true;
}

template bool Format::parse(ExactRows&, Setup&);
template bool Format::parse(TolerantRows&, Setup&);

Message Format::describe_surplus(const Setup& setup) {
  return message("input.shark-line-too-many", setup.shark_count, 4 * setup.shark_count);
}

void Format::write(const Setup& setup, std::string& text) {
  const auto sharks = std::span(setup.sharks).first(setup.shark_count);
  std::array<std::array<int, kMaxSize>, kMaxSize> board{};
  std::array<int, kMaxSharks> facings{};
  for (int index = 0; index < setup.shark_count; ++index) {
    board[sharks[index].row - 1][sharks[index].column - 1] = index + 1;
    facings[index] = sharks[index].facing + 1;
  }
  append_row(text, {setup.size, setup.shark_count, setup.scent_life});
  for (int row = 0; row < setup.size; ++row) append_row(text, std::span(board[row]).first(setup.size));
  append_row(text, std::span(facings).first(setup.shark_count));
  for (const Shark& shark : sharks) {
    for (const std::uint8_t order : shark.priorities) {
      for (const int direction : kOrders[order]) {
        text += static_cast<char>('1' + direction);
        text += ' ';
      }
      text.back() = '\n';
    }
  }
}

CaseParts Format::parts(const Setup& setup) {
  static_assert(std::has_unique_object_representations_v<Shark>);
  CaseParts parts{{reinterpret_cast<const char*>(setup.sharks.data()), setup.shark_count * sizeof(Shark)}};
  parts.layout += static_cast<char>(setup.size);
  return parts;
}

}  // namespace gridrun::shark

#include "core/games/shark/parser.hpp"
#include "core/text/lines.hpp"

namespace gridrun::shark {

template bool Definition::parse(TolerantRows&, Setup&);

Message Definition::describe_surplus(const Setup& setup) {
  return message("input.shark-line-too-many", setup.shark_count, 4 * setup.shark_count);
}

Message Definition::describe_unwritable(const Setup& setup) {
  if (Message fault = describe_range(setup.size, "N", kMinSize, kMaxSize); !fault.empty()) return fault;
  if (Message fault = describe_range(setup.shark_count, "M", kMinSharks, setup.size * setup.size); !fault.empty())
    return fault;
  RowBits taken{};
  for (int id = 1; id <= setup.shark_count; ++id) {
    const Shark& shark = setup.sharks[id - 1];
    if (!on_board(shark.at(), setup.size)) return message("setup.shark-off-board", id, setup.size);
    if ((taken[shark.row] >> shark.column & 1U) != 0) return message("setup.shark-on-shark", id);
    taken[shark.row] |= 1U << shark.column;
    if (std::ranges::max(shark.priorities) >= kPriorityRows) return message("setup.priorities", id);
  }
  return {};
}

Setup Definition::without_unused(Setup setup) {
  std::fill(setup.sharks.begin() + std::clamp(setup.shark_count, 0, kMaxSharks), setup.sharks.end(), Shark{});
  return setup;
}

void Definition::write(const Setup& setup, std::string& text) {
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

}  // namespace gridrun::shark

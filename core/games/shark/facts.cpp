#include <algorithm>

#include "core/games/shark/definition.hpp"
#include "core/games/shark/situations.hpp"
#include "core/text/lines.hpp"

namespace gridrun::shark {
namespace {

Message explain_wrong_claim(std::span<const int> answer, std::string_view claim) {
  const std::optional<int> claimed = number_in(claim);
  if (answer.empty()) return {};
  if (answer[0] == kMaxSeconds && claimed == kNever) return message("check.right-on-codetree");
  if (answer[0] == kNever && claimed == kMaxSeconds) return message("check.codetree-wants-never");
  return {};
}

CaseParts parts_of(const AnySetup& any) {
  const auto& setup = std::get<Setup>(any);
  static_assert(std::has_unique_object_representations_v<Shark>);
  CaseParts parts{{reinterpret_cast<const char*>(setup.sharks.data()), setup.shark_count * sizeof(Shark)}};
  parts.layout += static_cast<char>(setup.size);
  return parts;
}

AnySetup edit_board(const AnySetup& any, BoardEdit edit) {
  using enum BoardEdit::Action;
  Setup setup = std::get<Setup>(any);
  // No valid board is full, so there is room for another.
  if (edit.action == kAdd) edit.piece = ++setup.shark_count;
  Shark& shark = setup.sharks[edit.piece - 1];
  if (edit.action == kTurn) {
    shark.facing = static_cast<std::uint8_t>((shark.facing + 1) % 4);
  } else if (edit.action == kRemove) {
    std::shift_left(setup.sharks.begin() + edit.piece - 1, setup.sharks.end(), 1);
    --setup.shark_count;
  } else {
    shark.row = static_cast<std::uint8_t>(edit.cell.row);
    shark.column = static_cast<std::uint8_t>(edit.cell.column);
  }
  return Definition::without_unused(setup);
}

constexpr Drawing::Event kEventStyles[]{{"collision", "clash"}};

}  // namespace

constinit const GameFacts Definition::kFacts{
    .name = "shark",
    .aliases = "어른상어 adultshark oddmonopoly 승자독식",
    .titles = "어른상어 adultshark oddmonopoly 승자독식모노폴리",
    .number = "19237",
    .situations = kSituationNames,
    .disputed = DisputedAnswer{.baekjoon = kMaxSeconds, .codetree = kNever},
    .easy_guess = "-1",
    .explain_wrong_claim = explain_wrong_claim,
    .parts = parts_of,
    .duration_name = "k",
    .first_board =
        "4 2 3\n1 0 0 0\n0 0 0 0\n0 0 2 0\n0 0 0 0\n1 1\n"
        "1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n1 2 3 4\n",
    .edit = edit_board,
    .drawing = {.events = kEventStyles},
};

}  // namespace gridrun::shark

// Placing pieces by hand. The parser judges the result, so no limit is checked here.

#include <algorithm>

#include "core/cases/case_reader.hpp"
#include "core/games/formats.hpp"
#include "core/handout/request.hpp"

namespace gridrun::handout {
namespace {

enum class Action : std::uint8_t { kAdd, kMove, kTurn, kRemove };
constexpr std::array<std::string_view, 4> kActionNames{"add", "move", "turn", "remove"};

struct Edit {
  Action action{};
  int piece = 0;  // its id
  Point cell;
};

void apply(Edit edit, rudolph::Setup& setup) {
  if (edit.action == Action::kAdd) {
    edit.piece = ++setup.santa_count;
    if (edit.piece > rudolph::kMaxSantas) return;
    setup.listed[edit.piece - 1] = static_cast<std::uint8_t>(edit.piece - 1);
  }
  if (edit.action == Action::kAdd || edit.action == Action::kMove)
    (edit.piece == 0 ? setup.rudolph : setup.santas[edit.piece - 1]) = edit.cell;
  if (edit.action != Action::kRemove || edit.piece == 0) return;
  const int gone = edit.piece - 1;
  std::shift_left(setup.santas.begin() + gone, setup.santas.end(), 1);
  std::shift_left(std::ranges::find(setup.listed, gone), setup.listed.end(), 1);
  for (std::uint8_t& santa : setup.listed) santa = static_cast<std::uint8_t>(santa > gone ? santa - 1 : santa);
  --setup.santa_count;
}

void apply(Edit edit, shark::Setup& setup) {
  // No valid board is full, so there is room for another.
  if (edit.action == Action::kAdd) edit.piece = ++setup.shark_count;
  shark::Shark& shark = setup.sharks[edit.piece - 1];
  if (edit.action == Action::kTurn) {
    shark.facing = static_cast<std::uint8_t>((shark.facing + 1) % 4);
  } else if (edit.action == Action::kRemove) {
    std::shift_left(setup.sharks.begin() + edit.piece - 1, setup.sharks.end(), 1);
    --setup.shark_count;
  } else {
    shark.row = static_cast<std::uint8_t>(edit.cell.row);
    shark.column = static_cast<std::uint8_t>(edit.cell.column);
  }
}

AnySetup board_to_start_from(Game game) {
  if (game == Game::kRudolph) return rudolph::Setup{5, 3, 1, 2, 1, {3, 3}, {Point{1, 1}}};
  return shark::Setup{4, 2, 3, {shark::Shark{1, 1}, shark::Shark{3, 3}}};
}

/// The text with `rows` in place of the case's own. Labels, claims, comments and the other cases are kept.
std::string with_case_replaced(std::string_view text, const Case& old, const std::string& rows) {
  int numbers_left = 0;
  const std::string old_rows = to_string(old.setup);
  for (LineCursor cursor(old_rows); !cursor.at_end();) numbers_left += count_words(cursor.take().text).numbers;
  std::string result;
  for (LineCursor cursor(text); !cursor.at_end();) {
    const Line line = cursor.take();
    if (line.number == old.line) result += rows;
    if (line.number < old.line || numbers_left == 0) {
      result.append(line.whole()) += '\n';
      continue;
    }
    Words words(line.text);
    std::string rest;
    for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
      numbers_left > 0 ? void(--numbers_left) : void(rest.append(word) += ' ');
    }
    if (!rest.append(line.comment).empty()) result.append(trimmed(rest)) += '\n';
  }
  return result;
}

}  // namespace

PageData edit_board(const Request& request) {
  const PageData& asked = request.fields;
  CaseReader reader(request.bytes, request.game());
  Case read;
  for (int i = 0; i <= asked.at("index"); ++i) {
    if (!reader.next(read))
      return {{"text", std::string(request.bytes) + to_string(board_to_start_from(request.game()))}};
  }
  const Edit edit{find_name<Action>(kActionNames, asked.at("action").get<std::string>()).value(),
                  asked.at("piece"),
                  {asked.at("row"), asked.at("column")}};
  const AnySetup edited = Formats::visit(read.setup, [&](auto format, auto own) -> AnySetup {
    apply(edit, own);
    return format.without_unused(own);
  });
  if (const Message fault = fault_in(edited); !fault.empty()) return {{"fault", request.say(fault)}};
  return {{"text", with_case_replaced(request.bytes, read, to_string(edited))}};
}

}  // namespace gridrun::handout

// Placing pieces by hand.

#include "core/cases/case_reader.hpp"
#include "core/games/case_text.hpp"
#include "core/games/games.hpp"
#include "core/handout/request.hpp"
#include "core/text/names.hpp"

namespace gridrun::handout {
namespace {

constexpr std::array<std::string_view, 4> kActionNames{"add", "move", "turn", "remove"};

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
      if (numbers_left > 0) {
        --numbers_left;
      } else {
        rest.append(word) += ' ';
      }
    }
    if (!rest.append(line.comment).empty()) result.append(trimmed(rest)) += '\n';
  }
  return result;
}

}  // namespace

PageData edit_board(const Request& request) {
  const PageData& asked = request.fields;
  const GameFacts& facts = facts_of(request.game());
  CaseReader reader(request.bytes, request.game());
  Case read;
  for (int i = 0; i <= asked.at("index"); ++i) {
    if (!reader.next(read)) return {{"text", std::string(request.bytes) + std::string(facts.first_board)}};
  }
  const BoardEdit edit{find_name<BoardEdit::Action>(kActionNames, asked.at("action").get<std::string>()).value(),
                       asked.at("piece"),
                       {asked.at("row"), asked.at("column")}};
  const AnySetup edited = facts.edit(read.setup, edit);
  if (const Message fault = fault_in(edited); !fault.empty()) return {{"fault", request.say(fault)}};
  return {{"text", with_case_replaced(request.bytes, read, to_string(edited))}};
}

}  // namespace gridrun::handout

// All that the WebAssembly modules export.

#include <clocale>

#include "core/cases/checked_file.hpp"
#include "core/games/games.hpp"
#include "core/handout/request.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun::handout {
namespace {

std::string& exchanged() {
  static std::string bytes;
  return bytes;
}

/// The value of --max-turns, which `gridrun handout` writes over the zeros of kMaxTurnsPlace. A request cannot name its
/// own, since a search for the bound that a game passes would tell when it ends.
std::optional<int> max_turns() {
  // The pointer is volatile, so that the compiler does not read the zeros itself.
  const char* const volatile place = kMaxTurnsPlace.data();
  const int turns = number_in(std::string_view(place).substr(kMaxTurnsPlace.find('0'))).value_or(0);
  return turns > 0 ? std::optional(turns) : std::nullopt;
}

PageData reply_without_answers(const Request& request) {
  const std::string verb = request.fields.at("verb");
  if (verb == "decide") return decide_on_file(request);
  if (verb == "check") return check_own_files(request, /*solve=*/nullptr);
  if (verb == "edit") return edit_board(request);
  return {{"text", FileText(request.bytes).utf8()}};
}

PageData reply_with_answers(const Request& request) {
  const std::string verb = request.fields.at("verb");
  if (verb == "practise") return practise(request);
  if (verb != "check") return reply_without_answers(request);
  return check_own_files(request, [](const AnySetup& setup, Judge judge) { return answer_to(setup, {judge}); });
}

/// Returns the reply, which ends in a NUL.
const char* answer_with(PageData (*reply_to)(const Request&), std::size_t json_size) {
  // The C library decodes UTF-8, and iconv writes it, only in such a locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  const std::string_view all = exchanged();
  const PageData reply = reply_to(Request(all.substr(0, json_size), all.substr(json_size), max_turns()));
  exchanged() = reply.dump(-1, ' ', false, PageData::error_handler_t::replace);
  return exchanged().c_str();
}

}  // namespace

/// Where the page is to put its request.
extern "C" char* make_room(std::size_t size) {
  exchanged().resize(size);
  return exchanged().data();
}

// Each module exports one of these two, and the linker drops all that only the other one calls.
extern "C" const char* answer_request(std::size_t json_size) { return answer_with(reply_without_answers, json_size); }
extern "C" const char* answer_practice_request(std::size_t json_size) {
  return answer_with(reply_with_answers, json_size);
}

}  // namespace gridrun::handout

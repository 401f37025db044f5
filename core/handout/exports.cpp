// All that the WebAssembly module exports.

#include <clocale>

#include "core/handout/request.hpp"
#include "core/text/encoding.hpp"

namespace gridrun::handout {
namespace {

std::string& exchanged() {
  static std::string bytes;
  return bytes;
}

PageData reply_to(const Request& request) {
  const std::string verb = request.fields.at("verb");
  if (verb == "decide") return decide_on_file(request);
  if (verb == "check") return check_own_files(request);
  if (verb == "edit") return edit_board(request);
  if (verb == "practise") return practise(request);
  return {{"text", FileText(request.bytes).utf8()}};
}

}  // namespace

/// Where the page is to put its request.
extern "C" char* make_room(std::size_t size) {
  exchanged().resize(size);
  return exchanged().data();
}

/// Returns the reply, which ends in a NUL.
extern "C" const char* answer_request(std::size_t json_size) {
  // The C library decodes UTF-8, and iconv writes it, only in such a locale.
  std::setlocale(LC_CTYPE, "C.UTF-8");
  const std::string_view all = exchanged();
  const PageData reply = reply_to(Request(all.substr(0, json_size), all.substr(json_size)));
  exchanged() = reply.dump(-1, ' ', false, PageData::error_handler_t::replace);
  return exchanged().c_str();
}

}  // namespace gridrun::handout

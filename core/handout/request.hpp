#pragma once

// The page to hand out runs core/ as WebAssembly. It sends a request, which is JSON followed by the bytes of its files,
// and gets JSON back. Nothing is kept from one request to the next. page/engine.js is the other side.

#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

#include "core/text/encoding.hpp"
#include "gridrun/solve.hpp"

namespace gridrun::handout {

using PageData = nlohmann::json;

class Request {
 public:
  Request(std::string_view json, std::string_view all_bytes, std::optional<int> turns)
      : fields(PageData::parse(json)), bytes(all_bytes), max_turns(turns) {}

  /// The assignment's, as report/pages.cpp has put them in the page.
  [[nodiscard]] const PageData& settings() const { return fields.at("settings"); }
  [[nodiscard]] Game game() const { return settings().at("game").get<Game>(); }
  [[nodiscard]] Judge judge() const { return settings().at("judge").get<Judge>(); }
  [[nodiscard]] bool flag(const char* name) const { return settings().value(name, false); }
  [[nodiscard]] std::optional<int> bound(const char* name) const {
    return settings().contains(name) ? std::optional(settings().at(name).get<int>()) : std::nullopt;
  }

  [[nodiscard]] std::string say(const Message& said) const {
    return with_invisible_named(render(said, settings().at("language").get<Language>()));
  }

  PageData fields;
  std::string_view bytes;
  std::optional<int> max_turns;
};

/// Whether a file or a folder of this `name` and `size` is worth reading, as one more after `count` files of `total`
/// bytes.
PageData decide_on_file(const Request& request);
/// The verdicts of `files`, and the board of the case that is `open`. Without `solve`, no game is played for its
/// answer, and so no reply depends on one.
PageData check_own_files(const Request& request, AnyAnswer (*solve)(const AnySetup&, Judge));
/// The text with one piece of its case `index` added, moved, turned or removed.
PageData edit_board(const Request& request);
/// One `part` of what there is to tell of a case: its replay, the mistakes that it catches, or where a trace differs.
PageData practise(const Request& request);

}  // namespace gridrun::handout

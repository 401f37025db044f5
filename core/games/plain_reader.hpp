#pragma once

// Reads a case in any plain form (see plain_rows.hpp), with the parser that is compiled for the processor.

#include <optional>
#include <string_view>

#include "core/games/list.hpp"
#include "core/text/plain_rows.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

struct PlainCase {
  std::size_t size = 0;  // 0 unless the text starts with a valid case in a plain form
  int lines = 0;
  bool has_list = false;
  int numbers_after = 0;  // on the next line, if that is plain too
};

struct PlainReader {
  /// With `game`, a case of any other is refused.
  PlainCase (*read)(std::string_view text, std::optional<Game> game, AnySetup& setup);
};

PlainReader plain_reader_for(Isa isa);

// The body of a PlainReader, for any classifier of bytes.

template <class Classifier>
PlainCase read_plain_case(std::string_view text, std::optional<Game> wanted, AnySetup& setup) {
  PlainRows<Classifier> rows(text);
  const int header_size = rows.count_next_row();
  bool valid = false;
  Games::for_each([&]<class F>(F) {
    if (header_size == F::kHeaderSize && wanted.value_or(F::kGame) == F::kGame)
      valid = F::parse(rows, setup.emplace<typename F::Setup>());
  });
  if (!valid) return {};
  const auto size = static_cast<std::size_t>(rows.position() - text.data());
  return {size, rows.line(), rows.has_list(), size < text.size() ? rows.count_next_row() : 0};
}

}  // namespace gridrun

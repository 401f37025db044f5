#pragma once

// Reads a case in any plain form (see plain_rows.hpp), with the parser that is compiled for the processor.

#include <optional>
#include <string_view>

#include "core/sim/isa.hpp"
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

}  // namespace gridrun

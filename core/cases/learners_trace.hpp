#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/sim/frame.hpp"
#include "core/text/message.hpp"
#include "gridrun/game.hpp"

namespace gridrun {

/// Where a learner's trace first differs. It comes before that turn's record.
struct DifferenceRecord {
  int turn = 0;
  int line = 0;  // of the trace; 0 if it has none for this turn
  int piece = 0;
  std::string expected;
  std::string got;
  bool past_end = false;  // the game has no such turn

  static void fields(auto& field, auto& self) {
    field("turn", self.turn);
    field("line", self.line);
    field("piece", self.piece);
    field("expected", self.expected);
    field("got", self.got);
    field.if_set("past_end", self.past_end);
  }
};

struct TraceComparison {
  Message fault;  // if the text is no trace of this game
  std::optional<DifferenceRecord> difference;
};

/// Lines of any other length, such as the answer or debugging output, are skipped. `frames` are a whole game's.
TraceComparison compare_trace(std::string_view text, std::span<const Frame> frames);

Message describe_difference(const DifferenceRecord& difference, Game game);

}  // namespace gridrun

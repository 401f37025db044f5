#include "core/cases/replay_data.hpp"

#include <algorithm>
#include <tuple>

namespace gridrun {

void ReplayData::add(const Frame& frame) {
  put(frame.turn);
  put(static_cast<int>(frame.events.size()));
  for (const FrameEvent& event : frame.events) {
    if (std::ranges::count(types_, event.type) == 0) types_.push_back(event.type);
    put(static_cast<int>(std::ranges::find(types_, event.type) - types_.begin()));
    for (const int number : {event.piece, event.other, event.amount}) put(number);
    put(event.from);
    // It may end far off the board, on any side.
    put_signed(event.to.row - event.from.row);
    put_signed(event.to.column - event.from.column);
  }
  // Ids rise by one, and a piece has a score or a facing, or neither.
  put(frame.pieces.front().id);
  put(static_cast<int>(frame.pieces.size()));
  for (const Piece& piece : frame.pieces) {
    put(piece.at.value_or(Point{}));
    put(piece.score ? 5 + 2 * *piece.score + (is_stunned_in(frame, piece) ? 1 : 0) : piece.facing.value_or(0));
  }

  // Only the scents that are not last turn's, one second older. Both lists are in the order of the cells.
  std::vector<FrameScent> fresh;
  for (FrameScent& scent : last_scents_) --scent.life;
  const auto precedes = [](const FrameScent& one, const FrameScent& other) {
    return std::tie(one.at.row, one.at.column, one.owner, one.life) <
           std::tie(other.at.row, other.at.column, other.owner, other.life);
  };
  std::ranges::set_difference(frame.scents, last_scents_, std::back_inserter(fresh), precedes);
  last_scents_ = frame.scents;
  put(static_cast<int>(fresh.size()));
  for (const FrameScent& scent : fresh) {
    put(scent.at);
    put(scent.owner);
    put(scent.life);
  }
}

/// Five bits to a letter, the lowest first. The first 32 letters end a number.
void ReplayData::put(int number) {
  for (; number >= 32; number /= 32) numbers_ += kBase64Letters[32 + number % 32];
  numbers_ += kBase64Letters[number];
}

void ReplayData::put_signed(int number) { put(number < 0 ? -2 * number - 1 : 2 * number); }

void ReplayData::put(Point cell) {
  put(cell.row);
  put(cell.column);
}

ReplayData starting_board(const AnySetup& setup) {
  ReplayData frames(game_of(setup), extent_of(setup).side);
  frames.add(starting_frame(setup));
  return frames;
}

ReplayData replay_data(const AnySetup& setup, std::string_view mistake) {
  ReplayData frames(game_of(setup), extent_of(setup).side, !mistake.empty());
  replay(setup, mistake, [&](const Frame& frame) { frames.add(frame); });
  return frames;
}

}  // namespace gridrun

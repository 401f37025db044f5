#pragma once

// A turn of any game, as a replay shows it. Pieces go by the ids of the input, and one that has none there is 0.

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/sim/geometry.hpp"

namespace gridrun {

/// One of the reference's events. docs/formats.md lists the types.
struct FrameEvent {
  std::string type;
  int piece = 0;
  int other = 0;
  Point from;
  Point to;
  int amount = 0;

  static void fields(auto& field, auto& self) {
    field("type", self.type);
    field("piece", self.piece);
    field("other", self.other);
    field("from", self.from);
    field("to", self.to);
    field("amount", self.amount);
  }
};

struct Piece {
  int id = 0;
  std::optional<Point> at;  // none once it is out
  std::optional<int> score;
  bool stunned = false;  // for the next turn
  std::optional<int> facing;

  static void fields(auto& field, auto& self) {
    field("id", self.id);
    field("at", self.at);
    field.if_set("score", self.score);
    field.if_set("stunned", self.stunned);
    field.if_set("facing", self.facing);
  }
};

struct FrameScent {
  Point at;
  int owner = 0;
  int life = 0;  // how many more seconds it blocks

  static void fields(auto& field, auto& self) {
    field("at", self.at);
    field("owner", self.owner);
    field("life", self.life);
  }
};

/// What happened in a turn, and the state after it. Turn 0 is the start.
struct Frame {
  int turn = 0;
  std::vector<FrameEvent> events;
  std::vector<Piece> pieces;
  std::vector<FrameScent> scents;

  static void fields(auto& field, auto& self) {
    field.required("turn", self.turn);
    field("events", self.events);
    field("pieces", self.pieces);
    field("scents", self.scents);
  }
};

/// In the turn of the hit, and in the one that it misses: just as the turn's sentences say.
inline bool is_stunned_in(const Frame& frame, const Piece& piece) {
  const auto is_its_rest = [&](const FrameEvent& event) { return event.piece == piece.id && event.type == "rest"; };
  return piece.at && (piece.stunned || std::ranges::any_of(frame.events, is_its_rest));
}

using FrameSink = std::function<void(const Frame&)>;

// A turn's state as one line of numbers, which a learner's own program can print too.

/// The row, the column, and the score or facing; but only the cell of piece 0. What a piece lacks is 0.
std::vector<int> trace_of(const Piece& piece);

/// The turn, and then each piece.
std::vector<int> trace_of(const Frame& frame);

}  // namespace gridrun

#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string>
#include <vector>

#include "core/games/games.hpp"
#include "core/sim/frame.hpp"

namespace gridrun {

inline constexpr std::string_view kBase64Letters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Packs frames for the pages' frames.js, which unpacks them. As JSON the largest games would take tens of megabytes.
class ReplayData {
 public:
  ReplayData(Game game, int board_size, bool is_mistaken = false)
      : game_(game), board_size_(board_size), is_mistaken_(is_mistaken) {}

  void add(const Frame& frame);
  /// For nlohmann::json, which this header is spared.
  friend void to_json(auto& json, const ReplayData& replay) {
    const Drawing& drawing = facts_of(replay.game_).drawing;
    json["game"] = name_of(replay.game_);
    json["size"] = replay.board_size_;
    json["mistaken"] = replay.is_mistaken_;
    json["types"] = replay.types_;
    json["numbers"] = replay.numbers_;
    json["zeroLabel"] = drawing.piece_0_label;
    json["colours"] = {drawing.piece_0_colour, drawing.piece_colour};
    for (const auto& [type, style] : drawing.events) json["styles"][type] = style;
  }

 private:
  void put(int number);
  void put_signed(int number);
  void put(Point cell);

  Game game_;
  int board_size_;
  bool is_mistaken_;
  std::vector<std::string> types_;
  std::vector<FrameScent> last_scents_;
  std::string numbers_;
};

/// A replay of one frame.
ReplayData starting_board(const AnySetup& setup);

/// The whole of a game, by the right rules unless a mistake is named.
ReplayData replay_data(const AnySetup& setup, std::string_view mistake = "");

}  // namespace gridrun

#include "batch/report/narration.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <vector>

#include "core/text/table.hpp"

namespace gridrun {
namespace {

std::string cell_name(Point cell) { return fmt::format("({}, {})", cell.row, cell.column); }

std::string label_of(const Piece& piece, const Frame& frame, Game game) {
  if (piece.id == 0) return std::string(facts_of(game).drawing.piece_0_label);
  return std::to_string(piece.id) + (is_stunned_in(frame, piece) ? "*" : "") +
         (piece.facing ? std::string(1, "^v<>"[*piece.facing - 1]) : "");
}

std::string draw_board(const Frame& frame, Game game, int size) {
  std::vector<std::vector<std::string>> cells(size + 1, std::vector<std::string>(size + 1, "."));
  cells[0][0].clear();
  for (int i = 1; i <= size; ++i) cells[0][i] = cells[i][0] = std::to_string(i);
  for (const FrameScent& scent : frame.scents)
    cells[scent.at.row][scent.at.column] = fmt::format("{}:{}", scent.owner, scent.life);
  // A mistake can leave several pieces in a cell.
  std::map<std::pair<int, int>, std::string> labels;
  for (const Piece& piece : frame.pieces) {
    if (!piece.at) continue;
    std::string& label = labels[{piece.at->row, piece.at->column}];
    cells[piece.at->row][piece.at->column] = label = joined({label, label_of(piece, frame, game)}, "+");
  }
  std::size_t width = frame.scents.empty() ? 2 : 3;
  for (const auto& row : cells) width = std::max(width, std::ranges::max(row, {}, &std::string::size).size());
  std::string text;
  for (const auto& row : cells) {
    for (const std::string& cell : row) text += fmt::format("{:>{}}", cell, width + 1);
    text += '\n';
  }
  return text;
}

/// The turn's events as sentences. A message that starts with a comma goes on with the sentence before it.
std::vector<std::string> narrate(const Frame& frame, Game game, const Messages& messages) {
  std::vector<std::string> sentences;
  for (const FrameEvent& event : frame.events) {
    const std::string words = messages(fmt::format("{}.event.{}", name_of(game), event.type), event.piece, event.other,
                                       cell_name(event.from), cell_name(event.to), event.amount);
    (words.starts_with(',') && !sentences.empty() ? sentences.back() : sentences.emplace_back()) += words;
  }
  return sentences;
}

}  // namespace

std::string draw_turn(const Frame& frame, Game game, int board_size, const Messages& messages) {
  std::string text =
      (frame.turn == 0 ? messages("replay.start") : messages(fmt::format("{}.turn", name_of(game)), frame.turn)) + '\n';
  for (const std::string& sentence : narrate(frame, game, messages)) text += "  " + sentence + '\n';
  text += draw_board(frame, game, board_size);
  std::vector<std::string> scores;
  for (const Piece& piece : frame.pieces) {
    if (piece.score) scores.push_back(std::to_string(*piece.score));
  }
  return scores.empty() ? text : text + "  " + messages("replay.scores") + ": " + joined(scores, " ") + '\n';
}

}  // namespace gridrun

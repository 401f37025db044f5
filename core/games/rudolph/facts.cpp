#include <algorithm>

#include "core/games/rudolph/definition.hpp"
#include "core/games/rudolph/situations.hpp"
#include "core/text/lines.hpp"

namespace gridrun::rudolph {
namespace {

Message explain_wrong_claim(std::span<const int> scores, std::string_view claim) {
  const WordCount given = count_words(claim);
  if (given.numbers != given.words) return {};
  if (given.words != std::ssize(scores)) return message("check.score-count", given.words, scores.size());
  std::vector<Message> differences;
  Words words(claim);
  for (int santa = 0; santa < given.words; ++santa) {
    const std::string_view claimed = words.next();
    if (number_in(claimed) == scores[santa]) continue;
    differences.push_back(message("check.santa-differs", santa + 1, scores[santa], claimed));
  }
  abridge(differences, 5, "check.more-differ");
  return list_of(differences);
}

CaseParts parts_of(const AnySetup& any) {
  const auto& setup = std::get<Setup>(any);
  CaseParts parts{.order = {setup.listed.begin(), setup.listed.begin() + setup.santa_count}};
  const auto add = [&](int first, int second) {
    parts.layout += {static_cast<char>(first), static_cast<char>(second)};
  };
  add(setup.size, setup.santa_count);
  add(setup.rudolph_power, setup.santa_power);
  add(setup.rudolph.row, setup.rudolph.column);
  for (const Point santa : std::span(setup.santas).first(setup.santa_count)) add(santa.row, santa.column);
  return parts;
}

void remove_santa(Setup& setup, int gone) {
  std::shift_left(setup.santas.begin() + gone, setup.santas.end(), 1);
  std::shift_left(std::ranges::find(setup.listed, gone), setup.listed.end(), 1);
  for (std::uint8_t& santa : setup.listed) santa = static_cast<std::uint8_t>(santa > gone ? santa - 1 : santa);
  --setup.santa_count;
}

AnySetup edit_board(const AnySetup& any, BoardEdit edit) {
  using enum BoardEdit::Action;
  Setup setup = std::get<Setup>(any);
  if (edit.action == kAdd) {
    edit.piece = ++setup.santa_count;
    if (edit.piece > kMaxSantas) return setup;
    setup.listed[edit.piece - 1] = static_cast<std::uint8_t>(edit.piece - 1);
  }
  Point& cell = edit.piece == 0 ? setup.rudolph : setup.santas[edit.piece - 1];
  if (edit.action == kAdd || edit.action == kMove) cell = edit.cell;
  if (edit.action == kRemove && edit.piece != 0) remove_santa(setup, edit.piece - 1);
  return Definition::without_unused(setup);
}

constexpr Drawing::Event kEventStyles[]{{"charge", "target"}, {"hit", "flight"},        {"hit-out", "flight"},
                                        {"bounce", "flight"}, {"bounce-out", "flight"}, {"push", "push"},
                                        {"push-out", "push"}};

}  // namespace

constinit const GameFacts Definition::kFacts{
    .name = "rudolph",
    .aliases = "rudolph 루돌프",
    .titles = "루돌프의반란 rudolphrebellion rudolphsrebellion",
    .situations = kSituationNames,
    .common_topic = "chain",
    .explain_wrong_claim = explain_wrong_claim,
    .parts = parts_of,
    .duration_name = "M",
    .first_board = "5 3 1 2 1\n3 3\n1 1 1\n",
    .edit = edit_board,
    .drawing = {.piece_0_label = "R", .piece_0_colour = "#b3261e", .piece_colour = "#0a62c2", .events = kEventStyles},
};

}  // namespace gridrun::rudolph

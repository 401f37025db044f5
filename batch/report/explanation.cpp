#include "batch/report/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/games/case_text.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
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

/// The turn's events as sentences. A message that starts with a comma goes on with the sentence before it. Under a
/// mistake the right rule's reason may be untrue, so an event is told in its plain form, which gives none.
std::vector<std::string> narrate(const Frame& frame, Game game, bool is_mistaken, const Messages& messages) {
  std::vector<std::string> sentences;
  for (const FrameEvent& event : frame.events) {
    std::string key = fmt::format("{}.event.{}", name_of(game), event.type);
    if (is_mistaken && is_message_key(key + ".plain")) key += ".plain";
    const std::string words =
        messages(key, event.piece, event.other, cell_name(event.from), cell_name(event.to), event.amount);
    (words.starts_with(',') && !sentences.empty() ? sentences.back() : sentences.emplace_back()) += words;
  }
  return sentences;
}

/// The turn's title and events, the board after it, and the scores if there are any.
std::string draw_turn(const Frame& frame, Game game, int board_size, bool is_mistaken, const Messages& messages) {
  std::string text =
      (frame.turn == 0 ? messages("replay.start") : messages(fmt::format("{}.turn", name_of(game)), frame.turn)) + '\n';
  for (const std::string& sentence : narrate(frame, game, is_mistaken, messages)) text += "  " + sentence + '\n';
  text += draw_board(frame, game, board_size);
  std::vector<std::string> scores;
  for (const Piece& piece : frame.pieces) {
    if (piece.score) scores.push_back(std::to_string(*piece.score));
  }
  return scores.empty() ? text : text + "  " + messages("replay.scores") + ": " + joined(scores, " ") + '\n';
}

/// Positions can differ earlier than scores do, so the turns before are shown too.
Section turns_up_to(const AnySetup& setup, int turn, const Messages& messages) {
  constexpr int kMostTurns = 12;
  const Game game = game_of(setup);
  Section section{messages("hunt.first-difference", turn), {messages("hunt.first-difference-note")}};
  replay(setup, /*mistake=*/"", [&](const Frame& frame) {
    if (frame.turn > turn || frame.turn + kMostTurns < turn) return;
    section.verbatim += (section.verbatim.empty() ? "" : "\n") +
                        draw_turn(frame, game, extent_of(setup).side, /*is_mistaken=*/false, messages);
  });
  return section;
}

std::string_view code_of(const Suspect& suspect, const std::vector<SourceListing>& sources) {
  const auto source = std::ranges::find(sources, suspect.file, &SourceListing::file);
  return source == sources.end() ? "" : trimmed(line_of(source->text, suspect.line));
}

std::vector<Section> explain(const CounterexampleRecord& found, const Messages& messages) {
  std::vector<Section> sections{describe_verdict(found, messages)};
  sections.push_back({messages("hunt.input"), {}, to_string(*found.input)});
  sections.push_back({messages("hunt.expected"), {}, to_string(found.expected)});
  sections.push_back({messages("hunt.got"), {}, found.got.empty() ? messages("hunt.nothing") : found.got});
  std::ranges::move(describe_causes(found, messages), std::back_inserter(sections));
  if (found.differing_turn) sections.push_back(turns_up_to(*found.input, *found.differing_turn, messages));
  for (const CounterexampleRecord& other : found.also) {
    sections.push_back({messages("hunt.also")});
    std::ranges::move(explain(other, messages), std::back_inserter(sections));
  }
  return sections;
}

/// Verbatim text is not indented, so that an input can be copied.
std::string as_text(const std::vector<Section>& sections) {
  std::string text;
  for (const Section& section : sections) {
    text += (text.empty() ? "== " : "\n== ") + section.heading + '\n';
    for (const std::string& line : section.lines) text += escaped(line) + '\n';
    text += escaped_lines(section.verbatim);
  }
  return text;
}

}  // namespace

std::string describe(const Tally& tally, const Messages& messages) {
  return messages("hunt.evidence", tally.failing_with, tally.failing, tally.passing_with, tally.passing);
}

Section describe_verdict(const CounterexampleRecord& found, const Messages& messages) {
  const std::string_view code = name_of(found.verdict);
  Section section{fmt::format("{}: {}", code, messages(fmt::format("verdict.{}", code)))};
  if (found.varies) section.lines.push_back(messages("hunt.varies"));
  for (const Message& note : found.notes) section.lines.push_back(messages(note));
  return section;
}

std::vector<Section> describe_causes(const CounterexampleRecord& found, const Messages& messages) {
  const Game game = game_of(*found.input);
  std::vector<Section> causes;
  if (found.output_fault)
    causes.push_back(
        {messages("hunt.what-to-do"), {messages(fmt::format("verdict.next.{}", name_of(*found.output_fault)))}});
  if (!found.like_mistake.empty()) {
    causes.push_back({messages("hunt.like-mistake", title_of_mistake(game, found.like_mistake)),
                      {messages(describe_mistake(game, found.like_mistake)),
                       messages("hunt.agreed", found.agreed_on, found.agreed_on_failing)}});
    if (const std::optional<int> turn = first_turn_changed_by(found.like_mistake, *found.input))
      causes.back().lines.push_back(messages("hunt.mistake-turn", *turn));
  }
  if (!found.trace.empty())
    causes.push_back({messages(found.verdict == Verdict::kRe ? "hunt.trace" : "hunt.sanitizers"), {}, found.trace});

  if (!found.possible_mistakes.empty()) causes.push_back({messages("hunt.possible-mistakes")});
  for (const PossibleMistake& one : found.possible_mistakes) {
    causes.back().lines.push_back(
        messages("hunt.possible-mistake", title_of_mistake(game, one.name), one.agreed, one.tried));
    causes.back().lines.push_back("  " + messages(describe_mistake(game, one.name)));
  }
  if (!found.evidence.empty())
    causes.push_back({messages(found.from_variants ? "hunt.variant-situations" : "hunt.situations")});
  for (const SituationEvidence& one : found.evidence) {
    causes.back().lines.push_back(messages(title_of_situation(game, one.name)) + ": " + describe(one.tally, messages));
    causes.back().lines.push_back("  " + messages(fmt::format("{}.{}", name_of(game), one.name)));
  }
  if (!found.suspects.empty()) causes.push_back({messages("hunt.suspects"), {messages("hunt.suspects-note")}});
  for (const Suspect& one : found.suspects) {
    causes.back().lines.push_back(fmt::format("{}:{}: {}", one.file, one.line, describe(one.tally, messages)));
    causes.back().lines.push_back("  " + clipped(code_of(one, found.sources), 160));
  }
  if (causes.empty() && !found.varies)
    causes.push_back({messages("hunt.cannot-tell"), {messages("hunt.cannot-tell-note")}});
  if (found.from_variants || !found.possible_mistakes.empty())
    causes.push_back({messages("hunt.more-faults"), {messages("hunt.more-faults-note")}});
  return causes;
}

Message main_cause(const CounterexampleRecord& found) {
  const Game game = game_of(*found.input);
  if (found.varies) return message("hunt.varies");
  if (!found.like_mistake.empty()) return message("feedback.like-mistake", describe_mistake(game, found.like_mistake));
  if (!found.possible_mistakes.empty())
    return message("feedback.possible-mistake", describe_mistake(game, found.possible_mistakes.front().name));
  if (!found.evidence.empty())
    return message("feedback.situation", message(fmt::format("{}.{}", name_of(game), found.evidence.front().name)));
  if (!found.suspects.empty())
    return message("feedback.suspect", found.suspects.front().line, found.suspects.front().file);
  return {};
}

std::optional<Section> describe(const SearchRecord& search, const Messages& messages) {
  if (search.verdict == Verdict::kCe) return Section{"CE: " + messages("verdict.CE"), {}, messages(search.message)};
  if (search.verdict == Verdict::kAc) return Section{messages("hunt.none"), {messages("hunt.none-note", search.tried)}};
  return std::nullopt;
}

Message describe_rules(const StartRecord& start) {
  if (start.mistake.empty() || !start.game) return {};
  return message("replay.mistake", title_of_mistake(*start.game, start.mistake),
                 describe_mistake(*start.game, start.mistake));
}

std::string describe_answer(const AnyAnswer& answer, const StartRecord& start, const Messages& messages) {
  return messages(start.mistake.empty() ? "page.answer" : "replay.result") + ": " + to_string(answer);
}

std::string explanation_text(const CounterexampleRecord& found, const Messages& messages) {
  return as_text(explain(found, messages));
}

std::string hunt_text(const Results& results, const Messages& messages) {
  const std::optional<Section> outcome = results.search ? describe(*results.search, messages) : std::nullopt;
  return (results.counterexample ? explanation_text(*results.counterexample, messages) : "") +
         (outcome ? as_text({*outcome}) : "");
}

std::string replay_text(const Results& results, const Messages& messages, bool as_trace) {
  const StartRecord& start = results.start;
  const Game game = start.game.value_or(Game());
  std::string text;
  if (const Message rule = describe_rules(start); !rule.empty() && !as_trace) text += escaped(messages(rule)) + "\n\n";
  if (results.difference) text += messages(describe_difference(*results.difference, game)) + "\n\n";
  if (as_trace) {
    for (const Frame& frame : results.turns) {
      if (frame.turn > 0) append_row(text, trace_of(frame));
    }
    return text;
  }
  if (!results.turns.empty()) text += messages(fmt::format("{}.key", name_of(game))) + "\n\n";
  for (const Frame& frame : results.turns)
    text += draw_turn(frame, game, start.board_size, !start.mistake.empty(), messages) + '\n';
  const CaseRecord* const played = results.replayed_case();
  if (played == nullptr || !played->answer) return text;
  // Only a comparison that finds no difference has no turn to show.
  if (results.turns.empty()) text += messages("replay.same") + '\n';
  return text + describe_answer(*played->answer, start, messages) + '\n';
}

}  // namespace gridrun

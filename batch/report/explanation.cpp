#include "batch/report/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/report/narration.hpp"
#include "core/games/games.hpp"
#include "core/text/encoding.hpp"
#include "core/text/escape.hpp"
#include "core/text/lines.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// Positions can differ earlier than scores do, so the turns before are shown too.
Section turns_up_to(const AnySetup& setup, int turn, const Messages& messages) {
  constexpr int kMostTurns = 12;
  const Game game = game_of(setup);
  Section section{messages("hunt.first-difference", turn), {messages("hunt.first-difference-note")}};
  replay(setup, /*mistake=*/"", [&](const Frame& frame) {
    if (frame.turn > turn || frame.turn + kMostTurns < turn) return;
    section.verbatim +=
        (section.verbatim.empty() ? "" : "\n") + draw_turn(frame, game, extent_of(setup).side, messages);
  });
  return section;
}

std::string_view code_of(const Suspect& suspect, const std::vector<SourceListing>& sources) {
  const auto source = std::ranges::find(sources, suspect.file, &SourceListing::file);
  return source == sources.end() ? "" : trimmed(line_of(source->text, suspect.line));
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

std::string as_text(const std::vector<Section>& sections) {
  std::string text;
  for (const Section& section : sections) {
    text += (text.empty() ? "== " : "\n== ") + section.heading + '\n';
    for (const std::string& line : section.lines) text += escaped(line) + '\n';
    text += escaped_lines(section.verbatim);
  }
  return text;
}

}  // namespace gridrun

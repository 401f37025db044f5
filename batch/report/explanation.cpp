#include "batch/report/explanation.hpp"

#include <fmt/format.h>

#include "batch/report/escape.hpp"
#include "batch/report/narration.hpp"
#include "core/sim/simulation.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// Positions can differ earlier than scores do, so the turns before are shown too.
Section turns_up_to(const AnySetup& setup, int turn, const Messages& messages) {
  constexpr int kMostTurns = 12;
  const std::string_view game = name_of(game_of(setup));
  Section section{messages("hunt.first-difference", turn), {messages("hunt.first-difference-note")}};
  replay(setup, /*mistake=*/"", [&](const Frame& frame) {
    if (frame.turn > turn || frame.turn + kMostTurns < turn) return;
    section.verbatim +=
        (section.verbatim.empty() ? "" : "\n") + draw_turn(frame, game, extent_of(setup).side, messages);
  });
  return section;
}

}  // namespace

std::vector<Section> explain(const CounterexampleRecord& found, const Messages& messages) {
  std::vector<Section> sections{
      {fmt::format("{}: {}", name_of(found.verdict), messages(fmt::format("verdict.{}", name_of(found.verdict))))}};
  if (found.varies) sections[0].lines.push_back(messages("hunt.varies"));
  for (const Message& note : found.notes) sections[0].lines.push_back(messages(note));
  sections.push_back({messages("hunt.input"), {}, to_string(*found.input)});
  sections.push_back({messages("hunt.expected"), {}, to_string(found.expected)});
  sections.push_back({messages("hunt.got"), {}, found.got.empty() ? messages("hunt.nothing") : found.got});
  if (!found.trace.empty()) sections.push_back({messages("hunt.trace"), {}, found.trace});

  Section situations{messages("hunt.situations")};
  for (const SituationEvidence& one : found.evidence) {
    situations.lines.push_back(
        messages("hunt.evidence", one.name, one.failing_with, one.failing, one.passing_with, one.passing));
    situations.lines.push_back("  " + messages(fmt::format("{}.{}", name_of(game_of(*found.input)), one.name)));
  }
  if (!found.evidence.empty()) sections.push_back(situations);
  if (found.differing_turn) sections.push_back(turns_up_to(*found.input, *found.differing_turn, messages));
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

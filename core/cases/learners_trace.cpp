#include "core/cases/learners_trace.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "core/games/games.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

struct TraceLine {
  int number = 0;
  std::vector<int> values;
};

std::optional<DifferenceRecord> compare_line(const TraceLine& line, const Frame& frame) {
  std::span<const int> rest = std::span(line.values).subspan(1);
  for (const Piece& piece : frame.pieces) {
    const std::vector<int> expected = trace_of(piece);
    const std::span<const int> got = rest.first(expected.size());
    rest = rest.subspan(expected.size());
    if (std::ranges::equal(expected, got)) continue;
    return DifferenceRecord{frame.turn, line.number, piece.id, fmt::format("{}", fmt::join(expected, " ")),
                            fmt::format("{}", fmt::join(got, " "))};
  }
  return std::nullopt;
}

}  // namespace

TraceComparison compare_trace(std::string_view text, std::span<const Frame> frames) {
  const std::size_t length = trace_of(frames.front()).size();
  std::map<int, TraceLine> turns;
  for (LineCursor cursor(text); !cursor.at_end();) {
    const Line line = cursor.take();
    TraceLine read{line.number};
    Words words(line.text);
    while (const std::optional<int> number = number_in(words.next())) read.values.push_back(*number);
    if (read.values.size() == length) turns.try_emplace(read.values[0], read);
  }
  if (turns.empty()) return {message("usage.no-trace", length)};
  for (const Frame& frame : frames) {
    const auto found = turns.find(frame.turn);
    if (found == turns.end() && frame.turn > 0) return {{}, DifferenceRecord{frame.turn}};
    if (found == turns.end()) continue;
    if (std::optional<DifferenceRecord> difference = compare_line(found->second, frame)) return {{}, difference};
  }
  const auto extra = turns.upper_bound(frames.back().turn);
  if (extra == turns.end()) return {};
  return {{}, DifferenceRecord{.turn = extra->first, .line = extra->second.number, .past_end = true}};
}

Message describe_difference(const DifferenceRecord& difference, Game game) {
  const Message turn = message(fmt::format("{}.turn", name_of(game)), difference.turn);
  if (difference.line == 0) return message("replay.no-line", turn);
  if (difference.past_end) return message("replay.too-many", turn, difference.line);
  const Message piece =
      message(fmt::format("{}.piece{}", name_of(game), difference.piece == 0 ? "-0" : ""), difference.piece);
  return message("replay.differs", turn, piece, difference.line, difference.got, difference.expected);
}

}  // namespace gridrun

#include "batch/commands/replay.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>

#include "batch/files/file_types.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/format/case_reader.hpp"
#include "core/sim/simulation.hpp"
#include "core/sim/trace.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// The case, or what is wrong with it.
std::variant<AnySetup, Diagnostic> read_case(const ReplayOptions& options, const Context& context) {
  if (type_of(options.path) == FileType::kArchive) throw Failure(at_path(options.path, message("usage.replay-zip")));
  const std::string bytes = read_required_file(options.path);
  const FileText text(bytes);
  if (text.error()) return *text.error();
  CaseReader reader(text.bytes(), context.game);
  Case read;
  for (int number = 1; number <= std::max(options.case_number, 1); ++number) {
    if (reader.next(read)) continue;
    if (reader.error()) return *reader.error();
    throw Failure(at_path(options.path, message("usage.no-such-case", number - 1, options.case_number)));
  }
  if (Case another; options.case_number == 0 && (reader.next(another) || reader.error())) {
    throw Failure(at_path(options.path, message("usage.which-case")));
  }
  return read.setup;
}

/// A learner's trace. Lines of any other length, such as the answer or debugging output, are skipped.
class Trace {
 public:
  Trace(const std::string& path, std::size_t numbers_per_line) {
    const std::string bytes = read_required_file(path);
    const FileText text(bytes);
    for (LineCursor cursor(text.bytes()); !cursor.at_end();) {
      const Line line = cursor.take();
      std::vector<int> numbers;
      Words words(line.text);
      while (const std::optional<int> number = number_in(words.next())) numbers.push_back(*number);
      if (numbers.size() == numbers_per_line) turns_.try_emplace(numbers[0], line.number, numbers);
    }
    if (turns_.empty()) {
      throw Failure(at_path(path, message("usage.no-trace", numbers_per_line)));
    }
  }

  [[nodiscard]] std::optional<DifferenceRecord> compare(const Frame& frame) const {
    const auto found = turns_.find(frame.turn);
    if (found == turns_.end()) return frame.turn == 0 ? std::nullopt : std::optional(DifferenceRecord{frame.turn});
    const auto& [line, numbers] = found->second;
    std::span<const int> rest = std::span(numbers).subspan(1);
    for (const Piece& piece : frame.pieces) {
      const std::vector<int> expected = trace_of(piece);
      const std::span<const int> got = rest.first(expected.size());
      rest = rest.subspan(expected.size());
      if (std::ranges::equal(expected, got)) continue;
      return DifferenceRecord{frame.turn, line, piece.id, fmt::format("{}", fmt::join(expected, " ")),
                              fmt::format("{}", fmt::join(got, " "))};
    }
    return std::nullopt;
  }

 private:
  std::map<int, std::pair<int, std::vector<int>>> turns_;  // the line and its numbers
};

}  // namespace

ExitStatus run_command(const ReplayOptions& options, const Context& context) {
  const std::variant<AnySetup, Diagnostic> read = read_case(options, context);
  const std::string name = display_name(options.path);
  StartRecord start = context.start(Verb::kReplay);
  if (const auto* diagnostic = std::get_if<Diagnostic>(&read)) {
    Recorder recorder(context.sink, start);
    recorder.write(CaseRecord{.name = name, .file = name, .path = name, .error = *diagnostic});
    return recorder.finish();
  }

  const auto& setup = std::get<AnySetup>(read);
  if (!context.rules.mistake.empty()) require_mistake(game_of(setup), context.rules.mistake);
  std::vector<Frame> frames;
  replay(setup, context.rules.mistake, [&](const Frame& frame) { frames.push_back(frame); });
  if (options.turn >= std::ssize(frames)) {
    throw Failure("usage.no-such-turn", *options.turn, frames.back().turn);
  }
  std::optional<DifferenceRecord> difference;
  if (!options.against.empty()) {
    const Trace trace(options.against, trace_of(frames.front()).size());
    for (auto frame = frames.begin(); frame != frames.end() && !difference; ++frame) difference = trace.compare(*frame);
  }

  start.game = game_of(setup);
  start.board_size = extent_of(setup).side;
  Recorder recorder(context.sink, start);
  if (difference) recorder.write(*difference);
  for (Frame& frame : frames) {
    const bool before_difference = difference && frame.turn <= difference->turn && frame.turn + 1 >= difference->turn;
    if (options.against.empty() ? frame.turn == options.turn.value_or(frame.turn) : before_difference)
      recorder.write(std::move(frame));
  }
  recorder.write(CaseRecord{
      .name = name, .file = name, .game = start.game, .answer = answer_to(setup, context.rules, context.engine)});
  return recorder.finish();
}

}  // namespace gridrun

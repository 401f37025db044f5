#include "batch/cli/verbs/replay.hpp"

#include <algorithm>

#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/cases/case_names.hpp"
#include "core/cases/case_reader.hpp"
#include "core/games/games.hpp"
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
    const std::string bytes = read_required_file(options.against);
    const TraceComparison compared = compare_trace(FileText(bytes).bytes(), frames);
    if (!compared.fault.empty()) throw Failure(at_path(options.against, compared.fault));
    difference = compared.difference;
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

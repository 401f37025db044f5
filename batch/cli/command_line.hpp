#pragma once

#include <optional>
#include <variant>

#include "batch/commands/check.hpp"
#include "batch/commands/gen.hpp"
#include "batch/commands/grade.hpp"
#include "batch/commands/replay.hpp"
#include "batch/commands/report.hpp"
#include "batch/commands/run.hpp"
#include "batch/report/formats.hpp"

namespace gridrun {

/// A command line, understood.
struct Command {
  std::variant<RunOptions, CheckOptions, GenOptions, GradeOptions, HuntOptions, ReplayOptions, ReportCommandOptions>
      job;
  ReportOptions report;
  PlayOptions play;
  std::optional<AnyGame> game;
  Shard shard;
  int threads = 0;  // 0 for as many as there are processors
  bool stats = false;
};

/// Gives the text to print instead, for `--help` and `--version`. Throws Failure for a wrong usage.
std::variant<Command, std::string> parse_command_line(int argc, const char* const* argv);

}  // namespace gridrun

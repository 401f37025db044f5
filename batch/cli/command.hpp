#pragma once

#include <optional>
#include <variant>

#include "batch/jobs/check.hpp"
#include "batch/jobs/gen.hpp"
#include "batch/jobs/grade.hpp"
#include "batch/jobs/merge.hpp"
#include "batch/jobs/replay.hpp"
#include "batch/jobs/run.hpp"
#include "batch/report/formats.hpp"

namespace gridrun {

/// A command line, understood.
struct Command {
  std::variant<RunOptions, CheckOptions, GenOptions, GradeOptions, HuntOptions, ReplayOptions, MergeOptions> job;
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

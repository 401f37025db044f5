#pragma once

#include <optional>
#include <variant>

#include "batch/commands/check.hpp"
#include "batch/commands/gen.hpp"
#include "batch/commands/grade.hpp"
#include "batch/commands/handout.hpp"
#include "batch/commands/hunt.hpp"
#include "batch/commands/mistakes.hpp"
#include "batch/commands/replay.hpp"
#include "batch/commands/report.hpp"
#include "batch/commands/run.hpp"
#include "batch/report/formats.hpp"

namespace gridrun {

/// What `--help` and `--version` ask for.
struct PrintText {
  std::string text;
};

/// All that a command line says.
struct Command {
  std::variant<PrintText, RunOptions, CheckOptions, GenOptions, GradeOptions, HuntOptions, ReplayOptions,
               ReportCommandOptions, MistakesOptions, HandoutOptions>
      verb;
  ReportOptions report;
  CourseOptions course;
  Rules rules;
  EngineOptions engine;
  std::optional<Game> game;
  Shard shard;
  int threads = 0;  // 0 for as many as there are processors
  bool stats = false;
  std::vector<Message> warnings;  // about the command line
};

/// Runs the verb, with its records going to the report, and returns the exit status. A failure is printed.
ExitStatus execute(const Command& command);

/// Prints why a command was not done.
ExitStatus print_failure(const Message& cause, Language language);

}  // namespace gridrun

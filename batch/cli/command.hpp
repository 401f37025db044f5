#pragma once

#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "batch/cli/verbs.hpp"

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
  std::string problem;  // the path of a package
  JudgeOptions judge;
  Shard shard;
  int threads = 0;  // 0 for as many as there are processors
  bool stats = false;
  std::vector<Message> warnings;  // about the command line
};

/// Runs the verb, with its results going to the report, and returns the exit status. A failure is printed.
ExitStatus execute(const Command& command);

/// Prints why a command was not done.
ExitStatus print_failure(const Message& cause, Language language);

}  // namespace gridrun

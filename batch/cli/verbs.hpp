#pragma once

// The verbs, each by its options. Each joins the parts below it, and throws Failure if it cannot be done.

#include <optional>
#include <string>
#include <vector>

#include "batch/course/course.hpp"
#include "batch/grading/catches.hpp"
#include "batch/problem/problems.hpp"
#include "batch/programs/hunt/hunter.hpp"
#include "batch/report/report.hpp"
#include "batch/run/run.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/checked_file.hpp"

namespace gridrun {

/// Grades submitted inputs: is each valid, is the answer claimed for it right, and which mistakes does it catch?
struct CheckOptions {
  std::vector<std::string> paths;
  std::string submitter;
  CheckPolicy policy;
  bool feedback = false;  // keep what a submitter's page needs

  bool dry_run = false;
  bool strength = false;
  Scoring scoring{};
  std::vector<std::string> weights;
  std::string programs;
  std::vector<std::string> given;
  std::optional<int> max_cases;
  std::optional<int> min_cases;
  std::optional<int> max_pieces;
  std::optional<int> max_turns;
  std::string out;
  bool force = false;
};

/// Writes a test suite of the context's game.
struct GenOptions {
  std::string out;
  std::optional<int> count;
  std::uint64_t seed = kDefaultSeed;
  std::vector<std::string> situations;
  std::vector<std::string> mistakes;
  bool force = false;
};

/// Grades each submitter's programs, or folder of outputs, on a set of tests.
struct GradeOptions {
  std::string path;
  std::string tests;
  bool skip_invalid = false;
  std::vector<std::string> weights;
  std::string submitter;
  std::optional<int> stop_after;
  bool all_or_nothing = false;
  bool dry_run = false;
  bool hunt = false;
  Search search{.seconds = 10};
};

/// Finds an input that a program gets wrong, shrinks it, and gathers the evidence that explains it.
struct HuntOptions {
  std::string program;
  std::string out;
  bool force = false;
  Search search;
};

/// Shows the turns of a case: all, one, or the two on either side of where a trace first differs.
struct ReplayOptions {
  std::string path;
  int case_number = 0;  // 0 if the file should hold only one
  std::optional<int> turn;
  std::string against;
};

/// Lists the catalogue of the context's game.
struct MistakesOptions {};

/// Shows saved results as one whole run would have.
struct ReportCommandOptions {
  std::vector<std::string> paths;
};

/// Writes the page on which students check their own inputs.
struct HandoutOptions {
  CheckOptions check;  // by which the work will be marked
  bool practice = false;
  bool is_for_upload = false;
};

struct VerbContext : Context {
  /// The package of --problem, or else a built-in game.
  [[nodiscard]] std::unique_ptr<Problem> open_problem(Verb verb, bool skip_invalid = false) const {
    return package.empty() ? game_problem(judge, *this) : package_problem(package, verb, skip_invalid, judge, *this);
  }

  /// Throws Failure if there is a package, and `is_asked`.
  void require_game_for(std::string_view what, bool is_asked = true) const {
    if (is_asked && !package.empty()) throw Failure("usage.needs-game", what);
  }

  const Course& course;
  Report& report;
  const std::string& package;  // its path, or empty
  const JudgeOptions& judge;
};

ExitStatus run_verb(const RunOptions& options, const VerbContext& context);
ExitStatus run_verb(const CheckOptions& options, const VerbContext& context);
ExitStatus run_verb(const GenOptions& options, const VerbContext& context);
ExitStatus run_verb(const GradeOptions& options, const VerbContext& context);
ExitStatus run_verb(const HuntOptions& options, const VerbContext& context);
ExitStatus run_verb(const ReplayOptions& options, const VerbContext& context);
ExitStatus run_verb(const MistakesOptions& options, const VerbContext& context);
ExitStatus run_verb(const ReportCommandOptions& options, const VerbContext& context);
ExitStatus run_verb(const HandoutOptions& options, const VerbContext& context);

/// Becomes the gridrun-bench that lies beside this program.
[[noreturn]] void run_benchmarks(std::vector<std::string> arguments);

}  // namespace gridrun

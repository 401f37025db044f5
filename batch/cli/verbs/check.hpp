#pragma once

#include <optional>
#include <string>
#include <vector>

#include "batch/grading/catches.hpp"
#include "batch/run/answer_files.hpp"

namespace gridrun {

struct CheckOptions {
  std::vector<std::string> paths;
  std::string submitter;
  CheckPolicy policy;
  bool feedback = false;  // keep what a submitter's page needs

  bool dry_run = false;
  bool strength = false;
  Scoring scoring{};
  std::vector<std::string> weights;
  WrongPrograms programs;
  std::vector<std::string> given;
  std::optional<int> max_cases;
  std::optional<int> min_cases;
  std::optional<int> max_pieces;
  std::optional<int> max_turns;
  std::string out;
  bool force = false;
};

/// Grades submitted inputs: is each valid, is the answer claimed for it right, and which mistakes does it catch?
ExitStatus run_command(const CheckOptions& options, const Course& course, const Context& context);

}  // namespace gridrun

#pragma once

// Which of a submitter's cases count.

#include <optional>
#include <set>
#include <span>
#include <string>

#include "batch/marking/checked_class.hpp"
#include "batch/runner/generated_suite.hpp"

namespace gridrun {

class CaseSelector {
 public:
  /// `given` are the inputs that were handed out.
  CaseSelector(std::span<const TestCase> given, std::optional<int> max_cases);

  /// Sets `excluded` and `like_given`. The cases must come by submitter, and in name order.
  void select(CheckedCase& one);

 private:
  std::set<std::string> given_fingerprints_;
  std::set<std::string> given_layouts_;
  std::optional<int> max_cases_;

  // Of the submitter whose cases are coming in.
  std::string submitter_;
  std::set<std::string> fingerprints_;
  int slots_used_ = 0;
};

}  // namespace gridrun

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
  CaseSelector(std::span<const TestCase> given, const StartRecord& start);

  /// Sets `excluded` and `like_given`. The cases must come by submitter, and in name order.
  void select(CheckedCase& one);

 private:
  std::set<std::string> given_fingerprints_;
  std::set<std::string> given_layouts_;
  const StartRecord& start_;

  // Of the submitter whose cases are coming in.
  std::string submitter_;
  std::set<std::string> seen_;  // each fingerprint, with its claim if that is not good
  int slots_used_ = 0;
};

/// Why a valid case catches nothing: it is of another game, or out of bounds.
std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, const StartRecord& start);

}  // namespace gridrun

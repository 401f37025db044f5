#pragma once

// Which of a submitter's cases count.

#include <optional>
#include <set>
#include <span>
#include <string>

#include "core/check/case_record.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {

class CaseSelector {
 public:
  /// `given` are the inputs that were handed out.
  CaseSelector(std::span<const AnySetup> given, std::optional<int> max_cases, bool require_answers);

  /// Sets `excluded` and `like_given`. The cases must come by submitter, and in name order.
  void select(CheckedCase& one);

 private:
  std::set<std::string> given_fingerprints_;
  std::set<std::string> given_layouts_;
  std::optional<int> max_cases_;
  bool require_answers_;

  // Of the submitter whose cases are coming in.
  std::string submitter_;
  std::set<std::string> seen_;  // each fingerprint, with its claim if that is not good
  int slots_used_ = 0;
};

/// Why a valid case catches nothing: it is of another game, or out of bounds.
std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, Game game, CaseBounds bounds, Judge judge);

}  // namespace gridrun

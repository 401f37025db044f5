#pragma once

// Which of a submitter's cases count.

#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_set>

#include "core/cases/case_record.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {

class CaseSelector {
 public:
  /// `given` are the inputs that were handed out.
  CaseSelector(std::span<const AnySetup> given, std::optional<int> max_cases);

  /// Sets `excluded` and `like_given`. The cases must come by submitter, and in name order.
  void select(CheckedCase& one);

 private:
  std::set<std::string> given_fingerprints_;
  std::set<std::string> given_layouts_;
  std::optional<int> max_cases_;

  // Of the submitter whose cases are coming in.
  std::string submitter_;
  std::unordered_set<std::string> seen_;  // fingerprints
  int slots_used_ = 0;
};

/// Why a valid case catches nothing: it is of another game, or out of bounds.
std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, Game game, CaseBounds bounds, Judge judge);

}  // namespace gridrun

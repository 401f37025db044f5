#pragma once

#include <cstdint>
#include <string_view>

#include "core/cases/case_record.hpp"

namespace gridrun {

/// What tells whether two cases are copies of each other, exact or near.
class CaseHashes {
 public:
  CaseHashes() = default;

  /// `exact_text` is the case in the judge's form, if that is at hand.
  explicit CaseHashes(const AnySetup& setup, std::string_view exact_text = {});

  /// Sets `fingerprint` and `likeness`.
  void fill(CheckedCase& record) const;

 private:
  std::uint64_t whole_ = 0;
  std::uint64_t layout_ = 0;
  std::uint32_t order_ = 0;
  int duration_ = 0;
};

}  // namespace gridrun

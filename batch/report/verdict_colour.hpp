#pragma once

#include "batch/results/records.hpp"
#include "batch/system/console.hpp"

namespace gridrun {

inline std::string coloured(const Console& console, Verdict verdict) {
  const bool doubtful = verdict == Verdict::kMissing || verdict == Verdict::kJe;
  return console.coloured(name_of(verdict), passes(verdict) ? Colour::kGreen
                                            : doubtful      ? Colour::kYellow
                                                            : Colour::kRed);
}

}  // namespace gridrun

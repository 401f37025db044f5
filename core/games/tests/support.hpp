#pragma once

#include <gtest/gtest.h>

#include <string>

#include "core/cases/case_reader.hpp"
#include "core/games/simulation.hpp"
#include "core/sim/isa.hpp"
#include "core/sim/rng.hpp"

namespace gridrun {

template <class Setup>
Setup setup_from(std::string_view text) {
  Case read;
  EXPECT_TRUE(CaseReader(text).next(read));
  return std::get<Setup>(read.setup);
}

/// A test that is run under each instruction set that the machine has.
class EachIsa : public testing::TestWithParam<Isa> {
 public:
  static auto available() { return testing::ValuesIn(available_isas().begin(), available_isas().end()); }
  static std::string name(const testing::TestParamInfo<Isa>& info) { return std::string(name_of(info.param)); }
};

inline void PrintTo(Isa isa, std::ostream* out) { *out << name_of(isa); }  // NOLINT(readability-identifier-naming)

}  // namespace gridrun

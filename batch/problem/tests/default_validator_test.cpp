#include "batch/problem/default_validator.hpp"

#include <gtest/gtest.h>

#include <vector>

#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

struct Comparison {
  std::vector<std::string> arguments;
  const char* output;
  const char* answer;
  bool is_accepted;
};

TEST(DefaultValidator, ComparesAsTheFormatSays) {
  const std::vector<std::string> absolute{"float_absolute_tolerance", "0.01"};
  const std::vector<std::string> relative{"float_relative_tolerance", "1e-2"};
  const std::vector<std::string> either{"float_tolerance", "1E-2"};
  const std::vector<Comparison> table{
      {{}, " 1\t2\r\n\f\n", "1\n2", true},
      {{}, "Yes", "yES\n", true},
      {{}, "É", "é", false},
      {{}, "", "\n", true},
      {{}, "", "1", false},
      {{}, "1 2", "1", false},
      {{}, "12", "1 2", false},
      {{}, "1.0", "1", false},
      {{}, "01", "1", false},
      {{"case_sensitive"}, "Yes", "yes", false},
      {{"case_sensitive"}, " yes", "yes", true},
      {{"space_change_sensitive"}, "A b\n", "a b\n", true},
      {{"space_change_sensitive"}, "a  b\n", "a b\n", false},
      {{"space_change_sensitive"}, "a b", "a b\n", false},
      {{"space_change_sensitive"}, "\na b\n", "a b\n", false},
      {absolute, "100.009", "100", true},
      {absolute, "100.5", "100", false},
      {absolute, "-0.001", "0", true},
      {relative, "100.5", "100", true},
      {relative, "-100.5", "-100", true},
      {relative, "0.001", "0", false},
      {either, "100.5 0.001", "100 0", true},
      {either, "102", "100", false},
      {either, "+1e2 .5 5.", "100 0.5 5", true},
      {either, "Case 1.001", "case 1", true},
      {either, "nan", "1", false},
      {either, "inf", "1e300", false},
      {either, "1e99999", "1", false},
      {either, "0x10", "16", false},
      {either, "1.0x", "1", false},
      {either, "", "0", false},
      {either, "NAN", "nan", true},
      {either, "0", "-", false},
  };
  for (const auto& [arguments, output, answer, is_accepted] : table)
    EXPECT_EQ(DefaultValidator(arguments).accepts(output, answer), is_accepted) << output << " for " << answer;
}

TEST(DefaultValidator, RefusesArgumentsThatItDoesNotKnow) {
  using Words = std::vector<std::string>;
  for (const Words& arguments : {Words{"exact"}, Words{"float_tolerance"}, Words{"float_tolerance", "-1"}})
    EXPECT_THROW(DefaultValidator{arguments}, Failure) << arguments.back();
}

}  // namespace
}  // namespace gridrun

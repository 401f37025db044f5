#include <gtest/gtest.h>

#include "batch/grading/scores.hpp"

namespace gridrun {
namespace {

std::vector<std::size_t> cover_of(const std::vector<std::vector<int>>& sets) { return small_cover(sets); }

TEST(SetCover, PrefersTheEarlierOfEquals) {
  EXPECT_EQ(cover_of({{}, {1}, {1, 2}, {2, 1}, {0}}), (std::vector<std::size_t>{2, 4}));
  EXPECT_EQ(cover_of({{}, {}}), std::vector<std::size_t>());
}

TEST(SetCover, DropsAChoiceThatLaterOnesCover) {
  EXPECT_EQ(cover_of({{1, 2, 3, 4}, {0, 1, 2}, {3, 4, 5}}), (std::vector<std::size_t>{1, 2}));
}

}  // namespace
}  // namespace gridrun

#include "core/text/message.hpp"

#include <gtest/gtest.h>

namespace gridrun {
namespace {

TEST(Message, IsRenderedWithItsArgumentsInEitherLanguage) {
  const Message cause = message("input.out-of-range", message("input.row"), 0, 1, 5);
  EXPECT_EQ(render(cause), "the row is 0; expected 1 to 5");
  EXPECT_EQ(render(cause, Language::kKorean), "행 값이 0입니다. 1 이상 5 이하여야 합니다");
}

TEST(Message, PicksTheWordThatSuitsANumber) {
  EXPECT_EQ(render(message("input.found-numbers", 1)), "1 number");
  EXPECT_EQ(render(message("input.found-numbers", 11)), "11 numbers");
}

TEST(Message, LeavesUsersTextAsItIs) { EXPECT_EQ(render(message("input.found-word", "{0}")), "{0} is not a number"); }

TEST(Message, FromAnotherVersionIsStillShown) {
  EXPECT_EQ(render(message("new.key", 1)), "new.key");
  EXPECT_EQ(render(message("input.found-word")), " is not a number");
}

TEST(Message, ListsLeaveOutEmptyParts) {
  EXPECT_EQ(render(list_of({literal("a"), {}, message("input.row")}, ", ")), "a, the row");
  EXPECT_TRUE(list_of({{}, {}}).empty());
}

}  // namespace
}  // namespace gridrun

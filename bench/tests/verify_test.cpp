#include <gtest/gtest.h>

#include "bench/hot_paths.hpp"
#include "bench/rudolph/textbook.hpp"

namespace gridrun::rudolph {
namespace {

using bench::Path;

struct DoesNothing : Textbook {
  static void play(Textbook& /*game*/, const Played& /*recorded*/) {}
  static void priority(Textbook& /*game*/, const Call& /*call*/) {}
  static void move(Textbook& /*game*/, const Call& /*call*/) {}
  static void collide(Textbook& /*game*/, const Call& /*call*/) {}
};

template <Path Which>
void expect_only_the_right_layout(const Recording& recording) {
  EXPECT_NO_THROW((bench::runner_for<Textbook, Which>(recording).verify("")));
  EXPECT_THROW((bench::runner_for<DoesNothing, Which>(recording).verify("")), bench::Mismatch);
}

TEST(Verify, RefusesALayoutThatIsWrongOnAnyPath) {
  Rng rng(1);
  const std::array setups{CallRecorder::random_setup(rng, {12, 8})};
  const Recording recording = bench::record_cases<CallRecorder>(setups, 1);
  expect_only_the_right_layout<Path::kPriority>(recording);
  expect_only_the_right_layout<Path::kMove>(recording);
  expect_only_the_right_layout<Path::kCollision>(recording);
  expect_only_the_right_layout<Path::kTurn>(recording);
}

}  // namespace
}  // namespace gridrun::rudolph

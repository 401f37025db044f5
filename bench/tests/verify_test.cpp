#include <gtest/gtest.h>

#include "bench/hot_paths.hpp"
#include "bench/rudolph/textbook.hpp"

namespace gridrun::rudolph {
namespace {

struct StopsEarly : Textbook {
  static void play(Textbook& game, int turns) { Textbook::play(game, turns - 1); }
};

struct AimsNowhere : Textbook {
  static int priority(Textbook& /*game*/, const Moment& /*moment*/) { return 0; }
};

struct NeverHits : Textbook {
  static void collide(Textbook& /*game*/, const Moment& /*moment*/) {}
};

TEST(Verify, RefusesALayoutThatIsWrongOnAnyPath) {
  Dice dice(1);
  const std::array setups{Script::random_setup(dice, {12, 8})};
  const auto recording = bench::record_cases<Script>(setups);
  EXPECT_NO_THROW(bench::verify<Textbook>(recording, ""));
  EXPECT_THROW(bench::verify<StopsEarly>(recording, ""), bench::Mismatch);
  EXPECT_THROW(bench::verify<AimsNowhere>(recording, ""), bench::Mismatch);
  EXPECT_THROW(bench::verify<NeverHits>(recording, ""), bench::Mismatch);
}

}  // namespace
}  // namespace gridrun::rudolph

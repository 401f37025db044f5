#include <gtest/gtest.h>

#include "bench/hot_paths.hpp"
#include "bench/rudolph/textbook.hpp"

namespace gridrun::rudolph {
namespace {

struct StopsEarly : Textbook {
  static void play(Textbook& game, int turns) { Textbook::play(game, turns - 1); }
};

struct AimsNowhere : Textbook {
  static int priority(Textbook& /*game*/, const CallState& /*before*/) { return 0; }
};

struct NeverHits : Textbook {
  static void collide(Textbook& /*game*/, const CallState& /*before*/) {}
};

TEST(Verify, RefusesALayoutThatIsWrongOnAnyPath) {
  Rng rng(1);
  const std::array setups{CallRecorder::random_setup(rng, {12, 8})};
  const auto recording = bench::record_cases<CallRecorder>(setups);
  EXPECT_NO_THROW(bench::verify<Textbook>(recording, ""));
  EXPECT_THROW(bench::verify<StopsEarly>(recording, ""), bench::Mismatch);
  EXPECT_THROW(bench::verify<AimsNowhere>(recording, ""), bench::Mismatch);
  EXPECT_THROW(bench::verify<NeverHits>(recording, ""), bench::Mismatch);
}

}  // namespace
}  // namespace gridrun::rudolph

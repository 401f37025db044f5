#include "bench/shark/lane_state.hpp"
#include "core/games/shark/generator.hpp"
#include "core/games/shark/tests/shark_support.hpp"
#include "core/games/tests/support.hpp"

namespace gridrun::shark {
namespace {

class SharkLanes : public EachIsa {};
INSTANTIATE_TEST_SUITE_P(, SharkLanes, EachIsa::available(), EachIsa::name);

TEST_P(SharkLanes, EqualTheReferenceAfterEverySecond) {
  const LaneEngine engine = select_kernels(GetParam(), LaneEngine());
  ASSERT_EQ(engine.lanes == 0, GetParam() == Isa::kPortable);
  for (int seed = 0; seed < 200 && engine.lanes > 0; ++seed) {
    Rng rng(seed);
    const int size = kMinSize + seed % (kMaxSize - 1);
    const shark::Setup setup =
        random_setup(rng, {size, rng.between(2, size * size / 2), rng.mostly_small(1, kMaxScentLife)});
    LaneState lanes(setup);
    for (Reference reference(setup); !reference.finished() && lanes.second < (seed % 8 == 0 ? kLastLaneSecond : 20);) {
      reference.play_turn();
      engine.play_second(lanes);
      ASSERT_EQ(lanes.remaining, std::ssize(reference.position().remaining));
      ASSERT_TRUE(same(lanes.as_state(setup), reference, size)) << "after second " << reference.turn() << " of\n"
                                                                << to_string(setup);
    }
  }
}

}  // namespace
}  // namespace gridrun::shark

#include <gmock/gmock.h>

#include "bench/hot_paths.hpp"
#include "bench/rudolph/textbook.hpp"
#include "bench/shark/benched.hpp"

namespace gridrun::rudolph {
namespace {

using bench::Path;
using testing::ThrowsMessage;

struct DoesNothing : Textbook {
  static void play(Textbook& /*game*/, int /*last_turn*/) {}
  static void priority(Textbook& /*game*/, const Call& /*call*/) {}
  static void move(Textbook& /*game*/, const Call& /*call*/) {}
  static void collide(Textbook& /*game*/, const Call& /*call*/) {}
};

template <Path Which>
void expect_only_the_right_layout(const Recording& recording, const std::string& when) {
  const bench::Checker<Benched> checker("idle", nullptr);
  const std::string_view path = bench::kPathNames[static_cast<int>(Which)];
  EXPECT_NO_THROW((bench::runner_for<Textbook, Which>(recording).verify(checker, path)));
  EXPECT_THAT(
      ([&] { bench::runner_for<DoesNothing, Which>(recording).verify(checker, path); }),
      ThrowsMessage<bench::Mismatch>(testing::HasSubstr("idle differs from the reference in rudolph, " + when)));
}

TEST(Verify, RefusesALayoutThatIsWrongOnAnyPath) {
  Rng rng(1);
  const std::array setups{Benched::random_setup(rng, {12, 8})};
  const Recording recording = bench::record_cases<Benched>(setups, 1);
  expect_only_the_right_layout<Path::kPriority>(recording, "after the priority step of turn");
  expect_only_the_right_layout<Path::kMove>(recording, "after the move step of turn");
  expect_only_the_right_layout<Path::kCollision>(recording, "after the collision step of turn");
  expect_only_the_right_layout<Path::kTurn>(recording, "after turn");
}

TEST(Verify, AWrongAnswerIsTracedToItsFirstTurnPieceAndField) {
  Rng rng(1);
  const rudolph::Setup setup = Benched::random_setup(rng, {25, 8});
  const bench::Checker<Benched> checker("late", [](const rudolph::Setup& own) {
    return [game = Textbook::start(own)](int turn) mutable {
      Textbook::play(game, turn);
      bench::Snapshot snapshot = Textbook::snapshot(game);
      if (turn >= 3) snapshot[2 + 3 * 4 + 2] = 99;
      return snapshot;
    };
  });
  try {
    checker.expect(Answer{{1}}, Answer{{2}}, setup);
    FAIL();
  } catch (const bench::Mismatch& mismatch) {
    EXPECT_STREQ(mismatch.what(),
                 "late differs from the reference in rudolph, after turn 3: Santa 5's score is 99, not 3");
    EXPECT_EQ(mismatch.input, to_string(setup));
  }
  EXPECT_EQ(Benched::field_at(1), "Rudolph's column");
  EXPECT_EQ(shark::Benched::field_at(5), "shark 2's facing");
}

}  // namespace
}  // namespace gridrun::rudolph

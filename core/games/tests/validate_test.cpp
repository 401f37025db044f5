#include <gmock/gmock.h>

#include <climits>
#include <cstring>
#include <stdexcept>

#include "core/games/games.hpp"
#include "core/games/shark/directions.hpp"
#include "core/games/tests/support.hpp"

namespace gridrun {
namespace {

/// Sets a few of the setup's bytes or words, mostly to values near a limit.
template <class Setup>
void damage(Setup& setup, Rng& rng, int used_bytes) {
  constexpr std::array kValues{0,  1,  2,  3,   4,   5,   20,   21,   23, 24,      29,     30,
                               31, 50, 51, 255, 400, 401, 1000, 1001, -1, INT_MAX, INT_MIN};
  for (int changes = rng.between(1, 3); changes > 0; --changes) {
    const int value = rng.one_in(2) ? rng.between(0, 6) : kValues[rng.between(0, kValues.size() - 1)];
    const int place = rng.between(0, rng.one_in(5) ? static_cast<int>(sizeof setup) - 1 : used_bytes - 1);
    char* const bytes = reinterpret_cast<char*>(&setup);
    if (rng.one_in(2)) {
      bytes[place] = static_cast<char>(value);
    } else {
      std::memcpy(bytes + place / 4 * 4, &value, sizeof value);
    }
  }
}

bool is_given_by_parser(const AnySetup& setup) {
  try {
    return parse(to_string(setup)).setups == std::vector{setup};
  } catch (const std::invalid_argument&) {
    return false;
  }
}

TEST(Validate, AcceptsExactlyWhatTheParserCouldGive) {
  Rng rng(1);
  for (const Game game : kGames) {
    int accepted = 0;
    constexpr int kTrials = 5000;
    for (int trial = 0; trial < kTrials; ++trial) {
      AnySetup setup = random_case(game, rng, rng.mostly_small(0, kLargestScale));
      ASSERT_EQ(validate(setup), std::nullopt);
      const int used_bytes = 28 + 7 * extent_of(setup).pieces;
      std::visit([&](auto& own) { damage(own, rng, std::min<int>(used_bytes, sizeof own)); }, setup);
      const bool valid = !validate(setup);
      ASSERT_EQ(valid, is_given_by_parser(setup)) << trial;
      if (valid) answer_to(setup);  // which the sanitizers watch
      accepted += valid ? 1 : 0;
    }
    EXPECT_THAT(accepted, testing::AllOf(testing::Gt(kTrials / 50), testing::Lt(kTrials / 2)));
  }
}

TEST(Validate, NamesTheFault) {
  const auto santas = setup_from<rudolph::Setup>("3 1 2 1 1\n3 3\n1 2 2\n2 1 1\n");
  const auto changed = [](auto setup, auto change) {
    change(setup);
    return validate(setup).value_or("valid");
  };
  EXPECT_EQ(changed(santas, [](auto& own) { own.size = 51; }), "N is 51; expected 3 to 50");
  EXPECT_THAT(changed(santas, [](auto& own) { own.listed = {}; }), testing::StartsWith("`listed` has 0 out of place"));
  EXPECT_THAT(changed(santas, [](auto& own) { own.santas[1] = {2, 2}; }), testing::StartsWith("Santa 2 is on Santa 1"));
  EXPECT_THAT(changed(santas, [](auto& own) { own.santas[2] = {1, 2}; }),
              testing::StartsWith("a piece past the count"));
  const shark::Setup sharks{2, 2, 1, {{{1, 1}, {2, 2}}}};
  EXPECT_EQ(validate(sharks), std::nullopt);
  EXPECT_THAT(changed(sharks, [](auto& own) { own.sharks[1] = {1, 1}; }), testing::StartsWith("shark 2 is on another"));
  EXPECT_EQ(changed(sharks, [](auto& own) { own.sharks[1].facing = 4; }), "a facing is 5; expected 1 to 4");
}

TEST(PriorityIndex, IsARowsPlaceInSortedOrder) {
  for (int index = 0; const shark::Order& order : shark::kOrders)
    EXPECT_EQ(shark::priority_index({order[0] + 1, order[1] + 1, order[2] + 1, order[3] + 1}), index++);
  EXPECT_EQ(shark::priority_index({1, 2, 3, 3}), shark::kPriorityRows);
  EXPECT_EQ(shark::priority_index({0, 1, 2, 3}), shark::kPriorityRows);
}

}  // namespace
}  // namespace gridrun

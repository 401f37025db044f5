#include "core/testgen/mistake_search.hpp"

#include <algorithm>
#include <climits>

#include "core/games/case_text.hpp"
#include "core/games/catches.hpp"
#include "core/games/games.hpp"
#include "core/games/list.hpp"
#include "core/testgen/shrink.hpp"
#include "core/text/embedded.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {

/// core/games/GAME/smallest.txt
std::span<const EmbeddedFile> smallest_case_files();

namespace {

constexpr int kSmallTries = 20'000;
constexpr int kAimedTries = 2'000;

/// The attempts take turns to aim at each situation.
AnySetup aimed_case(Game game, Rng& rng, int attempt) {
  const int situation = attempt % static_cast<int>(situation_names(game).size());
  const int scale = rng.mostly_small(5, kLargestScale);
  return Games::visit(game, [&](auto generator) -> AnySetup { return generator.propose(rng, situation, scale); });
}

/// The smallest case that is known to catch one mistake.
struct Witness {
  std::optional<AnySetup> setup;
  int size = INT_MAX;
};

/// Keeps a witness for each mistake that is sought.
class WitnessSearch {
 public:
  WitnessSearch(Game game, MistakeSet sought, CaseBounds bounds, Judge judge)
      : game_(game), sought_(sought), bounds_(bounds), judge_(judge), witnesses_(mistake_names(game).size()) {}

  void try_known() {
    for (const AnySetup& known : smallest_known_cases(game_)) offer(bounds_.cut_down(known), sought_);
  }

  /// Until each has a witness.
  void find_any(Rng& rng) {
    for (int attempt = 0; attempt < kAimedTries + kSmallTries && found_ != sought_; ++attempt) {
      offer(bounds_.cut_down(attempt < kAimedTries ? aimed_case(game_, rng, attempt) : random_small_case(game_, rng)),
            sought_ & ~found_);
    }
  }

  void try_small(Rng& rng, int tries) {
    for (int attempt = 0; attempt < tries; ++attempt) offer(bounds_.cut_down(random_small_case(game_, rng)), sought_);
  }

  /// Simplifies the witness for as long as that makes it smaller. With many pieces that would take seconds.
  void shrink(int mistake) {
    constexpr int kMostPieces = 30;
    const std::optional<AnySetup>& best = witnesses_[mistake].setup;
    const auto replaces = [&](const AnySetup& simpler) { return offer(simpler, MistakeSet().set(mistake)); };
    while (best && extent_of(*best).pieces <= kMostPieces && std::ranges::any_of(smaller_cases(*best), replaces)) {
    }
  }

  /// Changes the witness at random, where that leaves it no larger.
  void vary(int mistake, Rng& rng) {
    constexpr int kChanges = 24;
    for (int i = 0; i < kChanges && witnesses_[mistake].setup; ++i)
      offer(variation_of(*witnesses_[mistake].setup, rng), MistakeSet().set(mistake), /*or_equal=*/true);
  }

  [[nodiscard]] MistakeSet found() const { return found_; }
  [[nodiscard]] const std::vector<Witness>& witnesses() const { return witnesses_; }

 private:
  /// Whether it has become a witness. The engine tells its size first, which spares most plays of the reference.
  bool offer(const AnySetup& setup, MistakeSet wanted, bool or_equal = false) {
    const int size = size_of(setup, judge_);
    for (std::size_t i = 0; i < witnesses_.size(); ++i)
      wanted[i] = wanted[i] && (size < witnesses_[i].size || (or_equal && size == witnesses_[i].size));
    if (wanted.none() || !bounds_.admit(setup, judge_)) return false;
    const MistakeSet caught = mistakes_caught_by(setup, judge_, wanted);
    for (std::size_t i = 0; i < witnesses_.size(); ++i) {
      if (caught[i]) witnesses_[i] = {setup, size};
    }
    found_ |= caught;
    return caught.any();
  }

  Game game_;
  MistakeSet sought_;
  CaseBounds bounds_;
  Judge judge_;
  std::vector<Witness> witnesses_;
  MistakeSet found_;
};

}  // namespace

std::vector<AnySetup> smallest_known_cases(Game game) {
  const std::string name = std::string(name_of(game)) + "/smallest.txt";
  std::string_view text = std::ranges::find(smallest_case_files(), name, &EmbeddedFile::name)->content;
  std::vector<AnySetup> cases;
  // A title comes first, and an empty line before each case.
  for (std::size_t gap = text.find("\n\n"); gap != std::string_view::npos;) {
    text.remove_prefix(gap + 2);
    gap = text.find("\n\n");
    cases.push_back(parse_exact(text.substr(0, std::min(gap, text.size()) + 1)).value());
  }
  return cases;
}

std::optional<AnySetup> find_catching_case(Game game, Rng& rng, int mistake, Judge judge) {
  WitnessSearch known(game, MistakeSet().set(mistake), {}, judge);
  WitnessSearch fresh = known;
  known.try_known();
  const Witness& least = known.witnesses()[mistake];
  constexpr int kBatch = 250;
  const int most_tries = !least.setup || is_small(*least.setup) ? kSmallTries / 4 : 0;
  for (int tries = 0; tries < most_tries && fresh.found().none(); tries += kBatch) fresh.try_small(rng, kBatch);
  if (!least.setup) fresh.find_any(rng);
  fresh.shrink(mistake);
  // A fresh case is preferred, since those of one suite then differ more.
  const Witness& found = fresh.witnesses()[mistake];
  if (!least.setup || found.size <= kFullCreditFactor * least.size) return found.setup;
  known.vary(mistake, rng);
  return least.setup;
}

bool CaseBounds::admit(const AnySetup& setup, Judge judge) const {
  return extent_of(setup).pieces <= pieces.value_or(INT_MAX) && (!turns || turns_of(setup, judge) <= *turns);
}

AnySetup CaseBounds::cut_down(const AnySetup& setup) const {
  if (!pieces && !turns) return setup;
  return Games::visit(setup, [&](auto generator, const auto& own) -> AnySetup {
    return generator.cut_down(own, pieces.value_or(INT_MAX), turns.value_or(INT_MAX));
  });
}

std::vector<int> least_sizes_within(Game game, CaseBounds bounds, Judge judge) {
  WitnessSearch search(game, all_mistakes(game), bounds, judge);
  search.try_known();
  const MistakeSet known = search.found();
  Rng rng(0);
  search.find_any(rng);
  std::vector<int> sizes;
  for (const Witness& witness : search.witnesses()) {
    if (!known[sizes.size()]) search.shrink(static_cast<int>(sizes.size()));
    sizes.push_back(witness.setup ? witness.size : 0);
  }
  return sizes;
}

}  // namespace gridrun

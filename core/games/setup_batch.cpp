#include "core/games/setup_batch.hpp"

#include <algorithm>

#include "core/games/simulations.hpp"

namespace gridrun {

void SetupBatch::add(const AnySetup& setup) {
  games_.push_back(game_of(setup));
  std::visit(
      [&]<class Setup>(const Setup& own) {
        std::get<std::vector<Setup>>(setups_).push_back(own);
        bytes_ += sizeof own;
      },
      setup);
}

void SetupBatch::clear() {
  bytes_ = 0;
  games_.clear();
  std::apply([](auto&... setups) { (setups.clear(), ...); }, setups_);
}

AnySetup SetupBatch::operator[](std::size_t index) const {
  const auto place = std::ranges::count(std::span(games_).first(index), games_[index]);
  return Simulations::visit(
      games_[index], [&]<class S>(S) -> AnySetup { return std::get<std::vector<typename S::Setup>>(setups_)[place]; });
}

TurnCount SetupBatch::solve(const Rules& rules, EngineOptions options, std::span<AnyAnswer> answers) const {
  TurnCount turns;
  for (const Game game : kGames) {
    Simulations::visit(game, [&]<class S>(S) {
      const auto& setups = std::get<std::vector<typename S::Setup>>(setups_);
      if (setups.empty()) return;
      std::vector<typename S::Answer> own(setups.size());
      turns += gridrun::solve(setups, rules, options, own);
      auto next = own.begin();
      for (std::size_t i = 0; i < size(); ++i) {
        if (games_[i] == game) answers[i] = std::move(*next++);
      }
    });
  }
  return turns;
}

}  // namespace gridrun

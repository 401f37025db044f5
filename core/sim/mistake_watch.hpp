#pragma once

#include <array>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "core/sim/rulebook.hpp"

namespace gridrun {

/// Follows a game that is played by the right rules, and finds the first turn in which each mistake would decide
/// otherwise. A rule is a pure function of the position, so until that turn the mistake plays the very same game.
template <class Rulebook>
class MistakeWatch {
 public:
  struct Divergence {
    int mistake = 0;
    int turn = 0;
  };

  MistakeWatch(std::span<const Mistake<Rulebook>> catalogue, MistakeSet watched)
      : catalogue_(catalogue), watched_(watched) {}

  /// Puts the same question to each mistake that replaces this rule and has not yet diverged. Returns whether any is
  /// left.
  [[gnu::noinline]] bool compare(auto Rulebook::* rule, const auto& right_result, const auto& position,
                                 const auto&... arguments) {
    std::vector<int>& mistakes = replacing(rule);
    std::erase_if(mistakes, [&](int mistake) {
      if (!watched_[mistake]) return true;
      const bool agrees = (catalogue_[mistake].rules.*rule)(position, arguments...) == right_result;
      if (!position.take_crash() && agrees) return false;
      watched_[mistake] = false;
      divergences_.push_back({mistake, position.turn});
      return true;
    });
    return !mistakes.empty();
  }

  [[nodiscard]] bool watches_any() const { return watched_.any(); }
  /// Those since the last call, in the order of their turns.
  std::vector<Divergence> take_divergences() { return std::exchange(divergences_, {}); }

 private:
  static constexpr Rulebook kRightRules{};

  std::vector<int>& replacing(auto Rulebook::* rule) {
    std::optional<std::vector<int>>& mistakes = by_rule_[number_of(rule)];
    if (mistakes) return *mistakes;
    mistakes.emplace();
    for (int mistake = 0; mistake < std::ssize(catalogue_); ++mistake) {
      if (watched_[mistake] && catalogue_[mistake].rules.*rule != kRightRules.*rule) mistakes->push_back(mistake);
    }
    return *mistakes;
  }

  std::span<const Mistake<Rulebook>> catalogue_;
  MistakeSet watched_;
  std::array<std::optional<std::vector<int>>, sizeof(Rulebook) / sizeof(void (*)())> by_rule_;
  std::vector<Divergence> divergences_;
};

/// The rules that a reference plays by; and if those are right, perhaps a watch that is told of each decision.
template <class Rulebook>
struct WatchedRules {
  WatchedRules(const Rulebook& played, MistakeWatch<Rulebook>* told = nullptr) : rules(&played), watch(told) {}

  const Rulebook* rules;
  MistakeWatch<Rulebook>* watch;
};

}  // namespace gridrun

#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/games/games.hpp"

namespace gridrun::bench {

/// Those of `--inputs`, if it was given.
using UserCases = std::optional<std::vector<AnySetup>>;

template <class Setup>
std::vector<Setup> setups_of_game(const std::vector<AnySetup>& cases) {
  std::vector<Setup> own;
  for (const AnySetup& setup : cases) {
    if (const auto* one = std::get_if<Setup>(&setup)) own.push_back(*one);
  }
  return own;
}

struct BenchOptions {
  UserCases cases;
  std::size_t most_bytes = std::size_t{512} << 20;  // that the games of a sweep may hold
  bool only_sweeps = false;                         // under callgrind, which then simulates the caches
};

/// parse/GAME/FORM, solve/GAME/batch and batch/GAME/threads:N
void register_pipeline(const UserCases& cases);

/// The valid cases under a path, thinned evenly to a number that the reference can record in seconds.
std::vector<AnySetup> read_user_cases(const std::string& path);

/// Copies the text of each valid case under a path to `folder`/GAME, with a file for each of the path's.
void split_by_game(const std::string& path, const std::string& folder);

}  // namespace gridrun::bench

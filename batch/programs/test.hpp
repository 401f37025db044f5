#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "batch/results/cache_entries.hpp"

namespace gridrun {

/// An input, and the way to judge what a program prints for it. Its texts are fetched each time that they are needed,
/// since a package's may be large. Any threads may use it.
struct Test {
  /// `run` is AC if the program ended well within its limits. This amends that by the output.
  using OutputJudge = std::function<void(std::string_view output, RunResult& run)>;

  std::string name;
  std::function<std::string()> input;
  std::function<std::string()> answer;  // as its file has it
  OutputJudge judge;
  std::string key;  // differs if the input, or anything that its judging depends on, does
  Extent extent;
  SharedSetup setup;  // of a game's
  double weight = 1;
};

Test game_test(std::string name, const SharedSetup& setup, const AnyAnswer& answer, Judge judge);

}  // namespace gridrun

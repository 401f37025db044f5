#pragma once

// One measurement of each layout, and what can be said of it. No sentence calls a difference real that is within the
// noise.

#include <string>
#include <vector>

#include "bench/tables/results.hpp"

namespace gridrun::bench {

struct Column {
  struct Entry {
    std::string layout;
    Samples samples;
  };

  /// Keeps the lowest first.
  void add(std::string layout, Samples samples);

  /// Null if it was not measured.
  [[nodiscard]] const Samples* find(const std::string& layout) const;

  /// The lowest, and those that are within the noise of it.
  [[nodiscard]] std::vector<std::string> leaders() const;

  std::string title;
  std::vector<Entry> entries;
  bool is_time = true;  // and not a count, which has no noise
};

/// For each layout that all of them have.
Column geometric_mean(std::string title, const std::vector<Column>& columns);

std::string number_text(double value);
std::string ratio_text(double ratio);
std::string bytes_text(double bytes);
/// "a", "a and b", "a, b and c".
std::string listed(const std::vector<std::string>& words);

// Each of these is empty if fewer than two layouts were measured.

/// "a is fastest, and b, the next, takes 1.5x as long", or what holds in its place.
std::string describe_leaders(const Column& column);

/// The headline. `mean` is that of the `workloads`, and `product` the layout that gridrun plays on.
std::string describe_whole_games(const Column& mean, const std::vector<Column>& workloads, const std::string& product);

/// Which layouts are fastest at which of the sizes.
std::string describe_sizes(const std::vector<Column>& sizes);

}  // namespace gridrun::bench

#pragma once

#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace gridrun::bench {

/// The repetitions of one measurement, in rising order. A count has one.
struct Samples {
  /// The lower quartile: noise only adds time, and the best could be luck.
  [[nodiscard]] double figure() const { return values[values.size() / 4]; }

  /// Whether it is lower by more than the noise: by over 10%, and the spread of each from its best to its median.
  [[nodiscard]] bool is_surely_below(const Samples& other) const;

  std::vector<double> values;
};

/// GAME/PATH/LAYOUT/SIZE. A stage of a run has three parts, and so no size.
struct BenchmarkName {
  [[nodiscard]] std::string whole() const;

  std::string game;
  std::string path;
  std::string layout;
  std::string size;
};

/// Google Benchmark's JSON, with the "counts" and "misses" that `./dev bench` adds as further counters.
class Results {
 public:
  /// Throws std::exception for any other text.
  explicit Results(std::istream& json);

  [[nodiscard]] const std::string& machine() const { return machine_; }
  /// What gridrun-bench said of its run under this key, such as `rudolph/product`; or nothing.
  [[nodiscard]] std::string context(const std::string& key) const;
  /// Of the data cache at a level from 1, or of the last one for 0. It is 0 if that is not known.
  [[nodiscard]] double cache_bytes(int level) const;
  /// In the order in which they are registered.
  [[nodiscard]] const std::vector<BenchmarkName>& names() const { return names_; }
  [[nodiscard]] std::optional<Samples> find(const BenchmarkName& name, const std::string& counter) const;

 private:
  std::string machine_;
  std::map<std::string, std::string> context_;
  std::map<int, double> caches_;
  std::vector<BenchmarkName> names_;
  std::map<std::pair<std::string, std::string>, Samples> samples_;
};

}  // namespace gridrun::bench

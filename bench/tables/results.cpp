#include "bench/tables/results.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

namespace gridrun::bench {

bool Samples::is_surely_below(const Samples& other) const {
  constexpr double kLeastRatio = 1.1;
  constexpr std::size_t kFewestRepetitions = 3;
  const auto spread = [](const Samples& own) { return own.values[own.values.size() / 2] / own.values.front(); };
  return std::min(values.size(), other.values.size()) >= kFewestRepetitions &&
         other.figure() > figure() * kLeastRatio * spread(*this) * spread(other);
}

std::string BenchmarkName::whole() const {
  return fmt::format("{}/{}/{}{}{}", game, path, layout, size.empty() ? "" : "/", size);
}

Results::Results(std::istream& json) {
  const nlohmann::json document = nlohmann::json::parse(json);
  for (const auto& [key, value] : document.at("context").items()) {
    if (value.is_string()) context_[key] = value.get<std::string>();
  }
  for (const nlohmann::json& cache : document.at("context").value("caches", nlohmann::json::array())) {
    if (cache.at("type") != "Instruction") caches_[0] = caches_[cache.at("level")] = cache.at("size");
  }
  machine_ = fmt::format("{}, {}; {}, {}", context("cpu"), context("isa"), context("compiler"), context("flags"));

  const auto add = [&](const std::string& name, const nlohmann::json& counters) {
    for (const auto& [counter, value] : counters.items()) {
      if (value.is_number()) samples_[{name, counter}].values.push_back(value.get<double>());
    }
  };
  std::map<int, std::string> in_order;
  for (const nlohmann::json& run : document.at("benchmarks")) {
    if (run.at("run_type") == "iteration") add(in_order[run.at("family_index")] = run.at("run_name"), run);
  }
  for (const char* key : {"counts", "misses"}) {
    const nlohmann::json counted = document.value(key, nlohmann::json::object());
    for (const auto& [name, counters] : counted.items()) add(name, counters);
  }
  for (auto& [key, samples] : samples_) std::ranges::sort(samples.values);
  for (const auto& [index, whole] : in_order) {
    std::istringstream parts(whole);
    BenchmarkName& name = names_.emplace_back();
    for (std::string* part : {&name.game, &name.path, &name.layout, &name.size}) std::getline(parts, *part, '/');
  }
}

std::string Results::context(const std::string& key) const { return context_.contains(key) ? context_.at(key) : ""; }

double Results::cache_bytes(int level) const { return caches_.contains(level) ? caches_.at(level) : 0; }

std::optional<Samples> Results::find(const BenchmarkName& name, const std::string& counter) const {
  const auto found = samples_.find({name.whole(), counter});
  return found == samples_.end() ? std::nullopt : std::optional(found->second);
}

}  // namespace gridrun::bench

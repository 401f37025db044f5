#include "bench/layouts.hpp"

#include <algorithm>
#include <cctype>
#include <set>

namespace gridrun::bench {
namespace {

/// It becomes a part of a benchmark's name, of a filter and of a line of callgrind's output.
bool is_usable_name(const std::string& name) {
  const auto is_usable = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || letter == '-' || letter == '_';
  };
  return !name.empty() && std::ranges::all_of(name, is_usable);
}

}  // namespace

void register_layouts(const BenchOptions& options) {
  Layouts first;
  Layouts compared;
  Layouts last;
  add_layouts(compared);
  if (compared.entries.empty()) throw std::invalid_argument("add_layouts() adds no layout");
  add_rudolph_baselines(first, last);
  add_shark_baselines(first, last);

  std::set<std::string> taken;
  for (const std::string_view game : game_names()) {
    if (std::ranges::count(compared.entries, game, &Layouts::Entry::game) == 0) continue;
    for (const Layouts* const layouts : {&first, &compared, &last}) {
      for (const Layouts::Entry& layout : layouts->entries) {
        if (layout.game != game) continue;
        if (!is_usable_name(layout.name))
          throw std::invalid_argument(
              fmt::format("{:?}: a layout's name has only letters, digits, - and _", layout.name));
        const std::string key = fmt::format("{}/about/{}", game, layout.name);
        if (!taken.insert(key).second)
          throw std::invalid_argument(fmt::format("{} already has a layout called {}", game, layout.name));
        benchmark::AddCustomContext(key, layout.about);
        if (layout.is_product) benchmark::AddCustomContext(fmt::format("{}/product", game), layout.name);
        layout.register_benchmarks(options);
      }
    }
  }
}

}  // namespace gridrun::bench

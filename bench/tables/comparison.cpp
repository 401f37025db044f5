#include "bench/tables/comparison.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cstdio>

#include "bench/tables/layout_notes.hpp"

namespace gridrun::bench {
namespace {

const std::string kTime = "ns_per_turn";

std::string number_text(double value) { return fmt::format("{:.{}f}", value, value < 10 ? 1 : 0); }
std::string ratio_text(double ratio) { return fmt::format("{:.{}f}x", ratio, ratio < 2 ? 2 : ratio < 10 ? 1 : 0); }

/// `n50_p30`, `g64`, `t2` or `inputs`, in words.
std::string size_text(const std::string& size) {
  int first = 0;
  int pieces = 0;
  if (std::sscanf(size.c_str(), "n%d_p%d", &first, &pieces) == 2)
    return fmt::format("side {}, {} pieces", first, pieces);
  if (std::sscanf(size.c_str(), "g%d", &first) == 1) return fmt::format("{} games", first);
  if (std::sscanf(size.c_str(), "t%d", &first) == 1) return fmt::format("{} thread{}", first, first == 1 ? "" : "s");
  return "your inputs";
}

void add_once(std::vector<std::string>& words, const std::string& word) {
  if (std::ranges::count(words, word) == 0) words.push_back(word);
}

/// The tables and answers of one game.
class GameComparison {
 public:
  GameComparison(const Results& results, std::string game, Comparison& comparison)
      : results_(results), game_(std::move(game)), comparison_(comparison) {}

  void add_sweep(const std::string& path, const char* question, const char* title, const char* note) {
    const std::vector<std::string> layouts = layouts_in({path});
    const std::vector<std::string> sizes = sizes_in(path, layouts);
    Table table{game_, path, title, note, layouts};
    for (const std::string& size : sizes) add_row(table, size_text(size), path, size, kTime);
    add(std::move(table));
    if (sizes.empty()) return;
    // Lanes change the instructions too, so the layouts that change only the addresses are ranked apart.
    std::vector<std::string> scalar = layouts;
    std::erase(scalar, "soa-lanes");
    const std::string heading = fmt::format("{}, with {} in memory", question, size_text(sizes.back()));
    add_answer(heading, path, sizes.back(), layouts);
    if (scalar != layouts) add_answer("The same, without the lanes", path, sizes.back(), scalar);
  }

  void add_causes(const std::string& path, const char* title) {
    Table table{game_, path + "-causes", title,
                "Lines and simulated misses are from callgrind's model, with 32 KiB of L1 and 1 MiB of last-level "
                "cache. It has no prefetcher and no address translation, which both favour what lies close together.",
                layouts_in({path})};
    const std::vector<std::string> sizes = sizes_in(path, table.columns);
    if (sizes.empty()) return;
    add_row(table, "bytes held for a game", path, sizes.back(), "state_bytes");
    add_row(table, "cache lines touched", path, "cold", "last_level_misses");
    add_row(table, "L1 misses, 64 games", path, "g64", "l1_misses");
    add_row(table, "last-level misses, 64 games", path, "g64", "last_level_misses");
    add_row(table, "L1 misses, 16384 games", path, "g16384", "l1_misses");
    add_row(table, "last-level misses, 16384 games", path, "g16384", "last_level_misses");
    add_row(table, "real L1 misses, " + size_text(sizes.back()), path, sizes.back(), "counted_l1_misses");
    add_row(table, "real last-level misses, " + size_text(sizes.back()), path, sizes.back(),
            "counted_last_level_misses");
    if (table.rows.size() == 1) table.note = "./dev bench adds the cache lines and misses, which need callgrind.";
    add(std::move(table));
  }

  void add_threads() {
    Table table{game_, "threads", "Many games on several threads: wall ns per turn",
                "The threads share out each round over the same games.", layouts_in({"threads"})};
    for (const std::string& size : sizes_in("threads", table.columns)) {
      add_row(table, size_text(size), "threads", size, kTime);
      Row gains{"speed-up on " + size_text(size)};
      for (const std::string& layout : table.columns) {
        const std::optional<Samples> one = results_.find({game_, "threads", layout, "t1"}, kTime);
        const std::optional<Samples> many = results_.find({game_, "threads", layout, size}, kTime);
        gains.cells.push_back({one && many ? ratio_text(one->figure() / many->figure()) : ""});
      }
      if (size != "t1") table.rows.push_back(std::move(gains));
    }
    add(std::move(table));
  }

  void add_one_game() {
    std::vector<std::string> layouts = layouts_in({"turn", "priority", "move", "collision"});
    std::vector<std::string> batches;
    std::ranges::copy_if(layouts, std::back_inserter(batches),
                         [](const auto& name) { return name.starts_with("soa-lanes-"); });
    std::erase_if(layouts, [&](const std::string& name) { return std::ranges::count(batches, name) > 0; });
    const std::vector<std::string> sizes = add_turns(
        "turn", "Games played one after another: ns per turn",
        "Each game stays in the L1 cache. A side is the board's width, and pieces are Santas or sharks.", layouts);
    if (!sizes.empty())
      add_answer(fmt::format("Games played one after another ({})", size_text(sizes.back())), "turn", sizes.back(),
                 layouts);

    Table steps{
        game_, "steps", "The steps of a turn: ns per turn",
        "Priority is choosing where to go, move is going there, and collision is settling who has met. Each is timed "
        "alone, so they only roughly add up to the turn.",
        layouts};
    for (const char* path : {"priority", "move", "collision"}) {
      if (const auto own = sizes_in(path, layouts); !own.empty())
        add_row(steps, fmt::format("{} ({})", path, size_text(own.back())), path, own.back(), kTime);
    }
    add(std::move(steps));
    if (sizes.empty()) return;

    Table causes{game_, "causes", fmt::format("Why, for a turn ({})", size_text(sizes.back())), "", layouts};
    add_row(causes, "instructions", "turn", sizes.back(), "instructions");
    add_row(causes, "mispredictions (simulated)", "turn", sizes.back(), "mispredictions");
    add_row(causes, "bytes of state for a game", "turn", sizes.back(), "state_bytes");
    add(std::move(causes));
    if (batches.empty()) return;
    batches.insert(batches.begin(), "soa-lanes");
    add_turns("batches", "Lanes, by the games in a batch: ns per turn", "soa-lanes has 1024.", batches);
  }

 private:
  [[nodiscard]] std::vector<std::string> layouts_in(std::initializer_list<std::string_view> paths) const {
    std::vector<std::string> layouts;
    for (const BenchmarkName& name : results_.names()) {
      if (name.game == game_ && std::ranges::count(paths, name.path) > 0) add_once(layouts, name.layout);
    }
    return layouts;
  }

  /// Those of the first layout, which in a sweep takes the most memory. The last is the largest.
  [[nodiscard]] std::vector<std::string> sizes_in(const std::string& path,
                                                  const std::vector<std::string>& layouts) const {
    std::vector<std::string> sizes;
    for (auto layout = layouts.begin(); layout != layouts.end() && sizes.empty(); ++layout) {
      for (const BenchmarkName& name : results_.names()) {
        if (name.game == game_ && name.path == path && name.layout == *layout) sizes.push_back(name.size);
      }
    }
    return sizes;
  }

  using Ranking = std::vector<std::pair<Samples, std::string>>;

  /// The layouts that were measured, the lowest first.
  [[nodiscard]] Ranking ranked(const std::string& path, const std::string& size, const std::string& counter,
                               const std::vector<std::string>& layouts) const {
    Ranking ranking;
    for (const std::string& layout : layouts) {
      if (auto samples = results_.find({game_, path, layout, size}, counter))
        ranking.emplace_back(std::move(*samples), layout);
    }
    std::ranges::sort(ranking, {}, [](const auto& one) { return one.first.figure(); });
    return ranking;
  }

  void add_row(Table& table, std::string label, const std::string& path, const std::string& size,
               const std::string& counter) const {
    const Ranking ranking = ranked(path, size, counter, table.columns);
    if (ranking.empty()) return;
    Row& row = table.rows.emplace_back(Row{std::move(label), std::vector<Cell>(table.columns.size())});
    const Samples& best = ranking.front().first;
    for (const auto& [samples, layout] : ranking) {
      Cell& cell = row.cells[std::ranges::find(table.columns, layout) - table.columns.begin()];
      cell.figure = number_text(samples.figure());
      if (counter == kTime ? &samples == &best : cell.figure == number_text(best.figure())) {
        cell = {cell.figure, "best", Cell::Mark::kBest};
      } else if (best.figure() >= 0.05) {
        cell.mark = counter == kTime && !best.is_surely_below(samples) ? Cell::Mark::kWithinNoise : Cell::Mark::kNone;
        cell.remark = (cell.mark == Cell::Mark::kWithinNoise ? "~" : "") + ratio_text(samples.figure() / best.figure());
      }
    }
  }

  std::vector<std::string> add_turns(const char* id, const char* title, const char* note,
                                     const std::vector<std::string>& layouts) {
    Table table{game_, id, title, note, layouts};
    std::vector<std::string> sizes = sizes_in("turn", layouts);
    for (const std::string& size : sizes) add_row(table, size_text(size), "turn", size, kTime);
    add(std::move(table));
    return sizes;
  }

  void add_answer(const std::string& heading, const std::string& path, const std::string& size,
                  const std::vector<std::string>& layouts) {
    const Ranking ranking = ranked(path, size, kTime, layouts);
    if (ranking.size() < 2) return;
    const auto& [best, winner] = ranking.front();
    std::vector<std::string> tied;
    std::vector<std::string> slower;
    for (auto other = ranking.begin() + 1; other != ranking.end(); ++other) {
      (best.is_surely_below(other->first) ? slower : tied)
          .push_back(fmt::format("{} {}", other->second, ratio_text(other->first.figure() / best.figure())));
    }
    const std::string time = number_text(best.figure());
    std::string sentence = slower.empty()
                               ? fmt::format("{}: no layout wins. {} takes {} ns a turn.", heading, winner, time)
                               : fmt::format("{}: {} is fastest, at {} ns a turn.", heading, winner, time);
    if (!tied.empty()) sentence += fmt::format(" Within the noise of that: {}.", fmt::join(tied, ", "));
    if (!slower.empty()) sentence += fmt::format(" Slower, beyond the noise: {}.", fmt::join(slower, ", "));
    comparison_.answers.emplace_back(game_, std::move(sentence));
  }

  void add(Table table) {
    if (!table.rows.empty()) comparison_.tables.push_back(std::move(table));
  }

  const Results& results_;
  std::string game_;
  Comparison& comparison_;
};

Table stages_table(const Results& results) {
  Table table{"", "stages", "The stages of a run, for a case", "", {"CPU ns", "wall ns", "instructions"}};
  for (const BenchmarkName& name : results.names()) {
    if (!name.size.empty()) continue;
    Row& row = table.rows.emplace_back(Row{name.whole()});
    for (const char* counter : {"cpu_ns_per_case", "ns_per_case", "instructions"}) {
      const std::optional<Samples> samples = results.find(name, counter);
      row.cells.push_back({samples ? number_text(samples->figure()) : ""});
    }
    if (const std::optional<Samples> rate = results.find(name, "bytes_per_second"))
      row.cells.front().remark = fmt::format("{:.0f} MB/s", rate->figure() / 1e6);
  }
  return table;
}

}  // namespace

Comparison compare_layouts(const Results& results) {
  Comparison comparison{results.machine()};
  std::vector<std::string> games;
  for (const BenchmarkName& name : results.names()) {
    if (!name.size.empty()) add_once(games, name.game);
  }
  for (const std::string& game : games) {
    GameComparison own(results, game, comparison);
    own.add_sweep("sweep", "A turn of every game", "Many games in memory: ns per turn",
                  "Each round advances every game by one turn. The work for a turn is the same at every count.");
    own.add_causes("sweep", "Why, for a turn");
    own.add_sweep(
        "sweep-priority", "The priority step alone", "Many games, the priority step alone: ns per turn",
        "This step chooses where to go. For rudolph it reads only the Santas' cells; for shark, the grid too.");
    own.add_causes("sweep-priority", "Why, for the priority step");
    own.add_threads();
    own.add_one_game();
  }
  for (const auto& [name, about, used_for] : kLayoutNotes) {
    if (std::ranges::count(results.names(), name, &BenchmarkName::layout) > 0)
      comparison.layouts.push_back({std::string(name), std::string(about), std::string(used_for)});
  }
  if (Table stages = stages_table(results); !stages.rows.empty()) comparison.tables.push_back(std::move(stages));
  return comparison;
}

}  // namespace gridrun::bench

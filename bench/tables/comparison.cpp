#include "bench/tables/comparison.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>

#include "bench/tables/column.hpp"
#include "core/text/table.hpp"

namespace gridrun::bench {
namespace {

const std::string kTime = "ns_per_turn";

/// `n50_p30`, `g64`, `t2`, `inputs` or a workload, as a column's title.
std::string size_text(const std::string& size) {
  int first = 0;
  int pieces = 0;
  if (std::sscanf(size.c_str(), "n%d_p%d", &first, &pieces) == 2) return fmt::format("{}/{}", first, pieces);
  if (std::sscanf(size.c_str(), "g%d", &first) == 1) return fmt::format("{} games", first);
  if (std::sscanf(size.c_str(), "t%d", &first) == 1) return fmt::format("{} thread{}", first, first == 1 ? "" : "s");
  return size == "inputs" ? "your inputs" : size;
}

void add_once(std::vector<std::string>& words, const std::string& word) {
  if (std::ranges::count(words, word) == 0) words.push_back(word);
}

Cell cell_of(const Column& column, const std::string& layout) {
  const Samples* const own = column.find(layout);
  if (own == nullptr) return {};
  const Samples& best = column.entries.front().samples;
  Cell cell{.figure = number_text(own->figure()), .value = own->figure()};
  if (column.is_time ? own == &best : cell.figure == number_text(best.figure())) {
    cell.remark = "best";
    cell.mark = Cell::Mark::kBest;
  } else if (best.figure() >= 0.05) {
    const bool is_tied = column.is_time && !best.is_surely_below(*own);
    cell.remark = (is_tied ? "~" : "") + ratio_text(own->figure() / best.figure());
    cell.mark = is_tied ? Cell::Mark::kWithinNoise : Cell::Mark::kNone;
  }
  return cell;
}

/// Makes the tables and sentences of one game.
class GameTables {
 public:
  GameTables(const Results& results, std::string game)
      : results_(results), game_(std::move(game)), swept_size_(results.context(game_ + "/swept")) {
    for (const BenchmarkName& name : results_.names()) {
      if (name.game == game_) add_once(layouts_, name.layout);
    }
    // A variant has no description, and comes after the others.
    std::ranges::stable_partition(layouts_, [&](const std::string& layout) { return !about(layout).empty(); });
  }

  [[nodiscard]] GameComparison compare() const {
    GameComparison comparison{.game = game_};
    add_summary(comparison);
    for (const std::string& layout : layouts_) {
      if (!about(layout).empty()) comparison.layouts.emplace_back(layout, about(layout));
    }
    const auto add = [&](const char* id, const std::string& title, const std::string& note, const auto& columns) {
      if (Table one = table(id, title, note, columns); !one.rows.empty()) comparison.tables.push_back(std::move(one));
    };
    add("games", "Whole games: ns per game", "From setups to answers, with the shortcuts.",
        columns("games", "ns_per_game"));
    add("sweep", "Many games in memory: ns per turn",
        fmt::format("Each round advances every game by a turn, on {}. The work is the same at every count.",
                    swept_text()),
        columns("sweep"));
    add("causes", "Why: for a turn on " + swept_text(), describe_causes(), causes());
    add("threads", "Many games on several threads: wall ns per turn", describe_threads(), columns("threads"));
    add("turn", "A turn, by size: ns", describe_turns(), columns("turn"));
    add("priority", "The priority step, by size: ns per turn",
        "Choosing where to go. Each step is timed alone, so the three only roughly add up to the turn.",
        columns("priority"));
    add("move", "The move step, by size: ns per turn", "Going there.", columns("move"));
    add("collision", "The collision step, by size: ns per turn", "Settling who has met.", columns("collision"));
    return comparison;
  }

 private:
  [[nodiscard]] std::string about(const std::string& layout) const {
    return results_.context(game_ + "/about/" + layout);
  }

  [[nodiscard]] std::string swept_text() const {
    int side = 0;
    int pieces = 0;
    if (std::sscanf(swept_size_.c_str(), "n%d_p%d", &side, &pieces) != 2) return "your inputs";
    return fmt::format("a side of {} with {} {}", side, pieces, results_.context(game_ + "/pieces"));
  }

  /// In the order in which they are registered; a sweep's, by their counts.
  [[nodiscard]] std::vector<std::string> sizes(const std::string& path) const {
    std::vector<std::string> found;
    for (const BenchmarkName& name : results_.names()) {
      if (name.game == game_ && name.path == path) add_once(found, name.size);
    }
    if (path == "sweep")
      std::ranges::sort(found, {}, [](const std::string& size) { return std::stoi(size.substr(1)); });
    return found;
  }

  [[nodiscard]] Column column(std::string title, const std::string& path, const std::string& size,
                              const std::string& counter) const {
    Column found{.title = std::move(title), .is_time = counter.starts_with("ns_")};
    for (const std::string& layout : layouts_) {
      if (auto samples = results_.find({game_, path, layout, size}, counter)) found.add(layout, std::move(*samples));
    }
    return found;
  }

  [[nodiscard]] std::vector<Column> columns(const std::string& path, const std::string& counter = kTime) const {
    std::vector<Column> found;
    for (const std::string& size : sizes(path)) found.push_back(column(size_text(size), path, size, counter));
    return found;
  }

  /// Without the layouts that play a batch of games in a turn.
  [[nodiscard]] Column one_game(const std::string& size) const {
    Column turns = column(size_text(size), "turn", size, kTime);
    const Column at_once = column("", "turn", size, "games_at_once");
    std::erase_if(turns.entries, [&](const Column::Entry& entry) {
      return at_once.find(entry.layout) != nullptr && at_once.find(entry.layout)->figure() > 1;
    });
    return turns;
  }

  /// Each layout's figure of a counter that is the same at every size of a path.
  [[nodiscard]] Column at_any_size(std::string title, const std::string& path, const std::string& counter) const {
    Column found{.title = std::move(title), .is_time = false};
    for (const Column& size : columns(path, counter)) {
      for (const Column::Entry& entry : size.entries) {
        if (found.find(entry.layout) == nullptr) found.add(entry.layout, entry.samples);
      }
    }
    return found;
  }

  [[nodiscard]] Table table(std::string id, std::string title, std::string note, std::vector<Column> all) const {
    std::erase_if(all, [](const Column& column) { return column.entries.empty(); });
    Table made{std::move(id), std::move(title), std::move(note)};
    for (const Column& column : all) made.columns.push_back(column.title);
    for (const std::string& layout : layouts_) {
      Row row{layout};
      for (const Column& column : all) row.cells.push_back(cell_of(column, layout));
      const bool is_measured = std::ranges::any_of(row.cells, [](const Cell& cell) { return !cell.figure.empty(); });
      if (is_measured) made.rows.push_back(std::move(row));
    }
    return made;
  }

  /// "64 games, which hold 25 KiB to 4.0 MiB"
  [[nodiscard]] std::string describe_held(const std::string& size) const {
    const Column held = column("", "sweep", size, "working_set_bytes");
    if (held.entries.empty()) return size_text(size);
    return fmt::format("{}, which hold {} to {}", size_text(size), bytes_text(held.entries.front().samples.figure()),
                       bytes_text(held.entries.back().samples.figure()));
  }

  /// What the games of the largest count make of the last-level cache and of the limit on memory.
  [[nodiscard]] std::string describe_memory(const std::string& size) const {
    const Column held = column("", "sweep", size, "working_set_bytes");
    std::vector<std::string> cached;
    std::vector<std::string> too_large;
    for (const Column::Entry& entry : at_any_size("", "sweep", "state_bytes").entries) {
      const Samples* const bytes = held.find(entry.layout);
      if (bytes == nullptr) {
        too_large.push_back(entry.layout);
      } else if (bytes->figure() <= results_.cache_bytes(0)) {
        cached.push_back(entry.layout);
      }
    }
    std::string words;
    if (!cached.empty()) {
      words += fmt::format(" In {} they still fit the last-level cache of {}.", listed(cached),
                           bytes_text(results_.cache_bytes(0)));
    }
    if (!too_large.empty()) words += fmt::format(" In {} they would pass --memory.", listed(too_large));
    return words;
  }

  void add_summary(GameComparison& comparison) const {
    const std::vector<Column> workloads = columns("games", "ns_per_game");
    const Column whole = geometric_mean("whole games", workloads);
    const auto say = [&](const std::string& start, const std::string& clause, const char* end) {
      if (!clause.empty()) comparison.sentences.push_back(start + clause + end);
    };
    say("", describe_whole_games(whole, workloads, results_.context(game_ + "/product")), "");

    std::vector<Column> by_size;
    for (const std::string& size : sizes("turn")) by_size.push_back(one_game(size));
    if (by_size.size() == 1) {
      say(fmt::format("One game at a time ({}), ", by_size.front().title), describe_leaders(by_size.front()), ".");
    } else {
      say("One game at a time, ", describe_sizes(by_size), ".");
    }

    std::vector<Column> all{one_game(swept_size_)};
    all.front().title = "one game";
    std::string note = fmt::format("Ratios to the best, with the ns of a turn on {}.", swept_text());
    const std::vector<std::string> counts = sizes("sweep");
    const std::string cached = "g64";  // the fewest that fill the widest lanes
    if (std::ranges::count(counts, cached) > 0) {
      all.push_back(column("many in the cache", "sweep", cached, kTime));
      note += fmt::format(" Many in the cache: {}.", describe_held(cached));
    }
    if (!counts.empty() && std::stoi(counts.back().substr(1)) > std::stoi(cached.substr(1))) {
      all.push_back(column("many in memory", "sweep", counts.back(), kTime));
      note += fmt::format(" Many in memory: {}.{}", describe_held(counts.back()), describe_memory(counts.back()));
      say(fmt::format("With {} in memory, ", size_text(counts.back())), describe_leaders(all.back()), ".");
    }
    all.push_back(whole);
    std::vector<std::string> names(workloads.size());
    std::ranges::transform(workloads, names.begin(), &Column::title);
    if (!names.empty())
      note += fmt::format(" Whole games: the ns of a game, {} {}.",
                          names.size() > 1 ? "as the geometric mean of" : "on", listed(names));

    comparison.summary = table("summary", game_, note, all);
    for (Row& row : comparison.summary.rows) {
      for (Cell& cell : row.cells) {
        if (cell.figure.empty()) continue;
        const std::string ratio = cell.mark == Cell::Mark::kBest ? ratio_text(1) : cell.remark;
        cell.remark = cell.figure + " ns";
        cell.figure = ratio;
      }
    }
  }

  [[nodiscard]] std::vector<Column> causes() const {
    std::vector<Column> all{column("instructions", "turn", swept_size_, "instructions"),
                            column("mispredictions", "turn", swept_size_, "mispredictions"),
                            column("cache lines", "sweep", "cold", "last_level_misses"),
                            at_any_size("bytes of a game", "sweep", "state_bytes")};
    if (const std::vector<std::string> counts = sizes("sweep"); !counts.empty()) {
      const std::string games = size_text(counts.back());
      all.push_back(column("L1 misses, " + games, "sweep", counts.back(), "counted_l1_misses"));
      all.push_back(column("last-level misses, " + games, "sweep", counts.back(), "counted_last_level_misses"));
    }
    return all;
  }

  [[nodiscard]] std::string describe_causes() const {
    std::string note =
        "Instructions, mispredictions and the cache lines touched are callgrind's, which ./dev bench adds. Misses are "
        "the processor's own counts, where it offers them.";
    const Column sizes = at_any_size("", "sweep", "state_bytes");
    const double level_1 = results_.cache_bytes(1);
    if (sizes.entries.empty() || level_1 == 0) return note;
    std::vector<std::string> larger;
    for (const Column::Entry& entry : sizes.entries) {
      if (entry.samples.figure() > level_1) larger.push_back(entry.layout);
    }
    return fmt::format("{} A game fits the L1 cache of {} in every layout{}.", note, bytes_text(level_1),
                       larger.empty() ? "" : " but " + listed(larger));
  }

  [[nodiscard]] std::string describe_threads() const {
    const Column games = at_any_size("", "threads", "games_at_once");
    if (games.entries.empty()) return {};
    return fmt::format("The threads share out each round over {} games, on {}.", games.entries.front().samples.figure(),
                       swept_text());
  }

  [[nodiscard]] std::string describe_turns() const {
    std::vector<std::string> batches;
    for (const Column::Entry& entry : at_any_size("", "turn", "games_at_once").entries) {
      if (entry.samples.figure() > 1) batches.push_back(entry.layout);
    }
    return joined(
        {swept_size_ == "inputs"
             ? ""
             : fmt::format("A size is the board's side and the number of {}.", results_.context(game_ + "/pieces")),
         batches.empty()
             ? ""
             : fmt::format("Games are played one after another, but in {} a batch at a time.", listed(batches))},
        " ");
  }

  const Results& results_;
  std::string game_;
  std::string swept_size_;
  std::vector<std::string> layouts_;
};

Table stages_table(const Results& results) {
  Table table{"stages", "The stages of a run, for a case", "", {"CPU ns", "wall ns", "instructions"}};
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
  Comparison comparison{.machine = results.machine(), .stages = stages_table(results)};
  std::vector<std::string> games;
  for (const BenchmarkName& name : results.names()) {
    if (!name.size.empty()) add_once(games, name.game);
  }
  for (const std::string& game : games) comparison.games.push_back(GameTables(results, game).compare());
  return comparison;
}

}  // namespace gridrun::bench

#include "bench/tables/column.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace gridrun::bench {

void Column::add(std::string layout, Samples samples) {
  const auto place = std::ranges::upper_bound(entries, samples.figure(), {},
                                              [](const Entry& entry) { return entry.samples.figure(); });
  entries.insert(place, {std::move(layout), std::move(samples)});
}

const Samples* Column::find(const std::string& layout) const {
  const auto found = std::ranges::find(entries, layout, &Entry::layout);
  return found == entries.end() ? nullptr : &found->samples;
}

std::vector<std::string> Column::leaders() const {
  std::vector<std::string> layouts;
  for (const Entry& entry : entries) {
    if (!entries.front().samples.is_surely_below(entry.samples)) layouts.push_back(entry.layout);
  }
  return layouts;
}

Column geometric_mean(std::string title, const std::vector<Column>& columns) {
  Column mean{.title = std::move(title)};
  if (columns.empty()) return mean;
  for (const Column::Entry& entry : columns.front().entries) {
    std::vector<double> values(entry.samples.values.size(), 1);
    for (const Column& column : columns) {
      const Samples* const own = column.find(entry.layout);
      values.resize(own == nullptr ? 0 : std::min(values.size(), own->values.size()));
      for (std::size_t i = 0; i < values.size(); ++i)
        values[i] *= std::pow(own->values[i], 1 / static_cast<double>(columns.size()));
    }
    if (!values.empty()) mean.add(entry.layout, {values});
  }
  return mean;
}

std::string number_text(double value) { return fmt::format("{:.{}f}", value, value < 10 ? 1 : 0); }

std::string ratio_text(double ratio) { return fmt::format("{:.{}f}x", ratio, ratio < 2 ? 2 : ratio < 10 ? 1 : 0); }

std::string bytes_text(double bytes) {
  constexpr double kKiB = 1024;
  const bool is_large = bytes >= kKiB * kKiB;
  const double number = bytes / (is_large ? kKiB * kKiB : kKiB);
  return fmt::format("{} {}", number_text(number), is_large ? "MiB" : "KiB");
}

std::string listed(const std::vector<std::string>& words) {
  if (words.size() < 2) return words.empty() ? "" : words.front();
  return fmt::format("{} and {}", fmt::join(words.begin(), words.end() - 1, ", "), words.back());
}

std::string describe_leaders(const Column& column) {
  if (column.entries.size() < 2) return {};
  const std::vector<std::string> leaders = column.leaders();
  if (leaders.size() == column.entries.size()) return "no layout is faster than another beyond the noise";
  if (leaders.size() > 1) return fmt::format("{} are fastest, within the noise of each other", listed(leaders));
  const Column::Entry& next = column.entries[1];
  return fmt::format("{} is fastest, and {}, the next, takes {} as long", leaders.front(), next.layout,
                     ratio_text(next.samples.figure() / column.entries.front().samples.figure()));
}

std::string describe_whole_games(const Column& mean, const std::vector<Column>& workloads, const std::string& product) {
  if (mean.entries.size() < 2) return {};
  const Column::Entry& best = mean.entries.front();
  std::string sentence = fmt::format("Over whole games, {}.", describe_leaders(mean));
  for (const Column& workload : workloads) {
    const Column::Entry& own_best = workload.entries.front();
    const Samples& usual_best = *workload.find(best.layout);
    if (!own_best.samples.is_surely_below(usual_best)) continue;
    sentence += fmt::format(" On {} alone, {} takes {} as long as {}.", workload.title, best.layout,
                            ratio_text(usual_best.figure() / own_best.samples.figure()), own_best.layout);
  }
  const Samples* const shipped = mean.find(product);
  if (shipped == nullptr) return sentence;
  if (!best.samples.is_surely_below(*shipped)) return fmt::format("{} gridrun plays on {}.", sentence, product);
  return fmt::format("{} gridrun plays on {}, which takes {} as long as {}.", sentence, product,
                     ratio_text(shipped->figure() / best.samples.figure()), best.layout);
}

std::string describe_sizes(const std::vector<Column>& sizes) {
  std::map<std::string, std::vector<std::string>> led;  // by a layout, the sizes
  std::vector<std::string> open;
  for (const Column& size : sizes) {
    if (size.entries.size() < 2) return {};
    open.push_back(size.title);
    for (const std::string& layout : size.leaders()) led[layout].push_back(size.title);
  }
  // The layout that leads at the most sizes is named first, and then others for the sizes that it leaves.
  std::vector<std::string> clauses;
  while (!open.empty()) {
    const auto open_sizes = [&](const auto& own) {
      std::vector<std::string> found;
      std::ranges::copy_if(own.second, std::back_inserter(found),
                           [&](const std::string& size) { return std::ranges::count(open, size) > 0; });
      return found;
    };
    const auto most =
        open_sizes(*std::ranges::max_element(led, {}, [&](const auto& own) { return open_sizes(own).size(); }));
    std::vector<std::string> layouts;
    for (const auto& own : led) {
      if (open_sizes(own) == most) layouts.push_back(own.first);
    }
    if (clauses.empty()) {
      clauses.push_back(fmt::format("{} {} fastest, or within the noise of that, at {} of the {} sizes",
                                    listed(layouts), layouts.size() == 1 ? "is" : "are", most.size(), sizes.size()));
    } else {
      clauses.push_back(fmt::format("{} at {}", listed(layouts), listed(most)));
    }
    std::erase_if(open, [&](const std::string& size) { return std::ranges::count(most, size) > 0; });
  }
  return fmt::format("{}", fmt::join(clauses, "; "));
}

}  // namespace gridrun::bench

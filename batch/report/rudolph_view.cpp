#include "batch/report/rudolph_view.hpp"

#include <fmt/core.h>

#include "batch/report/table.hpp"
#include "core/text/lines.hpp"

namespace gridrun {

using RudolphView = View<rudolph::Game>;

std::string RudolphView::describe_difference(std::string_view expected, std::string_view got) {
  const WordCount santas = count_words(expected);
  const WordCount given = count_words(got);
  if (given.numbers != given.words) return "";
  if (given.words != santas.words)
    return fmt::format("{} for {}", counted(given.words, "score"), counted(santas.words, "Santa"));

  constexpr std::size_t kMostNamed = 5;
  std::vector<std::string> differences;
  Words right(expected);
  Words wrong(got);
  for (int id = 1; id <= santas.words; ++id) {
    const std::string_view score = right.next();
    const std::string_view claim = wrong.next();
    if (score != claim) differences.push_back(fmt::format("Santa {} scores {}, not {}", id, score, claim));
  }
  abridge(differences, kMostNamed, "more differ");
  return joined(differences);
}

}  // namespace gridrun

// The only part of batch/report/ that knows each game.

#include "batch/report/wrong_claim.hpp"

#include "core/text/lines.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

Message describe(const rudolph::Answer& answer, std::string_view claim) {
  const WordCount given = count_words(claim);
  if (given.numbers != given.words) return {};
  if (given.words != std::ssize(answer.scores)) return message("check.score-count", given.words, answer.scores.size());

  std::vector<Message> differences;
  Words words(claim);
  for (int santa = 0; santa < given.words; ++santa) {
    const std::string_view claimed = words.next();
    if (number_in(claimed) == answer.scores[santa]) continue;
    differences.push_back(message("check.santa-differs", santa + 1, answer.scores[santa], claimed));
  }
  abridge(differences, 5, "check.more-differ");
  return list_of(differences);
}

Message describe(const shark::Answer& answer, std::string_view claim) {
  const std::optional<int> claimed = number_in(claim);
  if (answer.ending == shark::kMaxSeconds && claimed == shark::kNever) return message("check.right-on-codetree");
  if (answer.ending == shark::kNever && claimed == shark::kMaxSeconds) return message("check.codetree-wants-never");
  return {};
}

}  // namespace

Message describe_wrong_claim(const AnyAnswer& answer, std::string_view claim) {
  return std::visit([&](const auto& own) { return describe(own, claim); }, answer);
}

}  // namespace gridrun

#include "core/cases/pairing.hpp"

#include <algorithm>
#include <array>
#include <climits>
#include <functional>
#include <map>
#include <unordered_map>
#include <utility>

#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using Tokens = std::vector<std::string>;

/// What two names must have in common, from the most to the least. Each is tried on the answers that are left.
enum class Rule : std::uint8_t {
  kStem,         // `a.in` and `a.out`
  kTokens,       // `in/001.txt` and `out/1.txt`
  kTellingPath,  // `test1.case` and `expected1`
  kLastPart,     // `hard/big.in` and `mine/big.out`
  kPathNumbers,  // `big/1/case.txt` and `expected/1.txt`
  kNumbers,      // `week2/big1.in` and `answer1.txt`
  kFolder,       // `big.txt` and `answer.txt`, alone in a folder
};
constexpr std::array kRules{Rule::kStem,        Rule::kTokens,  Rule::kTellingPath, Rule::kLastPart,
                            Rule::kPathNumbers, Rule::kNumbers, Rule::kFolder};

/// So many inputs with one key are taken for a tie, which keeps the work linear.
constexpr std::size_t kMostRivals = 256;
/// After so many among rivals, the rest are ties too.
constexpr std::int64_t kMostComparisons = 1 << 20;

bool is_telling(std::string_view token) { return !is_filler(token); }
bool is_telling_word(std::string_view token) { return !is_filler(token) && !is_number(token); }

std::string joined_if(const Tokens& tokens, auto keep) {
  std::string key;
  for (const std::string& token : tokens) {
    if (keep(token)) key.append(token) += '/';
  }
  return key;
}

Tokens sorted_if(Tokens tokens, auto keep) {
  std::erase_if(tokens, std::not_fn(keep));
  std::ranges::sort(tokens);
  return tokens;
}

/// A name, which is taken apart only if its stem does not settle it.
class Name {
 public:
  explicit Name(std::string_view text) : text_(text) {}

  const CaseName& parts() { return parts_ ? *parts_ : parts_.emplace(text_); }

  [[nodiscard]] std::ptrdiff_t depth() const { return std::ranges::count(text_, '/'); }

  std::optional<std::string> key(Rule rule) {
    if (rule == Rule::kStem) return std::string(stem_of(text_));
    const auto any = [](std::string_view /*token*/) { return true; };
    const Tokens& folder = parts().folder_tokens;
    const Tokens& last = parts().tokens;
    std::string key;
    switch (rule) {
      case Rule::kTokens: return joined_if(folder, any) + joined_if(last, any) + parts().extension;
      case Rule::kTellingPath: return joined_if(folder, is_telling) + joined_if(last, is_telling);
      case Rule::kLastPart: key = joined_if(last, any); break;
      case Rule::kPathNumbers: key = joined_if(folder, is_number) + joined_if(last, is_number); break;
      case Rule::kNumbers: key = joined_if(last, is_number); break;
      default: return joined_if(folder, is_telling);
    }
    return key.empty() ? std::nullopt : std::optional(key);
  }

 private:
  std::string_view text_;
  std::optional<CaseName> parts_;
};

/// Whether one's tokens are among the other's: `big1` does not go with `small1`.
bool agree(const CaseName& first, const CaseName& second, auto keep) {
  const Tokens one = sorted_if(first.tokens, keep);
  const Tokens other = sorted_if(second.tokens, keep);
  return std::ranges::includes(one, other) || std::ranges::includes(other, one);
}

bool allows(Rule rule, Name& input, Name& answer) {
  if (rule < Rule::kPathNumbers) return true;
  const bool named_as_answer = answer.parts().side == Side::kAnswer;
  if (rule == Rule::kFolder) return named_as_answer && agree(input.parts(), answer.parts(), is_telling);
  // In `q1` and `a1`, the words must be those for the sides.
  return agree(input.parts(), answer.parts(), is_telling_word) || answer.parts().side_from_folder;
}

/// Chiefly, how many words of their folders two names do not share.
int distance(Name& first, Name& second) {
  Tokens apart;
  std::ranges::set_symmetric_difference(sorted_if(first.parts().folder_tokens, is_telling),
                                        sorted_if(second.parts().folder_tokens, is_telling), std::back_inserter(apart));
  return static_cast<int>(2 * apart.size()) + (first.depth() != second.depth() ? 1 : 0);
}

std::vector<Name> names_of(std::span<const NameToPair> files, bool earlier) {
  std::vector<Name> names;
  names.reserve(files.size());
  for (const NameToPair& file : files)
    names.emplace_back(earlier && !file.earlier_name.empty() ? file.earlier_name : file.name);
  return names;
}

class Pairer {
 public:
  Pairer(std::size_t inputs, std::span<const NameToPair> answers)
      : answers_(answers), has_answer_(inputs), input_of_(answers.size()), left_(answers.size()) {}

  void apply(Rule rule, std::span<Name> inputs, std::span<Name> answers) {
    if (left_ == 0) return;
    // A loose rule gives no input a second answer. The last needs an input that is alone, paired or not.
    const bool exact = rule <= Rule::kTokens;
    std::unordered_map<std::string, std::vector<std::size_t>> by_key;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
      if (has_answer_[i] && !exact && rule != Rule::kFolder) continue;
      if (std::optional<std::string> key = inputs[i].key(rule)) by_key[std::move(*key)].push_back(i);
    }
    std::multimap<int, std::pair<std::size_t, std::size_t>> offers;  // of an input and an answer, by their distance
    for (std::size_t i = 0; i < answers.size(); ++i) {
      if (input_of_[i] || (answers_[i].exact_only && !exact)) continue;
      const std::optional<std::string> key = answers[i].key(rule);
      const auto rivals = key ? by_key.find(*key) : by_key.end();
      if (rivals == by_key.end()) continue;
      const std::optional<std::size_t> input = nearest(rule, rivals->second, inputs, answers[i]);
      if (input && (exact || !has_answer_[*input]))
        offers.insert({exact ? 0 : distance(inputs[*input], answers[i]), {*input, i}});
    }
    std::vector<int> best(inputs.size(), INT_MAX);
    for (const auto& [apart, offer] : offers) {
      const auto [input, answer] = offer;
      if (apart > best[input]) continue;
      best[input] = apart;
      has_answer_[input] = true;
      input_of_[answer] = input;
      --left_;
    }
  }

  std::vector<std::optional<std::size_t>> result() && { return std::move(input_of_); }

 private:
  std::optional<std::size_t> nearest(Rule rule, std::span<const std::size_t> rivals, std::span<Name> inputs,
                                     Name& answer) {
    if (rivals.size() == 1) return allows(rule, inputs[rivals[0]], answer) ? std::optional(rivals[0]) : std::nullopt;
    if (rivals.size() > kMostRivals || rule == Rule::kFolder) return std::nullopt;
    if (std::exchange(comparisons_left_, comparisons_left_ - std::ssize(rivals)) <= 0) return std::nullopt;
    std::optional<std::size_t> found;
    std::pair least{INT_MAX, true};
    for (const std::size_t input : rivals) {
      if (!allows(rule, inputs[input], answer)) continue;
      const std::pair<int, bool> apart{distance(inputs[input], answer), has_answer_[input]};
      if (apart <= least) found = apart < least ? std::optional(input) : std::nullopt;
      least = std::min(least, apart);
    }
    return found;
  }

  std::span<const NameToPair> answers_;
  std::vector<bool> has_answer_;
  std::vector<std::optional<std::size_t>> input_of_;
  std::size_t left_;
  std::int64_t comparisons_left_ = kMostComparisons;
};

/// The names as they are, and then as they may have been.
std::vector<std::vector<Name>> spellings_of(std::span<const NameToPair> files) {
  std::vector<std::vector<Name>> spellings;
  spellings.push_back(names_of(files, /*earlier=*/false));
  if (std::ranges::any_of(files, [](const NameToPair& file) { return !file.earlier_name.empty(); }))
    spellings.push_back(names_of(files, /*earlier=*/true));
  return spellings;
}

}  // namespace

std::vector<std::optional<std::size_t>> pair_answers(std::span<const NameToPair> inputs,
                                                     std::span<const NameToPair> answers) {
  Pairer pairer(inputs.size(), answers);
  if (answers.empty()) return {};
  std::vector<std::vector<Name>> input_spellings = spellings_of(inputs);
  std::vector<std::vector<Name>> answer_spellings = spellings_of(answers);
  for (const Rule rule : kRules) {
    for (std::vector<Name>& answer_names : answer_spellings) {
      for (std::vector<Name>& input_names : input_spellings) pairer.apply(rule, input_names, answer_names);
    }
  }
  return std::move(pairer).result();
}

}  // namespace gridrun

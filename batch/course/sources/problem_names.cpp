#include "batch/course/sources/problem_names.hpp"

#include <algorithm>
#include <set>

#include "core/games/games.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

bool is_number_of_a_game(std::string_view token) {
  return !token.empty() && std::ranges::any_of(kGames, [&](Game game) { return token == facts_of(game).number; });
}

bool is_named_for(std::string_view source, const ProblemNames& problem) {
  std::string letters;
  for (std::string_view rest = without_extension(source); !rest.empty(); rest = after_first_part(rest)) {
    std::string part;
    for (const std::string& token : tokens_of(first_part(rest))) {
      if (token == problem.number) return true;
      if (!is_number(token)) part += token;
    }
    // The short name counts only as a whole part: with another word beside it, it may be another problem.
    if (!part.empty() && part == problem.name) return true;
    letters += part + '/';
  }
  return has_any_part(letters, problem.aliases);
}

bool names_a_game(std::string_view source) {
  return std::ranges::any_of(kGames, [&](Game game) { return is_named_for(source, ProblemNames::of(game)); });
}

bool is_judges_folder(std::string_view part) {
  return is_one_of(lower_case(part), "백준 프로그래머스 swea baekjoon boj programmers codetree 코드트리 leetcode");
}

std::string date_in(std::string_view part) {
  std::string digits(part);
  std::erase_if(digits, [](char c) { return c == '-' || c == '.' || c == '_'; });
  if (digits.size() == 6) digits.insert(0, "20");
  if (digits.size() != 8 || !is_number(digits) || !digits.starts_with("20")) return "";
  const std::string month = digits.substr(4, 2);
  const std::string day = digits.substr(6);
  return month >= "01" && month <= "12" && day >= "01" && day <= "31" ? digits : "";
}

/// The innermost number of four or five digits, as in `1000.py` and `boj_2178/Main.java`; but no year in a folder.
std::string problem_number(std::string_view source) {
  for (std::string_view rest = without_extension(source); !rest.empty(); rest = unclosed(folder_of(rest))) {
    const std::string_view part = last_part(rest);
    if (!date_in(part).empty()) continue;
    for (const std::string& token : tokens_of(part)) {
      const bool year = rest.size() < without_extension(source).size() && token >= "2015" && token <= "2035";
      if (is_number(token) && (token.size() == 5 || (token.size() == 4 && !year))) return token;
    }
  }
  return "";
}

/// BaekjoonHub's `1000. Title/`.
bool is_filed_by_number(std::string_view source) {
  const std::string_view title = last_part(unclosed(folder_of(source)));
  const std::size_t digits = title.find_first_not_of("0123456789");
  return digits >= 4 && digits != std::string_view::npos && title[digits] == '.' && !is_digit(title.back());
}

/// Codetree's `YYMMDD/Title/slug`.
bool is_filed_by_date(std::string_view source) {
  const std::string_view date = last_part(unclosed(parent_of(folder_of(source))));
  const std::string_view title = last_part(unclosed(folder_of(source)));
  return date.size() == 6 && !date_in(date).empty() && !is_generic_name(source) && !is_generic_name(title);
}

/// A folder that one person would sort solutions into, and that no person is called.
bool is_category(std::string_view part) {
  constexpr std::string_view kWords =
      "c cpp java python py pypy kotlin javascript node js swift go rust bronze silver gold platinum diamond ruby "
      "level lv class week day step dp bfs dfs graph greedy math string sort sorting tree simulation implementation "
      "bruteforce backtracking samsung algorithm algorithms problems solved ps src 구현 시뮬레이션 그래프 그리디 수학 "
      "문자열 정렬 삼성 알고리즘 브루트포스 백트래킹 주차";
  const auto is_known = [&](const std::string& token) { return is_one_of(token, kWords) || is_judges_folder(token); };
  const std::vector<std::string> tokens = tokens_of(part);
  return std::ranges::any_of(tokens, is_known) || (!tokens.empty() && is_number(tokens[0]) && tokens[0].size() <= 5) ||
         !date_in(part).empty();
}

/// Removes the folders that hold everything, as the top of a repository's zip does.
void strip_common_folders(std::vector<std::string_view>& sources, std::span<const std::string_view> others) {
  std::string_view common = folder_of(sources.front());
  const auto narrow = [&](std::string_view name) {
    while (!name.starts_with(common)) common = parent_of(common);
  };
  std::ranges::for_each(sources, narrow);
  for (const std::string_view other : others) {
    if (!folder_of(other).empty()) narrow(other);
  }
  for (std::string_view& source : sources) source.remove_prefix(common.size());
}

bool is_baekjoon_hub(std::string_view source) {
  const auto is_its_folder = [](std::string_view part) { return is_one_of(part, "백준 프로그래머스 SWEA"); };
  const bool by_language =
      is_category(first_part(source)) && !is_digit(source.front()) && tokens_of(first_part(source)).front().size() > 1;
  return !folder_of(source).empty() &&
         (is_its_folder(first_part(source)) || (by_language && is_its_folder(first_part(after_first_part(source)))));
}

/// A student's number is no problem's: `10101/main.py` may be either, and `10101/dp/1000.py` is no repository.
bool names_a_problem(std::string_view source, bool beside_a_game) {
  const std::string_view below = folder_of(source).empty() ? source : after_first_part(source);
  const bool numbered = !problem_number(below).empty() || (beside_a_game && !problem_number(source).empty());
  return numbered || is_filed_by_number(source) || is_filed_by_date(source);
}

}  // namespace

ProblemNames ProblemNames::of(Game game) {
  const GameFacts& facts = facts_of(game);
  return {std::string(facts.name), std::string(facts.aliases), std::string(facts.number), /*is_game=*/true};
}

std::vector<NamedFor> problems_of(std::span<const std::string_view> sources, const ProblemNames& problem) {
  std::set<std::string> numbers;
  for (const std::string_view source : sources) numbers.insert(problem_number(source));
  numbers.erase("");
  std::vector<NamedFor> problems;
  for (const std::string_view source : sources) {
    const bool another = (problem.is_game && names_a_game(source)) || is_filed_by_date(source) ||
                         (is_baekjoon_hub(source) && std::ranges::count(source, '/') >= 3);
    const bool numbered = is_filed_by_number(source) || (numbers.size() > 1 && !problem_number(source).empty());
    const NamedFor other = another ? NamedFor::kAnother : numbered ? NamedFor::kNumbered : NamedFor::kUnnamed;
    problems.push_back(is_named_for(source, problem) ? NamedFor::kThisProblem : other);
  }
  return problems;
}

bool is_title_of_game(std::string_view name) {
  std::string letters;
  for (const std::string& token : tokens_of(name)) letters += is_number_of_a_game(token) || token == "boj" ? "" : token;
  return std::ranges::any_of(kGames, [&](Game game) { return is_one_of(letters, facts_of(game).titles); });
}

bool is_generic_name(std::string_view source) {
  return has_any_of(tokens_of(without_extension(last_part(source))),
                    "main solution sol solve program source src answer code hw homework assignment 과제 풀이 소스");
}

std::string folder_date(std::string_view name) {
  for (std::string_view rest = folder_of(name); !rest.empty(); rest = after_first_part(rest)) {
    if (std::string date = date_in(first_part(rest)); !date.empty()) return date;
  }
  return "";
}

Repository is_one_repository(std::vector<std::string_view> sources, std::span<const std::string_view> others) {
  if (sources.empty()) return Repository::kNo;
  if (std::ranges::any_of(sources, is_baekjoon_hub)) return Repository::kSurely;
  const bool any_game = std::ranges::any_of(sources, names_a_game);
  strip_common_folders(sources, others);
  if (sources.size() > 1 && std::ranges::any_of(sources, is_baekjoon_hub)) return Repository::kSurely;

  std::size_t other_problems = 0;
  std::size_t sorted = 0;  // those that lie loose, or in a category's folder
  std::size_t games = 0;
  std::set<std::string_view> uncategorised_with_game;
  for (const std::string_view source : sources) {
    const bool is_sorted = folder_of(source).empty() || is_category(first_part(source));
    sorted += is_sorted ? 1 : 0;
    if (names_a_game(source)) {
      ++games;
      if (!is_sorted) uncategorised_with_game.insert(first_part(source));
      continue;
    }
    other_problems += names_a_problem(source, any_game) ? 1 : 0;
  }
  // A class solves one problem many times, and a person many problems about once.
  constexpr std::size_t kMany = 10;
  const bool numbered_game = std::ranges::any_of(sources, [](std::string_view source) {
    return is_number_of_a_game(problem_number(source)) || (names_a_game(source) && is_filed_by_date(source));
  });
  if (games == 0 || 2 * other_problems < sources.size() - games || other_problems == 0) return Repository::kNo;
  if (other_problems < kMany && !numbered_game) return Repository::kNo;
  for (const std::string_view source : sources) {
    const std::string_view top = first_part(source);
    if (is_number(top) && !names_a_game(top) && date_in(top).empty() && names_a_game(source))
      uncategorised_with_game.insert(top);
  }
  if (uncategorised_with_game.size() > 1 || games > 2 * other_problems) return Repository::kNo;
  if (2 * sorted > sources.size()) return Repository::kSurely;
  return other_problems >= kMany ? Repository::kLikely : Repository::kNo;
}

}  // namespace gridrun

#include "batch/intake/problem_names.hpp"

#include <algorithm>

#include "batch/intake/names.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// In lower case, and without spaces of any kind, `-` or `_`.
std::string normalised(std::string_view name) {
  std::string text;
  Words words(name);
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) text += lower_case(word);
  std::erase_if(text, [](char c) { return c == '-' || c == '_'; });
  return text;
}

/// What a path that holds a solution may call the game, normalised.
std::vector<std::string_view> titles_of(Game game) {
  switch (game) {
    case Game::kRudolph: return {"rudolph", "루돌프"};
    case Game::kShark: return {"19237", "어른상어", "adultshark", "oddmonopoly", "승자독식"};
  }
  return {};
}

bool is_named_for(const SubmittedFile& source, Game game) {
  const std::string name = normalised(source.own_name);
  const auto has_title = [&](std::string_view title) { return name.find(title) != std::string::npos; };
  // The short name counts only as a whole part: `baby_shark.cpp` is another problem.
  std::string parts = '/' + std::string(without_extension(name)) + '/';
  std::erase_if(parts, is_digit);
  return std::ranges::any_of(titles_of(game), has_title) ||
         parts.find('/' + std::string(name_of(game)) + '/') != std::string::npos;
}

bool is_judges_folder(std::string_view part) { return part == "백준" || part == "프로그래머스" || part == "SWEA"; }

/// BaekjoonHub's `19237. Title/`, or Codetree's `YYMMDD/Title/slug`.
bool is_filed_under_a_problem(const SubmittedFile& source) {
  std::string_view folder = folder_of(source.own_name);
  if (folder.empty()) return false;
  folder.remove_suffix(1);
  const std::string_view title = last_part(folder);
  const std::size_t digits = title.find_first_not_of("0123456789");
  const std::string_view above = last_part(folder_of(folder).substr(0, folder_of(folder).size() - 1));
  const bool dated = above.size() == 6 && std::ranges::all_of(above, is_digit) && title != "src";
  const std::string_view top = folder.substr(0, folder.find('/'));
  return dated || is_judges_folder(top) ||
         (digits >= 4 && digits != std::string_view::npos && title[digits] == '.' && !is_digit(title.back()));
}

}  // namespace

bool is_one_repository(const Listing& listing) {
  return std::ranges::any_of(
      listing.files(), [](const File& file) { return is_judges_folder(file.below.substr(0, file.below.find('/'))); });
}

ProblemFilter::ProblemFilter(std::span<const SubmittedFile* const> sources, Game game) {
  const bool any_named =
      std::ranges::any_of(sources, [&](const SubmittedFile* source) { return is_named_for(*source, game); });
  for (const SubmittedFile* source : sources) {
    const auto names_it = [&](Game other) { return is_named_for(*source, other); };
    const bool another_problem = std::ranges::any_of(kGames, names_it) || is_filed_under_a_problem(*source);
    // What was uploaded to this assignment, or named on the command line, was meant for it whatever it is called.
    const bool meant =
        source->file->named() || (!source->upload.empty() && folder_of(source->own_name).empty() && !another_problem);
    if (names_it(game) || meant || (!any_named && !another_problem)) starts_.insert(source);
  }
}

bool ProblemFilter::may_belong(const SubmittedFile& source) const {
  return may_start(source) || (!starts_.empty() && !is_filed_under_a_problem(source));
}

}  // namespace gridrun

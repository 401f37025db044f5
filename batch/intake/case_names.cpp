#include "batch/intake/case_names.hpp"

#include "batch/intake/names.hpp"

namespace gridrun {
namespace {

/// Stands in a key for `input`, `output` or `answer`. No file name has one.
constexpr char kEitherWord = '\0';

constexpr std::string_view kNumbering = "0123456789_- ";

Role role_of_extension(std::string_view extension) {
  if (equals_ignoring_case(extension, ".in") || equals_ignoring_case(extension, ".inp")) return Role::kInput;
  if (equals_ignoring_case(extension, ".out") || equals_ignoring_case(extension, ".ans")) return Role::kAnswer;
  return Role::kNone;
}

Role role_of_folder(std::string_view part) {
  if (equals_ignoring_case(part, "input") || equals_ignoring_case(part, "inputs")) return Role::kInput;
  if (equals_ignoring_case(part, "output") || equals_ignoring_case(part, "outputs")) return Role::kAnswer;
  return Role::kNone;
}

/// A piece of a name that says which side of a pair it is.
struct Marker {
  std::size_t start = 0;
  std::size_t size = 0;
  Role role = Role::kNone;
};

/// The innermost `input/` or `output/`.
Marker folder_marker(std::string_view name) {
  for (std::string_view folder = folder_of(name); !folder.empty(); folder = folder_of(folder)) {
    folder.remove_suffix(1);
    const std::string_view part = last_part(folder);
    if (const Role role = role_of_folder(part); role != Role::kNone)
      return {folder.size() - part.size(), part.size(), role};
  }
  return {};
}

/// The first `input`, `output` or `answer` in the last part.
Marker word_marker(std::string_view name) {
  for (std::size_t at = folder_of(name).size(); at + 5 <= name.size(); ++at) {
    if (equals_ignoring_case(name.substr(at, 5), "input")) return {at, 5, Role::kInput};
    const std::string_view six = name.substr(at, 6);
    if (equals_ignoring_case(six, "output") || equals_ignoring_case(six, "answer")) return {at, 6, Role::kAnswer};
  }
  return {};
}

/// The `in`, `out` or `ans` of a last part that has nothing after it but a number.
Marker short_word_marker(std::string_view stem) {
  const std::string_view part = last_part(stem);
  const std::string_view word = part.substr(0, part.find_last_not_of(kNumbering) + 1);
  if (word.size() > 3) return {};
  return {stem.size() - part.size(), word.size(), role_of_extension('.' + std::string(word))};
}

/// Without `.txt`, and without `.in`, `.out` and their like.
std::string_view stem_of(std::string_view name) {
  if (is_text_name(name)) name = without_extension(name);
  return role_of_extension(extension_of(name)) != Role::kNone ? without_extension(name) : name;
}

/// `output`, in the letter case of the `input` that it replaces.
std::string output_like(std::string_view input) {
  std::string word = input.starts_with("IN") ? "OUTPUT" : input.starts_with('I') ? "Output" : "output";
  return word + std::string(input.substr(5));
}

}  // namespace

Role role_of(std::string_view name) {
  if (!is_text_name(name)) {
    const Role role = role_of_extension(extension_of(name));
    return role == Role::kInput && folder_marker(name).role == Role::kAnswer ? Role::kAnswerIfPaired : role;
  }
  const std::string_view stem = without_extension(name);
  if (role_of_extension(extension_of(stem)) == Role::kAnswer || folder_marker(name).role == Role::kAnswer)
    return Role::kAnswer;
  if (short_word_marker(stem).role == Role::kAnswer) return Role::kAnswerIfPaired;
  const Marker word = word_marker(stem);
  if (word.role != Role::kAnswer || role_of_extension(extension_of(stem)) == Role::kInput) return Role::kInput;
  const bool only_numbered = word.start == folder_of(name).size() &&
                             stem.find_first_not_of(kNumbering, word.start + word.size) == std::string_view::npos;
  return only_numbered ? Role::kAnswer : Role::kAnswerIfPaired;
}

std::string pairing_key(std::string_view name) {
  const std::string_view stem = stem_of(name);
  std::string key(stem);
  if (const Marker word = short_word_marker(stem); word.role == Role::kAnswer) {
    key.replace(word.start, word.size, "in");
  }
  // The word comes later in the name than the folder, so it is replaced first.
  for (const Marker marker : {word_marker(stem), folder_marker(stem)}) {
    if (marker.role != Role::kNone) key.replace(marker.start, marker.size, 1, kEitherWord);
  }
  return key;
}

bool have_one_stem(std::string_view first, std::string_view second) {
  return last_part(stem_of(first)) == last_part(stem_of(second));
}

std::string answer_name_for(std::string_view input) {
  const std::string_view stem = stem_of(input);
  const Marker folder = folder_marker(input);
  const Marker word = word_marker(stem);
  const bool text = is_text_name(input);
  const bool doubled = text && stem.size() < without_extension(input).size();
  const bool by_folder = folder.role == Role::kInput && role_of(input) == Role::kInput;
  const bool by_word = text && !doubled && word.role == Role::kInput;

  std::string name(input);
  if (by_word) {
    name.replace(word.start, word.size, output_like(input.substr(word.start, word.size)));
  } else if (!by_folder || doubled) {
    name = std::string(stem) + (doubled ? ".out" + std::string(extension_of(input)) : ".out");
  }
  if (by_folder) name.replace(folder.start, folder.size, output_like(input.substr(folder.start, folder.size)));
  return name;
}

bool is_case_folder(std::string_view part) { return role_of_folder(part) != Role::kNone; }

bool is_text_name(std::string_view name) { return equals_ignoring_case(extension_of(name), ".txt"); }

}  // namespace gridrun

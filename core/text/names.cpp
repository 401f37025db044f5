#include "core/text/names.hpp"

#include <fmt/format.h>

#include <cstring>
#include <memory>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

enum class CharacterKind : std::uint8_t { kSign, kDigit, kLetter, kBeyondAscii };

CharacterKind class_of(char c) {
  if (is_digit(c)) return CharacterKind::kDigit;
  if (lower_letter(c) >= 'a' && lower_letter(c) <= 'z') return CharacterKind::kLetter;
  return (c & 0x80) != 0 ? CharacterKind::kBeyondAscii : CharacterKind::kSign;
}

/// Writes bytes that sort plainly as the name sorts naturally, and a 0 after them. None of them is 0, and there are no
/// more than three for each of the name's.
char* write_key(char* key, std::string_view name) {
  for (std::size_t i = 0; i < name.size();) {
    if (!is_digit(name[i])) {
      *key++ = name[i] == '/' ? '\x01' : static_cast<char>(std::max<unsigned char>(name[i], 2));
      ++i;
      continue;
    }
    while (i < name.size() && name[i] == '0') ++i;
    // A longer number is a larger one, so the length goes first.
    *key = '0';
    char* const digits = key += 2;
    while (i < name.size() && is_digit(name[i])) *key++ = name[i++];
    digits[-1] = static_cast<char>(std::min<std::ptrdiff_t>(key - digits + 1, 255));
  }
  *key = '\0';
  return key + 1;
}

struct SortEntry {
  std::uint64_t digit;  // eight bytes of the key
  const char* rest;     // of the key, after those
  std::uint32_t position;

  void advance() {
    digit = 0;
    for (int i = 0; i < 8; ++i) {
      digit = digit << 8 | static_cast<unsigned char>(*rest);
      rest += *rest != '\0' ? 1 : 0;
    }
  }
};

/// Sorts by eight bytes of the keys at a time, as integers, which is several times faster than comparing names.
void sort_entries(std::span<SortEntry> entries, const NameAt& name_at) {
  if (!std::ranges::is_sorted(entries, {}, &SortEntry::digit)) std::ranges::sort(entries, {}, &SortEntry::digit);
  for (auto first = entries.begin(); first != entries.end();) {
    const auto last =
        std::find_if(first, entries.end(), [&](const SortEntry& one) { return one.digit != first->digit; });
    if (last - first > 1 && (first->digit & 0xFF) != 0) {
      std::for_each(first, last, [](SortEntry& entry) { entry.advance(); });
      sort_entries({first, last}, name_at);
    } else if (last - first > 1) {
      // The keys are equal, as those of 1 and 01 are.
      std::ranges::sort(first, last, {},
                        [&](const SortEntry& one) { return std::pair(name_at(one.position), one.position); });
    }
    first = last;
  }
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lower_letter);
  return lower;
}

bool equals_ignoring_case(std::string_view text, std::string_view lower) {
  return std::ranges::equal(text, lower, {}, lower_letter);
}

std::string_view last_part(std::string_view name) { return name.substr(name.rfind('/') + 1); }

std::string_view last_parts(std::string_view name, std::string_view like) {
  auto slashes = std::ranges::count(like, '/');
  for (std::size_t i = name.size(); i-- > 0;) {
    if (name[i] == '/' && slashes-- == 0) return name.substr(i + 1);
  }
  return name;
}

std::string_view folder_of(std::string_view name) { return name.substr(0, name.rfind('/') + 1); }

std::string_view extension_of(std::string_view name) {
  for (std::size_t i = name.size(); i-- > 0 && name[i] != '/';) {
    if (name[i] == '.') return name.substr(i);
  }
  return {};
}

std::string_view without_extension(std::string_view name) {
  return name.substr(0, name.size() - extension_of(name).size());
}

std::string_view unclosed(std::string_view folder) { return folder.substr(0, folder.size() - 1); }

std::string_view parent_of(std::string_view folder) { return folder_of(unclosed(folder)); }

std::string_view first_part(std::string_view name) { return name.substr(0, name.find('/')); }

bool is_within(std::string_view name, std::string_view whole) {
  return name.starts_with(whole) && first_part(name.substr(whole.size())).empty();
}

std::string_view after_first_part(std::string_view name) {
  return name.substr(std::min(first_part(name).size() + 1, name.size()));
}

std::vector<std::string> tokens_of(std::string_view name) {
  std::vector<std::string> tokens;
  Words words(name);  // for the spaces that are not ASCII
  for (std::string_view word = words.next(); !word.empty(); word = words.next()) {
    char last = ' ';
    for (const char c : word) {
      const bool new_capital = class_of(c) == class_of(last) && lower_letter(c) != c && lower_letter(last) == last;
      if (class_of(c) != CharacterKind::kSign) {
        if (class_of(c) != class_of(last) || new_capital) tokens.emplace_back();
        if (tokens.back() == "0") tokens.back().clear();
        tokens.back() += lower_letter(c);
      }
      last = c;
    }
  }
  return tokens;
}

bool is_number(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_digit); }

bool is_one_of(std::string_view word, std::string_view words) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = words.find(word); at != std::string_view::npos; at = words.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || words[at - 1] == ' ') && (end == words.size() || words[end] == ' ')) return true;
  }
  return false;
}

bool has_any_of(std::span<const std::string> tokens, std::string_view words) {
  return std::ranges::any_of(tokens, [&](const std::string& token) { return is_one_of(token, words); });
}

bool has_any_part(std::string_view text, std::string_view words) {
  Words each(words);
  std::string_view word = each.next();
  while (!word.empty() && text.find(word) == std::string_view::npos) word = each.next();
  return !word.empty();
}

std::vector<std::uint32_t> natural_order(std::size_t count, const NameAt& name_at) {
  std::size_t bytes = 0;
  for (std::size_t i = 0; i < count; ++i) bytes += 3 * name_at(i).size() + 1;
  const auto keys = std::make_unique_for_overwrite<char[]>(bytes);
  std::vector<SortEntry> entries(count);
  char* next = keys.get();
  for (std::uint32_t i = 0; i < count; ++i) {
    entries[i] = {0, std::exchange(next, write_key(next, name_at(i))), i};
    entries[i].advance();
  }
  sort_entries(entries, name_at);
  std::vector<std::uint32_t> positions(count);
  std::ranges::transform(entries, positions.begin(), &SortEntry::position);
  return positions;
}

std::string UniqueFileNames::next_for(std::string_view text) {
  std::string stem = clipped(text, 200);
  std::ranges::replace_if(
      stem, [](unsigned char c) { return c < ' ' || std::strchr(R"(/\:*?"<>|)", c) != nullptr; }, '_');
  // Windows keeps some names for its devices, with any extension.
  const std::string first = without_case(trimmed(std::string_view(stem).substr(0, stem.find('.'))));
  const bool numbered = first.size() == 4 && std::isdigit(first.back() & 0xFF) != 0;
  const std::set<std::string_view> devices =
      numbered ? std::set<std::string_view>{"com", "lpt"} : std::set<std::string_view>{"", "con", "prn", "aux", "nul"};
  if (devices.contains(std::string_view(first).substr(0, numbered ? 3 : first.size()))) stem.insert(0, "_");
  // Neither it nor macOS tells `Sample` from `sample`.
  std::string name = stem;
  for (int number = 2; !names_.insert(without_case(name)).second; ++number) name = fmt::format("{} ({})", stem, number);
  return name;
}

}  // namespace gridrun

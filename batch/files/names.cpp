#include "batch/files/names.hpp"

#include <algorithm>

#include "core/text/lines.hpp"

namespace gridrun {
namespace {

char lower_letter(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

enum class Character : std::uint8_t { kSign, kDigit, kLetter, kBeyondAscii };

Character class_of(char c) {
  if (is_digit(c)) return Character::kDigit;
  if (lower_letter(c) >= 'a' && lower_letter(c) <= 'z') return Character::kLetter;
  return (c & 0x80) != 0 ? Character::kBeyondAscii : Character::kSign;
}

/// Appends bytes that sort plainly as the name sorts naturally. None is 0.
void append_key(std::string& keys, std::string_view name) {
  for (std::size_t i = 0; i < name.size();) {
    if (!is_digit(name[i])) {
      keys += name[i] == '/' ? '\x01' : static_cast<char>(std::max<unsigned char>(name[i], 2));
      ++i;
      continue;
    }
    while (i < name.size() && name[i] == '0') ++i;
    const std::size_t start = i;
    while (i < name.size() && is_digit(name[i])) ++i;
    // A longer number is a larger one, so the length goes first.
    keys += '0';
    keys += static_cast<char>(std::min<std::size_t>(i - start + 1, 255));
    keys += name.substr(start, i - start);
  }
}

class NaturalSorter {
 public:
  explicit NaturalSorter(std::span<const std::string_view> names) : names_(names), entries_(names.size()) {
    ends_.reserve(names.size() + 1);
    ends_.push_back(0);
    for (std::uint32_t i = 0; i < names.size(); ++i) {
      append_key(keys_, names[i]);
      ends_.push_back(keys_.size());
      entries_[i].position = i;
    }
  }

  std::vector<std::uint32_t> order() {
    sort(entries_, 0);
    std::vector<std::uint32_t> positions(entries_.size());
    std::ranges::transform(entries_, positions.begin(), &Entry::position);
    return positions;
  }

 private:
  struct Entry {
    std::uint64_t digit = 0;
    std::uint32_t position = 0;
  };

  /// Sorts by eight bytes of the keys at a time, as integers, which is several times faster than comparing names.
  void sort(std::span<Entry> entries, std::size_t depth) {
    for (Entry& entry : entries) {
      const std::size_t start = ends_[entry.position] + depth;
      entry.digit = 0;
      for (std::size_t i = start; i < start + 8; ++i) {
        entry.digit = entry.digit << 8 | (i < ends_[entry.position + 1] ? static_cast<unsigned char>(keys_[i]) : 0);
      }
    }
    std::ranges::sort(entries, {}, &Entry::digit);
    for (auto first = entries.begin(); first != entries.end();) {
      const auto last = std::find_if(first, entries.end(), [&](Entry entry) { return entry.digit != first->digit; });
      if (last - first > 1 && (first->digit & 0xFF) != 0) {
        sort({first, last}, depth + 8);
      } else if (last - first > 1) {
        // The keys are equal, as those of 1 and 01 are.
        std::ranges::sort(first, last, {},
                          [&](Entry entry) { return std::pair(names_[entry.position], entry.position); });
      }
      first = last;
    }
  }

  std::span<const std::string_view> names_;
  std::string keys_;
  std::vector<std::size_t> ends_;
  std::vector<Entry> entries_;
};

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
      if (class_of(c) != Character::kSign) {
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

std::vector<std::uint32_t> natural_order(std::span<const std::string_view> names) {
  return NaturalSorter(names).order();
}

}  // namespace gridrun

#pragma once

// Small questions about file names. A name's parts are joined by `/`.

#include <algorithm>
#include <cstdint>
#include <functional>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace gridrun {

/// ASCII letters only.
std::string lower_case(std::string_view text);
bool equals_ignoring_case(std::string_view text, std::string_view lower);

std::string_view last_part(std::string_view name);

/// The end of `name` that has as many parts as `like` has.
std::string_view last_parts(std::string_view name, std::string_view like);

/// Up to the last part, with its closing `/`.
std::string_view folder_of(std::string_view name);

/// With its dot; empty if the last part has none.
std::string_view extension_of(std::string_view name);
std::string_view without_extension(std::string_view name);

/// The same without its closing `/`, and the folder that it is in.
std::string_view unclosed(std::string_view folder);
std::string_view parent_of(std::string_view folder);

/// Whether the name is that of `whole`, or of something in it.
bool is_within(std::string_view name, std::string_view whole);

std::string_view first_part(std::string_view name);
std::string_view after_first_part(std::string_view name);

/// Its words in lower case, and its numbers without leading zeros: `myCase_007` has `my`, `case` and `7`.
std::vector<std::string> tokens_of(std::string_view name);

bool is_number(std::string_view text);

/// `words` are separated by single spaces.
bool is_one_of(std::string_view word, std::string_view words);

/// Whether any of the tokens is one of those words.
bool has_any_of(std::span<const std::string> tokens, std::string_view words);

/// Whether any of those words is somewhere in the text.
bool has_any_part(std::string_view text, std::string_view words);

/// The enumerator, or the index, that has this place in `names`.
template <class Enum>
std::optional<Enum> find_name(std::span<const std::string_view> names, std::string_view name) {
  const auto found = std::ranges::find(names, name);
  return found == names.end() ? std::nullopt : std::optional(static_cast<Enum>(found - names.begin()));
}

using NameAt = std::function<std::string_view(std::size_t)>;

/// The positions of so many names in natural order: `2` before `10`, and a folder's content together. It is stable.
std::vector<std::uint32_t> natural_order(std::size_t count, const NameAt& name_at);

template <class Item, class NameOf>
void sort_naturally(std::vector<Item>& items, NameOf name_of_item) {
  std::vector<Item> sorted;
  sorted.reserve(items.size());
  for (const std::uint32_t position :
       natural_order(items.size(), [&](std::size_t i) -> std::string_view { return name_of_item(items[i]); }))
    sorted.push_back(std::move(items[position]));
  items = std::move(sorted);
}

/// Names for the files of one folder, which any system takes and tells apart.
class UniqueFileNames {
 public:
  /// Without an extension, and as near to `text` as it can be.
  std::string next_for(std::string_view text);

 private:
  std::set<std::string> names_;
};

}  // namespace gridrun

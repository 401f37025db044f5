#include "core/text/natural_order.hpp"

#include <algorithm>
#include <memory>
#include <string>

#include "core/text/names.hpp"

namespace gridrun {
namespace {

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

}  // namespace gridrun

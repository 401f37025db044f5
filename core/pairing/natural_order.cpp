#include "core/pairing/natural_order.hpp"

#include <algorithm>
#include <array>
#include <memory>
#include <numeric>
#include <string>

#include "core/pairing/names.hpp"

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

/// A sample sort. Keys from a few of the names divide the order into ranges. Each slice of the names is dealt into
/// those in parallel, and then each range is sorted in parallel.
class NaturalSorter {
 public:
  NaturalSorter(std::size_t count, const NameAt& name_at)
      : count_(count), name_at_(name_at), slices_(std::clamp<std::size_t>(count / kFewestInSlice, 1, kMostSlices)) {
    constexpr std::size_t kSamplesForEach = 4;
    std::vector<std::string> samples(slices_.size() > 1 ? kSamplesForEach * slices_.size() : 0);
    for (std::size_t i = 0; i < samples.size(); ++i) {
      const std::string_view name = name_at(count * i / samples.size());
      samples[i].resize(3 * name.size() + 1);
      samples[i].resize(write_key(samples[i].data(), name) - 1 - samples[i].data());
    }
    std::ranges::sort(samples);
    for (std::size_t i = kSamplesForEach; i < samples.size(); i += kSamplesForEach) bounds_.push_back(samples[i]);
  }

  std::vector<std::uint32_t> order(const ForEach& for_each) {
    for_each(slices_.size(), [&](std::size_t slice) { deal(slice); });
    std::vector<std::uint32_t> positions(count_);
    for_each(slices_.size(), [&](std::size_t range) { sort(range, positions); });
    return positions;
  }

 private:
  static constexpr std::size_t kFewestInSlice = 1024;
  static constexpr std::size_t kMostSlices = 64;

  struct Slice {
    std::unique_ptr<char[]> keys;
    std::vector<SortEntry> entries;                       // by range
    std::array<std::uint32_t, kMostSlices + 1> starts{};  // of each range
  };

  void deal(std::size_t number) {
    Slice& slice = slices_[number];
    const std::size_t first = count_ * number / slices_.size();
    const std::size_t end = count_ * (number + 1) / slices_.size();
    std::size_t bytes = 0;
    for (std::size_t i = first; i < end; ++i) bytes += 3 * name_at_(i).size() + 1;
    slice.keys = std::make_unique_for_overwrite<char[]>(bytes);
    std::vector<SortEntry> entries;  // with the range for a digit
    entries.reserve(end - first);
    char* next = slice.keys.get();
    for (std::size_t i = first; i < end; ++i) {
      const char* const key = std::exchange(next, write_key(next, name_at_(i)));
      const auto range =
          std::upper_bound(bounds_.begin(), bounds_.end(), std::string_view(key, next - 1)) - bounds_.begin();
      entries.push_back({static_cast<std::uint64_t>(range), key, static_cast<std::uint32_t>(i)});
      ++slice.starts[range + 1];
    }
    std::partial_sum(slice.starts.begin(), slice.starts.end(), slice.starts.begin());
    slice.entries.resize(entries.size());
    for (auto places = slice.starts; const SortEntry& entry : entries)
      slice.entries[places[entry.digit]++] = {0, entry.rest, entry.position};
  }

  void sort(std::size_t range, std::span<std::uint32_t> positions) const {
    std::vector<SortEntry> entries;
    std::size_t before = 0;
    for (const Slice& slice : slices_) {
      entries.insert(entries.end(), slice.entries.begin() + slice.starts[range],
                     slice.entries.begin() + slice.starts[range + 1]);
      before += slice.starts[range];
    }
    for (SortEntry& entry : entries) entry.advance();
    sort_entries(entries, name_at_);
    std::ranges::transform(entries, positions.subspan(before).begin(), &SortEntry::position);
  }

  std::size_t count_;
  const NameAt& name_at_;
  std::vector<Slice> slices_;
  std::vector<std::string> bounds_;  // the first key of each range but the first
};

}  // namespace

std::vector<std::uint32_t> natural_order(std::size_t count, const NameAt& name_at, const ForEach& for_each) {
  return NaturalSorter(count, name_at).order(for_each);
}

}  // namespace gridrun

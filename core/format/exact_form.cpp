#include "core/format/exact_form.hpp"

#include <algorithm>

namespace gridrun {
namespace {

/// `rest` is the file from where it departs, and `wanted` what the exact form has there.
std::string_view describe(std::string_view rest, std::string_view wanted, bool at_line_start) {
  if (rest.empty()) return "no newline after the last line";
  if (rest.starts_with("\xEF\xBB\xBF")) return "a byte-order mark";
  if (rest.starts_with("\xFF\xFE") || rest.starts_with("\xFE\xFF")) return "UTF-16";
  if (rest.front() == '\r') return "a CR at the end of the line";
  if (rest.front() == '\n' && at_line_start) return "an empty line";
  if (wanted.empty()) return "more after the case";
  if (rest.front() == ' ' && wanted.front() == '\n' && rest.size() > 1 && rest[1] >= '0' && rest[1] <= '9') {
    return "several rows on one line";
  }
  if (rest.front() == ' ') return "an extra space";
  if (rest.front() == '\t') return "a tab";
  if (rest.front() == '#' || rest.front() == '/') return "a comment";
  if (rest.front() == '0') return "a leading zero";
  if (wanted.front() == ' ') return "a separator other than a space";
  return "something other than the case's numbers";
}

}  // namespace

std::optional<Diagnostic> first_deviation(std::string_view bytes, std::string_view exact) {
  if (bytes == exact) return std::nullopt;
  const std::string_view same(bytes.begin(), std::ranges::mismatch(bytes, exact).in1);
  const std::string_view found =
      describe(bytes.substr(same.size()), exact.substr(same.size()), same.empty() || same.back() == '\n');
  return Diagnostic{static_cast<int>(std::ranges::count(same, '\n')) + 1, std::string(found)};
}

}  // namespace gridrun

#include "core/games/exact_form.hpp"

#include <algorithm>

namespace gridrun {
namespace {

/// `rest` is the file from where it differs, and `wanted` what the exact form has there. Returns a message key.
std::string_view describe(std::string_view rest, std::string_view wanted, bool at_line_start) {
  if (rest.empty()) return "form.no-last-newline";
  if (rest.starts_with("\xEF\xBB\xBF")) return "form.byte-order-mark";
  if (rest.starts_with("\xFF\xFE") || rest.starts_with("\xFE\xFF")) return "form.utf-16";
  if (rest.front() == '\r') return "form.cr";
  if (rest.front() == '\n' && at_line_start) return "form.empty-line";
  if (wanted.empty()) return "form.more-after";
  if (rest.front() == ' ' && wanted.front() == '\n' && rest.size() > 1 && rest[1] >= '0' && rest[1] <= '9') {
    return "form.rows-on-one-line";
  }
  if (rest.front() == ' ') return "form.extra-space";
  if (rest.front() == '\t') return "form.tab";
  if (rest.front() == '#' || rest.front() == '/') return "form.comment";
  if (rest.front() == '0') return "form.leading-zero";
  if (wanted.front() == ' ') return "form.separator";
  return "form.other";
}

}  // namespace

bool is_exact_form(std::string_view plain_text) {
  if (!plain_text.ends_with('\n') || plain_text.front() < '0') return false;
  // Every byte that is no digit must be a space or LF that follows a digit. Without a branch, this is vectorised.
  unsigned char other = 0;
  for (std::size_t i = 1; i < plain_text.size(); ++i) {
    const char byte = plain_text[i];
    other |= static_cast<unsigned char>((byte == '\t') | (byte == '\r') | ((byte < '0') & (plain_text[i - 1] < '0')));
  }
  return other == 0;
}

std::optional<Diagnostic> first_deviation(std::string_view bytes, std::string_view exact) {
  if (bytes == exact) return std::nullopt;
  const std::string_view same(bytes.begin(), std::ranges::mismatch(bytes, exact).in1);
  const std::string_view found =
      describe(bytes.substr(same.size()), exact.substr(same.size()), same.empty() || same.back() == '\n');
  return Diagnostic{static_cast<int>(std::ranges::count(same, '\n')) + 1, message(found)};
}

}  // namespace gridrun

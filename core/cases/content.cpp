#include "core/cases/content.hpp"

#include <algorithm>

#include "core/cases/case_reader.hpp"
#include "core/cases/claims.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// The first line of several numbers could be a header, and another line of numbers follows it.
bool starts_like_case(std::string_view text) {
  bool has_header = false;
  for (LineCursor cursor(text); !cursor.at_end();) {
    const Line line = cursor.take();
    if (!line.starts_with_number()) continue;
    if (has_header) return true;
    const WordCount count = count_words(line.text);
    if (count.numbers == 1) continue;
    if (!could_be_header(count.words)) return false;
    has_header = true;
  }
  return false;
}

bool has_row_of_numbers(std::string_view text) {
  for (LineCursor cursor(text); !cursor.at_end();) {
    Words words(cursor.take().text);
    if (number_in(words.next()) && number_in(words.next())) return true;
  }
  return false;
}

ContentKind kind_of_text(std::string_view text) {
  if (Case first; CaseReader(text).next(first)) return ContentKind::kCase;
  if (starts_like_case(text)) return ContentKind::kBadCase;
  if (is_answer_text(text)) return has_row_of_numbers(text) ? ContentKind::kAnswerRows : ContentKind::kAnswers;
  if (has_row_of_numbers(text)) return ContentKind::kNumbers;
  return text.find_first_not_of(" \t\r\n") == std::string_view::npos ? ContentKind::kEmpty : ContentKind::kProse;
}

}  // namespace

ContentKind content_kind(std::string_view bytes) {
  const FileText file(bytes);
  if (file.error()) return ContentKind::kNotText;
  const std::string_view text = file.bytes();
  // A long file that starts with so many lines of prose is prose.
  constexpr int kTellingLines = 200;
  constexpr std::size_t kLongFile = std::size_t{16} << 10;
  std::size_t end = 0;
  for (int line = 0; line < kTellingLines && text.size() > kLongFile && end < text.size(); ++line)
    end = std::min(text.find('\n', end), text.size() - 1) + 1;
  if (end > 0 && end < text.size() && kind_of_text(text.substr(0, end)) == ContentKind::kProse)
    return ContentKind::kProse;
  return kind_of_text(text);
}

}  // namespace gridrun

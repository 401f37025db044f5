#include "batch/report/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "batch/report/wording.hpp"
#include "core/text/encoding.hpp"
#include "core/text/unicode.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kMostOfOneKind = 2;

/// The longest start of the text that takes at most so many columns.
std::string_view start_within(std::string_view text, int width) {
  std::size_t size = 0;
  while (size < text.size()) {
    const std::string_view letter =
        text.substr(size, std::max<std::ptrdiff_t>(first_character(text.substr(size)).size, 1));
    width -= display_width(letter);
    if (width < 0) break;
    size += letter.size();
  }
  return text.substr(0, size);
}

/// Names often differ only in their ends.
std::string cut_short(std::string_view text, int width, bool keeps_end) {
  const int whole = display_width(text);
  if (whole <= width) return std::string(text);
  const int end_width = keeps_end ? width / 2 : 0;
  const std::string_view end = keeps_end ? text.substr(start_within(text, whole - end_width + 1).size()) : "";
  return fmt::format("{}…{}", start_within(text, width - 1 - display_width(end)), end);
}

int width_of(const Table& table) {
  int widest = 0;
  const std::string text = table.text();
  for (std::size_t start = 0; start < text.size(); start = text.find('\n', start) + 1)
    widest = std::max(widest, display_width(std::string_view(text).substr(start, text.find('\n', start) - start)));
  return widest;
}

/// Of a message and of all those within it.
std::string keys_of(const Message& said) {
  std::string keys = said.key;
  for (const Message& argument : said.arguments) keys += keys_of(argument);
  return keys;
}

}  // namespace

std::string fitted(std::string_view text, int width) {
  constexpr std::string_view kIndent = "    ";
  std::string lines;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    for (int room = width; start_within(line, room) != line; room = width - static_cast<int>(kIndent.size())) {
      const std::size_t most = start_within(line, room).size();
      const std::size_t space = line.rfind(' ', most);
      const std::size_t end = space != std::string_view::npos && space > most / 2 ? space : most;
      lines.append(line.substr(0, end)).append("\n").append(kIndent);
      line.remove_prefix(std::min(line.find_first_not_of(' ', end), line.size()));
    }
    lines.append(line) += '\n';
  }
  return lines;
}

Table fitted(Table table, int width) {
  constexpr int kNarrowest = 16;
  std::vector<int> widths(table.header.size());
  for (const std::vector<std::string>& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], display_width(row[i]));
  }
  // The first column names the row, and so gives way last.
  for (int excess = width_of(table) - width; excess > 0; --excess) {
    const auto widest = std::max_element(widths.begin() + 1, widths.end());
    int& shrinking = *widest > kNarrowest ? *widest : widths.front();
    shrinking -= shrinking > kNarrowest ? 1 : 0;
  }
  for (std::vector<std::string>& row : table.rows) {
    for (std::size_t i = 0; i < row.size(); ++i) row[i] = cut_short(row[i], widths[i], /*keeps_end=*/i == 0);
  }
  return table;
}

void FoldedNotes::add(const Message& note, Message line) {
  const std::string keys = keys_of(note);
  auto kind = std::ranges::find(kinds_, keys, &Kind::keys);
  if (kind == kinds_.end() || keys.empty()) kind = kinds_.insert(kinds_.end(), {keys});
  if (kind->first_lines.size() < kMostOfOneKind) kind->first_lines.push_back(std::move(line));
  ++kind->count;
}

std::vector<Message> FoldedNotes::lines() const {
  std::vector<Message> all;
  for (const Kind& kind : kinds_) {
    if (kind.count == std::ssize(kind.first_lines)) {
      all.insert(all.end(), kind.first_lines.begin(), kind.first_lines.end());
    } else {
      all.push_back(message("summary.more-like-it", kind.first_lines.front(), kind.count - 1));
    }
  }
  return all;
}

std::string describe_needs(const Results& results, const Messages& messages) {
  std::vector<Message> needs;
  for (const Submitter& one : results.submitters) {
    if (const Message need = need_of(one); !need.empty())
      needs.push_back(list_of({literal(one.who.handle()), need}, ": "));
  }
  for (const NoteRecord& note : results.closing_notes) {
    if (note.lapsed_row) needs.push_back(note.message);
  }
  std::string text = needs.empty() ? "" : fmt::format("\n{} ({})\n", messages("page.needs"), needs.size());
  for (const Message& need : needs) text += "  " + escaped(messages(need)) + '\n';
  return text;
}

}  // namespace gridrun

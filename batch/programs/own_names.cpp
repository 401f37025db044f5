#include "batch/programs/own_names.hpp"

#include <algorithm>

#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kPythonsLine = "\", line ";

/// The number after a file's name; or none.
std::optional<int> line_at(std::string_view rest) {
  if (!rest.starts_with(':') && !rest.starts_with(kPythonsLine)) return std::nullopt;
  rest.remove_prefix(rest.starts_with(':') ? 1 : kPythonsLine.size());
  return number_in(rest.substr(0, rest.find_first_not_of("0123456789")));
}

}  // namespace

std::vector<Mention> mentions_in(std::string_view trace, const Attempt& attempt) {
  std::vector<Mention> found;
  for (const auto& [working_name, own_name] : attempt.names) {
    // Java names a file without its folder.
    const std::string_view name = attempt.main_class.empty() ? working_name : last_part(working_name);
    for (std::size_t at = 0; (at = trace.find(name, at)) != std::string_view::npos; at += name.size()) {
      const std::size_t start = at == 0 ? 0 : trace.find_last_of(" \t\n\"(", at - 1) + 1;
      const std::string_view folder = trace.substr(start, at - start);
      // The library may have a file of the same name.
      const bool is_own =
          folder.empty() || (folder.ends_with('/') && !folder.starts_with("/usr/") && !folder.starts_with("../"));
      const std::optional<int> line = line_at(trace.substr(at + name.size()));
      if (is_own && line) found.push_back({start, at + name.size(), working_name, *line});
    }
  }
  // Of `util.h` and `lib/util.h`, the longer is meant.
  std::ranges::sort(found, {}, [](const Mention& one) { return std::pair(one.end, -std::ssize(one.working_name)); });
  found.erase(std::ranges::unique(found, {}, &Mention::end).begin(), found.end());
  return found;
}

std::string with_own_names(std::string_view trace, const Attempt& attempt) {
  std::string text;
  std::size_t copied = 0;
  for (const Mention& mention : mentions_in(trace, attempt)) {
    if (mention.start < copied) continue;
    text.append(trace.substr(copied, mention.start - copied)).append(last_part(attempt.names.at(mention.working_name)));
    copied = mention.end;
  }
  return text.append(trace.substr(copied));
}

std::optional<SourcePlace> innermost_place(std::string_view trace, const Attempt& attempt) {
  const std::vector<Mention> mentions = mentions_in(trace, attempt);
  if (mentions.empty()) return std::nullopt;
  // Python lists the innermost call last.
  const Mention& innermost =
      trace.substr(mentions.back().end).starts_with(kPythonsLine) ? mentions.back() : mentions.front();
  return SourcePlace{attempt.names.at(innermost.working_name), innermost.line};
}

}  // namespace gridrun

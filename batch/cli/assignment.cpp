#include "batch/cli/assignment.hpp"

#include <algorithm>
#include <filesystem>

#include "batch/intake/settings.hpp"
#include "batch/system/failure.hpp"
#include "core/pairing/names.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

using Kind = Setting::Kind;
using Takes = Parser::Takes;

std::vector<std::string> values_of(const Setting& setting, Takes takes, const std::filesystem::path& folder) {
  if (takes == Takes::kNothing) return {setting.as(Kind::kBoolean, message("config.boolean")).text};
  const bool is_table = setting.kind == Kind::kTable && takes == Takes::kValues;
  const bool is_list = is_table || (setting.kind == Kind::kList && takes >= Takes::kValues);
  std::vector<std::string> values;
  for (const Setting& one : is_list ? std::span(setting.items) : std::span(&setting, 1)) {
    if (one.kind != Kind::kText && one.kind != Kind::kNumber) setting.refuse(message("config.value"));
    const bool is_path = (takes == Takes::kPath || takes == Takes::kPaths) && !one.text.empty();
    values.push_back(is_path ? (folder / one.text).string() : is_table ? one.key + '=' + one.text : one.text);
  }
  return values;
}

/// `verbs` are those that the setting is meant for.
void apply(const Setting& setting, const std::vector<std::string>& verbs, const std::string& path, Parser& parser) {
  const std::string option = "--" + setting.key;
  const auto knows = [&](const std::string& verb) { return parser.takes(verb, option) != Takes::kNoSuchOption; };
  const auto fail = [&](const Message& cause) { throw Failure(at_path(setting.place, cause)); };
  if (is_one_of(setting.key, "assignment help version") || std::ranges::none_of(verbs, knows))
    fail(message("config.no-such-option", clipped(setting.key, 100),
                 verbs.size() == 1 ? verbs.front() : "check, grade, report, handout"));
  if (is_one_of(setting.key, "out weight") && verbs.size() > 1) fail(message("config.needs-table", setting.key));

  const std::string verb = parser.chosen_verb();
  if (std::ranges::count(verbs, verb) == 0 || !knows(verb) || parser.was_given(option)) return;
  const std::vector<std::string> values =
      values_of(setting, parser.takes(verb, option), std::filesystem::path(path).parent_path());
  try {
    if (!values.empty()) parser.supply(option, values);
  } catch (const Failure& failure) {
    fail(failure.cause());
  }
}

}  // namespace

std::vector<Message> apply_assignment(const std::string& path, Parser& parser) {
  const std::vector<std::string> verbs{"check", "grade", "report", "handout"};
  const auto is_verbs_table = [&](const Setting& one) {
    return one.kind == Kind::kTable && std::ranges::count(verbs, one.key) > 0;
  };
  const Setting file = read_settings(path);
  std::vector<Message> warnings;
  // A verb's own table comes first, and so wins.
  for (const Setting& table : file.items) {
    for (const Setting& setting : std::span(table.items).first(is_verbs_table(table) ? table.items.size() : 0)) {
      apply(setting, {table.key}, path, parser);
      // The page would otherwise disagree with the marks in silence.
      if (parser.chosen_verb() == "handout" && table.key == "check" && setting.key != "out" &&
          parser.takes("handout", "--" + setting.key) != Takes::kNoSuchOption)
        warnings.push_back(at_path(setting.place, message("handout.for-check-alone", setting.key)));
    }
  }
  for (const Setting& setting : file.items) {
    if (!is_verbs_table(setting)) apply(setting, verbs, path, parser);
  }
  return warnings;
}

}  // namespace gridrun

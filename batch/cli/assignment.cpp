#include "batch/cli/assignment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>

#include "batch/programs/settings.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using Takes = Parser::Takes;

std::string text_of_setting(const toml::key& key, const toml::node& node) {
  if (node.is_integer()) return fmt::to_string(node.value_or(std::int64_t{}));
  if (node.is_floating_point()) return fmt::to_string(node.value_or(0.0));
  if (!node.is_string()) refuse_setting(key, message("config.value"));
  return node.value_or("");
}

std::vector<std::string> values_of(const toml::key& key, const toml::node& node, Takes takes) {
  if (takes == Takes::kNothing) {
    if (!node.is_boolean()) refuse_setting(key, message("config.boolean"));
    return {node.value_or(false) ? "true" : "false"};
  }
  std::vector<std::string> values;
  if (node.is_table() && takes == Takes::kValues) {
    for (const auto& [name, item] : *node.as_table())
      values.push_back(std::string(name) + '=' + text_of_setting(key, item));
  } else if (node.is_array() && takes >= Takes::kValues) {
    for (const toml::node& item : *node.as_array()) values.push_back(text_of_setting(key, item));
  } else {
    values.push_back(text_of_setting(key, node));
  }
  const std::filesystem::path folder = std::filesystem::path(*key.source().path).parent_path();
  for (std::string& value : values) {
    if ((takes == Takes::kPath || takes == Takes::kPaths) && !value.empty()) value = folder / value;
  }
  return values;
}

/// `verbs` are those that the setting is meant for.
void require_known(const toml::key& key, const std::vector<std::string>& verbs, const Parser& parser) {
  const std::string option = "--" + std::string(key);
  const auto knows = [&](const std::string& verb) { return parser.takes(verb, option) != Takes::kNoSuchOption; };
  if (is_one_of(key, "assignment help version") || std::ranges::none_of(verbs, knows)) {
    const std::string known_by = verbs.size() == 1 ? verbs.front() : "check, grade, report, handout";
    throw Failure(at_key(key, message("config.no-such-option", clipped(key, 100), known_by)));
  }
  if (is_one_of(key, "out weight") && verbs.size() > 1)
    throw Failure(at_key(key, message("config.needs-table", key.str())));
}

void apply_setting(const toml::key& key, const toml::node& node, Parser& parser) {
  const std::string option = "--" + std::string(key);
  const Takes takes = parser.takes(parser.chosen_verb(), option);
  if (takes == Takes::kNoSuchOption || parser.was_given(option)) return;
  const std::vector<std::string> values = values_of(key, node, takes);
  try {
    if (!values.empty()) parser.supply(option, values);
  } catch (const Failure& failure) {
    throw Failure(at_key(key, failure.cause()));
  }
}

}  // namespace

void apply_assignment(const std::string& path, Parser& parser) {
  const std::vector<std::string> verbs{"handout", "check", "grade", "report"};
  const std::string chosen = parser.chosen_verb();
  toml::table file = read_settings(path);
  // A verb's own table comes first, and so wins.
  for (const std::string& verb : verbs) {
    if (!file[verb].is_table()) continue;
    for (const auto& [key, node] : *file[verb].as_table()) {
      require_known(key, {verb}, parser);
      // The page to hand out is a preview of `check`, but its --out is another.
      if (chosen == verb || (chosen == "handout" && verb == "check" && key != "out")) apply_setting(key, node, parser);
    }
    file.erase(verb);
  }
  for (const auto& [key, node] : file) {
    require_known(key, verbs, parser);
    apply_setting(key, node, parser);
  }
}

}  // namespace gridrun

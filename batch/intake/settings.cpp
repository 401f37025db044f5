#include "batch/intake/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

using Kind = Setting::Kind;

Setting setting_of(const toml::node& node, std::string_view key, const std::string& path) {
  Setting setting{fmt::format("{}:{}", path, node.source().begin.line), std::string(key)};
  if (const toml::table* table = node.as_table()) {
    setting.kind = Kind::kTable;
    for (const auto& [name, value] : *table) setting.items.push_back(setting_of(value, name.str(), path));
  } else if (const toml::array* list = node.as_array()) {
    setting.kind = Kind::kList;
    for (const toml::node& item : *list) setting.items.push_back(setting_of(item, key, path));
  } else if (node.is_string()) {
    setting.kind = Kind::kText;
    setting.text = node.value_or(std::string());
  } else if (node.is_boolean()) {
    setting.kind = Kind::kBoolean;
    setting.text = node.value_or(false) ? "true" : "false";
  } else if (node.is_number()) {
    setting.kind = Kind::kNumber;
    setting.text =
        node.is_integer() ? fmt::to_string(node.value_or(std::int64_t{})) : fmt::to_string(node.value_or(0.0));
  }
  return setting;
}

}  // namespace

void Setting::refuse(const Message& expected) const {
  throw Failure(at_path(place, message("config.expected", clipped(key, 100), expected)));
}

const Setting& Setting::as(Kind wanted, const Message& expected) const {
  if (kind != wanted) refuse(expected);
  return *this;
}

Setting parse_settings(std::string_view text, const std::string& path) {
  // Each dot in a key is a table, and tables are followed by recursion.
  constexpr std::ptrdiff_t kMostDots = 4000;
  if (std::ranges::count(text, '.') > kMostDots)
    throw Failure(at_path(path, message("config.too-many-dots", kMostDots)));
  try {
    return setting_of(toml::parse(text), "", path);
  } catch (const toml::parse_error& error) {
    throw Failure(at_line(path, static_cast<int>(error.source().begin.line), literal(error.description())));
  }
}

Setting read_settings(const std::string& path) {
  const std::string bytes = read_required_file(path, std::size_t{1} << 20);
  const FileText text(bytes);
  if (text.error()) throw Failure(at_path(path, text.error()->message));
  return parse_settings(text.utf8(), path);
}

}  // namespace gridrun

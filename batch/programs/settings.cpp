#define TOML_IMPLEMENTATION
#include "batch/programs/settings.hpp"

#include <algorithm>

#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

toml::table read_settings(const std::string& path) {
  const std::string bytes = read_required_file(path, std::size_t{1} << 20);
  const FileText file(bytes);
  if (file.error()) throw Failure(at_path(path, file.error()->message));
  const std::string text = file.utf8();
  // Each dot in a key is a table, and tables are followed by recursion.
  constexpr std::ptrdiff_t kMostDots = 4000;
  if (std::ranges::count(text, '.') > kMostDots)
    throw Failure(at_path(path, message("config.too-many-dots", kMostDots)));
  try {
    return toml::parse(text, path);
  } catch (const toml::parse_error& error) {
    throw Failure(at_line(path, static_cast<int>(error.source().begin.line), literal(error.description())));
  }
}

Message at_key(const toml::key& key, const Message& cause) {
  return at_line(*key.source().path, static_cast<int>(key.source().begin.line), cause);
}

void refuse_setting(const toml::key& key, const Message& expected) {
  throw Failure(at_key(key, message("config.expected", clipped(key.str(), 100), expected)));
}

}  // namespace gridrun

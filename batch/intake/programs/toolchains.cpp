#include "batch/intake/programs/toolchains.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#define TOML_HEADER_ONLY 1
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

#include "batch/files/names.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kBuiltIn = R"toml(
# Without -fpermissive, gcc 14 refuses the undeclared functions and loose pointers that the judges accept.
[languages.c]
extensions = [".c"]
build = ["gcc", "-std=gnu11", "-fpermissive", "-O2", "-pipe", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", "program",
         "{sources}", "-lm"]
run = ["{dir}/program"]
debug_flags = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all"]
package = "gcc"

[languages.cpp]
extensions = [".cpp", ".cc", ".cxx", ".c++"]
build = ["g++", "-std=gnu++17", "-O2", "-pipe", "-w", "-DONLINE_JUDGE", "-DBOJ", "-o", "program", "{sources}"]
run = ["{dir}/program"]
debug_flags = ["-O0", "-g", "-fsanitize=address,undefined", "-fno-sanitize-recover=all", "-D_GLIBCXX_ASSERTIONS"]
package = "g++"

[languages.java]
extensions = [".java"]
build = ["javac", "-J-XX:+UseSerialGC", "-J-XX:-UsePerfData", "-J-XX:TieredStopAtLevel=1", "-J-Xmx1g", "-proc:none",
         "-nowarn", "-XDstringConcat=inline", "-encoding", "UTF-8", "-d", "classes", "{sources}"]
run = ["java", "-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xmx{memory}m", "-Xss{stack}m", "-DONLINE_JUDGE=1", "-DBOJ=1",
       "-cp", "{dir}/classes", "{class}"]
package = "default-jdk-headless"
time_factor = 3
extra_memory_mib = 256

[languages.python]
extensions = [".py"]
build = ["python3", "-I", "-m", "py_compile", "{sources}"]
run = ["python3", "-B", "-s", "{dir}/{main}"]
package = "python3"
time_factor = 10
)toml";

/// One value of a config file, which knows its place.
class Setting {
 public:
  Setting(const std::string& path, std::string_view key, const toml::node& node)
      : path_(path), key_(key), node_(node) {}

  [[noreturn]] void refuse(const Message& expected) const {
    throw Failure(
        at_line(path_, static_cast<int>(node_.source().begin.line), message("config.expected", key_, expected)));
  }

  template <class T>
  [[nodiscard]] T as(const Message& expected) const {
    const std::optional<T> value = node_.value_exact<T>();
    if (!value) refuse(expected);
    return *value;
  }

  [[nodiscard]] double number(double low, double high) const {
    const double value = node_.is_number() ? node_.value_or(-1.0) : -1;
    if (!(value >= low && value <= high)) refuse(message("config.number", fmt::to_string(low), fmt::to_string(high)));
    return value;
  }

  /// Each must start with `opening`.
  [[nodiscard]] std::vector<std::string> words(std::string_view opening = "") const {
    const Message expected = opening.empty() ? message("config.words") : message("config.words-starting", opening);
    if (!node_.is_array()) refuse(expected);
    std::vector<std::string> words;
    for (const toml::node& word : *node_.as_array()) {
      words.push_back(word.value_or(std::string()));
      if (words.back().empty() || !words.back().starts_with(opening)) refuse(expected);
    }
    return words;
  }

  [[nodiscard]] const toml::table& table() const {
    if (!node_.is_table()) refuse(message("config.table"));
    return *node_.as_table();
  }

  void apply_to(Toolchain& toolchain) const {
    if (key_ == "extensions") {
      toolchain.extensions = words(".");
    } else if (key_ == "build" || key_ == "run" || key_ == "debug_flags") {
      (key_ == "build" ? toolchain.build : key_ == "run" ? toolchain.run : toolchain.debug_flags) = words();
    } else if (key_ == "mounts") {
      toolchain.mounts = words("/");
    } else if (key_ == "package") {
      toolchain.package = as<std::string>(message("config.string"));
    } else if (key_ == "time_factor") {
      toolchain.time_factor = number(0.01, 1000);
    } else if (key_ == "extra_memory_mib") {
      toolchain.extra_memory_mib = static_cast<int>(number(0, 65536));
    } else if (key_ == "forks") {
      toolchain.forks = as<bool>(message("config.boolean"));
    } else {
      refuse(message("config.field",
                     "extensions, build, run, debug_flags, mounts, package, time_factor, extra_memory_mib, forks"));
    }
  }

 private:
  const std::string& path_;
  std::string_view key_;
  const toml::node& node_;
};

}  // namespace

Toolchains::Toolchains(const std::string& config_path) {
  apply(kBuiltIn, "built-in");
  if (config_path.empty()) return;
  const std::string bytes = read_required_file(config_path);
  const FileText text(bytes);
  if (text.error()) throw Failure(at_path(config_path, text.error()->message));
  apply(text.utf8(), config_path);
}

const Toolchain* Toolchains::for_file(std::string_view name) const {
  const std::string extension = lower_case(extension_of(name));
  // A language that was added has the first claim on an extension.
  for (const Toolchain& toolchain : std::views::reverse(toolchains_)) {
    if (std::ranges::count(toolchain.extensions, extension, lower_case) > 0) return &toolchain;
  }
  return nullptr;
}

void Toolchains::apply(std::string_view text, const std::string& path) {
  toml::table config;
  try {
    config = toml::parse(text);
  } catch (const toml::parse_error& error) {
    throw Failure(at_line(path, static_cast<int>(error.source().begin.line), literal(error.description())));
  }
  for (const auto& [section, languages] : config) {
    const Setting top(path, section.str(), languages);
    if (section.str() != "languages") top.refuse(message("config.table"));
    for (const auto& [name, settings] : top.table()) {
      const Setting language(path, name.str(), settings);
      const auto known = std::ranges::find(toolchains_, name.str(), &Toolchain::name);
      Toolchain& toolchain = known != toolchains_.end() ? *known : toolchains_.emplace_back();
      toolchain.name = name.str();
      for (const auto& [key, value] : language.table()) Setting(path, key.str(), value).apply_to(toolchain);
      if (toolchain.extensions.empty() || toolchain.run.empty()) language.refuse(message("config.extensions-and-run"));
    }
  }
}

}  // namespace gridrun

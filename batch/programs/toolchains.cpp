#include "batch/programs/toolchains.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "batch/programs/settings.hpp"
#include "core/text/names.hpp"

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

double number_of(const toml::key& key, const toml::node& node, double low, double high) {
  const std::optional<double> value = node.is_number() ? node.value<double>() : std::nullopt;
  if (!(value >= low && value <= high))
    refuse_setting(key, message("config.number", fmt::to_string(low), fmt::to_string(high)));
  return *value;
}

/// Each must start with `opening`.
std::vector<std::string> words_in(const toml::key& key, const toml::node& node, std::string_view opening = "") {
  const Message expected = opening.empty() ? message("config.words") : message("config.words-starting", opening);
  if (!node.is_array()) refuse_setting(key, expected);
  std::vector<std::string> words;
  for (const toml::node& item : *node.as_array()) {
    const std::string& word = words.emplace_back(item.value_or(""));
    if (word.empty() || !word.starts_with(opening)) refuse_setting(key, expected);
  }
  return words;
}

void set_field(const toml::key& key, const toml::node& node, Toolchain& toolchain) {
  if (key == "extensions") {
    toolchain.extensions = words_in(key, node, ".");
  } else if (key == "build" || key == "run" || key == "debug_flags") {
    (key == "build" ? toolchain.build : key == "run" ? toolchain.run : toolchain.debug_flags) = words_in(key, node);
  } else if (key == "mounts") {
    toolchain.mounts = words_in(key, node, "/");
  } else if (key == "package") {
    if (!node.is_string()) refuse_setting(key, message("config.string"));
    toolchain.package = node.value_or("");
  } else if (key == "time_factor") {
    toolchain.time_factor = number_of(key, node, 0.01, 1000);
  } else if (key == "extra_memory_mib") {
    toolchain.extra_memory_mib = static_cast<int>(number_of(key, node, 0, 65536));
  } else if (key == "forks") {
    if (!node.is_boolean()) refuse_setting(key, message("config.boolean"));
    toolchain.forks = node.value_or(false);
  } else {
    refuse_setting(
        key, message("config.field",
                     "extensions, build, run, debug_flags, mounts, package, time_factor, extra_memory_mib, forks"));
  }
}

void apply_config(const toml::table& config, std::vector<Toolchain>& toolchains) {
  for (const auto& [section, languages] : config) {
    if (section != "languages" || !languages.is_table()) refuse_setting(section, message("config.table"));
    for (const auto& [name, fields] : *languages.as_table()) {
      if (!fields.is_table()) refuse_setting(name, message("config.table"));
      const auto known = std::ranges::find(toolchains, name.str(), &Toolchain::name);
      Toolchain& toolchain = known != toolchains.end() ? *known : toolchains.emplace_back();
      toolchain.name = name.str();
      for (const auto& [key, node] : *fields.as_table()) set_field(key, node, toolchain);
      if (toolchain.extensions.empty() || toolchain.run.empty())
        refuse_setting(name, message("config.extensions-and-run"));
    }
  }
}

}  // namespace

Toolchains::Toolchains(const std::string& config_path) {
  apply_config(toml::parse(kBuiltIn), toolchains_);
  if (!config_path.empty()) apply_config(read_settings(config_path), toolchains_);
}

const Toolchain* Toolchains::for_file(std::string_view name) const {
  const std::string extension = lower_case(extension_of(name));
  // A language that was added has the first claim on an extension.
  for (const Toolchain& toolchain : std::views::reverse(toolchains_)) {
    if (std::ranges::count(toolchain.extensions, extension, lower_case) > 0) return &toolchain;
  }
  return nullptr;
}

}  // namespace gridrun

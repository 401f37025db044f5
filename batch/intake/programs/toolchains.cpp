#include "batch/intake/programs/toolchains.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ranges>

#include "core/pairing/names.hpp"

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

using Kind = Setting::Kind;

double number_of(const Setting& setting, double low, double high) {
  const Message expected = message("config.number", fmt::to_string(low), fmt::to_string(high));
  const double value = std::strtod(setting.as(Kind::kNumber, expected).text.c_str(), nullptr);
  if (!(value >= low && value <= high)) setting.refuse(expected);
  return value;
}

/// Each must start with `opening`.
std::vector<std::string> words_in(const Setting& setting, std::string_view opening = "") {
  const Message expected = opening.empty() ? message("config.words") : message("config.words-starting", opening);
  std::vector<std::string> words;
  for (const Setting& word : setting.as(Kind::kList, expected).items) {
    if (word.kind != Kind::kText || word.text.empty() || !word.text.starts_with(opening)) setting.refuse(expected);
    words.push_back(word.text);
  }
  return words;
}

void set_field(const Setting& setting, Toolchain& toolchain) {
  const std::string& key = setting.key;
  if (key == "extensions") {
    toolchain.extensions = words_in(setting, ".");
  } else if (key == "build" || key == "run" || key == "debug_flags") {
    (key == "build" ? toolchain.build : key == "run" ? toolchain.run : toolchain.debug_flags) = words_in(setting);
  } else if (key == "mounts") {
    toolchain.mounts = words_in(setting, "/");
  } else if (key == "package") {
    toolchain.package = setting.as(Kind::kText, message("config.string")).text;
  } else if (key == "time_factor") {
    toolchain.time_factor = number_of(setting, 0.01, 1000);
  } else if (key == "extra_memory_mib") {
    toolchain.extra_memory_mib = static_cast<int>(number_of(setting, 0, 65536));
  } else if (key == "forks") {
    toolchain.forks = setting.as(Kind::kBoolean, message("config.boolean")).text == "true";
  } else {
    setting.refuse(message(
        "config.field", "extensions, build, run, debug_flags, mounts, package, time_factor, extra_memory_mib, forks"));
  }
}

}  // namespace

Toolchains::Toolchains(const std::string& config_path) {
  apply(parse_settings(kBuiltIn, "built-in"));
  if (!config_path.empty()) apply(read_settings(config_path));
}

const Toolchain* Toolchains::for_file(std::string_view name) const {
  const std::string extension = lower_case(extension_of(name));
  // A language that was added has the first claim on an extension.
  for (const Toolchain& toolchain : std::views::reverse(toolchains_)) {
    if (std::ranges::count(toolchain.extensions, extension, lower_case) > 0) return &toolchain;
  }
  return nullptr;
}

void Toolchains::apply(const Setting& config) {
  const Message table = message("config.table");
  for (const Setting& section : config.items) {
    if (section.key != "languages") section.refuse(table);
    for (const Setting& language : section.as(Kind::kTable, table).items) {
      const auto known = std::ranges::find(toolchains_, language.key, &Toolchain::name);
      Toolchain& toolchain = known != toolchains_.end() ? *known : toolchains_.emplace_back();
      toolchain.name = language.key;
      for (const Setting& field : language.as(Kind::kTable, table).items) set_field(field, toolchain);
      if (toolchain.extensions.empty() || toolchain.run.empty()) language.refuse(message("config.extensions-and-run"));
    }
  }
}

}  // namespace gridrun

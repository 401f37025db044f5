#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace gridrun {

/// How one language is built and run. docs/grading.md describes each field.
struct Toolchain {
  std::string name;
  std::vector<std::string> extensions;
  std::vector<std::string> build;
  std::vector<std::string> run;
  std::vector<std::string> debug_flags;
  std::vector<std::string> mounts;
  std::string package;
  double time_factor = 1;
  int extra_memory_mib = 0;
  bool forks = false;
};

class Toolchains {
 public:
  /// The built-in ones, changed and added to by a config file if there is one. Throws Failure.
  explicit Toolchains(const std::string& config_path);

  /// By the file's extension; null if it is no source.
  [[nodiscard]] const Toolchain* for_file(std::string_view name) const;

 private:
  std::vector<Toolchain> toolchains_;
};

}  // namespace gridrun

#pragma once

#include <string>
#include <vector>

#include "batch/programs/sandbox.hpp"

namespace gridrun {

inline constexpr const char* kProgramFolder = "/program";

/// The start of a command line that runs `supervisor` in a sandbox, and the descriptors that it refers to.
struct Bubblewrap {
  Bubblewrap(const SandboxOptions& options, std::string_view supervisor, const Files& program,
             std::int64_t scratch_bytes);

  std::vector<std::string> arguments;
  std::vector<Descriptor> descriptors;
};

}  // namespace gridrun

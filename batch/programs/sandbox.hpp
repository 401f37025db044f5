#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/programs/folder.hpp"
#include "batch/programs/supervisor/protocol.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {

// In the units of supervisor::Request.
inline constexpr std::int64_t kMebibyte = 1 << 20;
inline constexpr std::int64_t kSecond = 1'000'000;

struct SandboxOptions {
  bool enabled = true;
  std::vector<std::string> mounts;  // read-only, besides the system's
  std::vector<std::string> hidden;  // even if they lie within a mount
  /// Paths in the program's folder, each of which leads to the scratch file of the same last part.
  std::vector<std::string> scratch_links;
};

/// One bubblewrap with a supervisor inside, which runs one command any number of times. A start costs ten times as much
/// as a run, which is why there is not one for each test. docs/grading.md says what it protects against.
class Sandbox {
 public:
  struct Result {
    supervisor::Reply reply;
    std::string output;
    std::string errors;  // the start and the end of standard error
    bool read_input = false;
  };

  /// `program` is put in a read-only folder, for which `{dir}` stands in `command`. Throws Failure.
  Sandbox(const SandboxOptions& options, const Files& program, std::vector<std::string> command,
          std::int64_t scratch_bytes);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  ~Sandbox();

  /// Throws Failure if the supervisor has gone.
  Result run(supervisor::Request request, std::string_view input);

  /// For a command that has failed. Throws Failure if that may be because the machine's own disk is full.
  void require_room(const Result& failed) const;

  /// The command's working folder, and the only one that it can write to.
  [[nodiscard]] int scratch() const { return scratch_.get(); }

 private:
  void start(const std::vector<std::string>& arguments, const std::vector<Descriptor>& inherited,
             const std::string& folder);
  void stop();

  std::optional<ScratchFolder> home_;  // only without bubblewrap
  pid_t process_ = -1;
  Descriptor socket_;
  Descriptor scratch_;
};

/// Throws Failure, with the cause and the remedy, unless a sandbox starts and runs a command.
void require_working_sandbox(const SandboxOptions& options);

/// The real path of a program, as it is found inside a sandbox.
std::optional<std::string> find_tool(const std::string& name);

inline constexpr const char* kProgramFolder = "/program";

/// The start of a command line that runs `supervisor` in a sandbox, and the descriptors that it refers to.
struct Bubblewrap {
  Bubblewrap(const SandboxOptions& options, std::string_view supervisor, const Files& program,
             std::int64_t scratch_bytes);

  std::vector<std::string> arguments;
  std::vector<Descriptor> descriptors;
};

/// Commands are lists of words and never meet a shell, so a value stays within its word whatever it holds.
inline void replace_placeholder(std::vector<std::string>& command, std::string_view name, std::string_view value) {
  for (std::string& word : command) {
    for (std::size_t at = word.find(name); at != std::string::npos; at = word.find(name, at + value.size())) {
      word.replace(at, name.size(), value);
    }
  }
}

}  // namespace gridrun

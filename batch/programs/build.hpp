#pragma once

// From an attempt's sources to the files that are run.

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>
#include <string_view>
#include <vector>

#include "batch/programs/attempt.hpp"
#include "batch/programs/folder.hpp"
#include "batch/programs/sandbox.hpp"
#include "batch/run/context.hpp"

namespace gridrun {

/// What might let a C++ program build that did not.
enum class Remedy : std::uint8_t { kNone, kHeaders, kCpp20, kEither };

/// By the compiler's first error. One that it does not know may be cured by either.
Remedy remedy_for(std::string_view compiler_output);

// Most of a C++ build is its first standard header, and a class has few different ones.

/// The header that the source includes first, if it is one that is worth precompiling; otherwise empty.
std::string costly_first_header(std::string_view source);

/// Any number of threads may use it.
class PrecompiledHeaders {
 public:
  /// What `precompile` gave for this header and build command. That costs as much as three builds, so it is called
  /// only at the third request. Until it has returned, this gives null and nobody waits.
  const Files* find(const std::vector<std::string>& command, const std::string& header,
                    const std::function<Files()>& precompile);

 private:
  struct Entry {
    int requests = 0;
    std::optional<Files> files;
  };

  std::mutex lock_;
  std::map<std::pair<std::vector<std::string>, std::string>, Entry> entries_;
};

/// How programs are built and run, for `grade` and `hunt` alike.
struct JudgeOptions {
  /// Those that were given, and the `usual` ones for the rest.
  [[nodiscard]] Limits limits(const Limits& usual = {}) const {
    return {seconds.value_or(usual.seconds), memory_mib.value_or(usual.memory_mib),
            output_mib.value_or(usual.output_mib), seconds || usual.has_time_factors};
  }

  std::optional<double> seconds;
  std::optional<int> memory_mib;
  std::optional<int> output_mib;
  std::string config;
  bool no_sandbox = false;
  std::string cache;
};

/// What all the programs of one command share.
struct JudgeContext {
  SandboxOptions sandbox;
  Limits limits;
  int threads_per_processor = 1;
  Judge rules{};
  std::string cache;  // a folder, or empty
  /// Held shared by every run, and alone by one that is repeated because the others may have slowed it.
  mutable std::shared_mutex processors;
  mutable std::mutex queue;  // keeps new runs from starving that one
  mutable PrecompiledHeaders headers;

  [[nodiscard]] std::shared_lock<std::shared_mutex> share_processors() const {
    const std::scoped_lock in_turn(queue);
    return std::shared_lock(processors);
  }
};

/// No program will see the `hidden` paths. Throws Failure if the sandbox cannot start.
std::unique_ptr<JudgeContext> open_judge(const JudgeOptions& options, const Limits& limits,
                                         std::vector<std::string> hidden, const Context& context);

// Limits that gridrun was started with, as by `ulimit`, and that it cannot raise for a program.

/// The first that could be why a build or a run has this verdict; or empty.
Message inherited_limit_behind(Verdict verdict, const Limits& limits);

// From an attempt's sources to the files that are run.

struct Build {
  Verdict verdict = Verdict::kAc;  // or CE or JE
  Message compiler_output;
  std::vector<Message> notes;
  Message doubt;
  Files files;  // the sources, and all that the compiler left beside them
  bool may_be_machine_fault = false;
};

/// Throws Failure for what is no fault of the program's.
Build build_program(const Attempt& attempt, const JudgeContext& judge);

/// One of the toolchain's commands, with its tool found and its placeholders filled. Throws Failure.
std::vector<std::string> command_for(const Attempt& attempt, std::vector<std::string> words, const Limits& limits);

}  // namespace gridrun

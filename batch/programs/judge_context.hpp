#pragma once

#include <memory>
#include <mutex>
#include <shared_mutex>
#include <string>
#include <vector>

#include "batch/programs/precompiled_headers.hpp"
#include "batch/programs/sandbox.hpp"
#include "batch/run/context.hpp"

namespace gridrun {

/// How programs are built and run, for `grade` and `hunt` alike.
struct JudgeOptions {
  Limits limits;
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
std::unique_ptr<JudgeContext> open_judge(const JudgeOptions& options, std::vector<std::string> hidden,
                                         const Context& context);

}  // namespace gridrun

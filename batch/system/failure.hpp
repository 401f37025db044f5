#pragma once

// The ways in which a command ends before it is done.

#include <cerrno>
#include <stdexcept>
#include <string_view>

#include "core/text/message.hpp"

namespace gridrun {

/// The job cannot be done: exit status 2. A bad input is never one of these. `what()` is the cause in English.
class Failure : public std::runtime_error {
 public:
  explicit Failure(Message cause) : std::runtime_error(render(cause)), cause_(std::move(cause)) {}
  explicit Failure(std::string_view key, const auto&... arguments) : Failure(message(key, arguments...)) {}

  [[nodiscard]] const Message& cause() const { return cause_; }

 private:
  Message cause_;
};

/// The reader of standard output has closed it. That ends the run without a message.
class ClosedPipe : public std::exception {};

Message describe_errno(int code = errno);

/// Turns a closed pipe and a file-size limit into errors of `write`, and lets SignalBlock hold back Ctrl-C.
void install_signal_handlers();

/// Ends the process as the signal would have.
[[noreturn]] void die_of(int signal);

/// While one of these lives, on any thread, a signal to stop waits for it.
class SignalBlock {
 public:
  SignalBlock();
  SignalBlock(const SignalBlock&) = delete;
  SignalBlock& operator=(const SignalBlock&) = delete;
  ~SignalBlock();
};

}  // namespace gridrun

#pragma once

#include <cerrno>
#include <stdexcept>
#include <string_view>

#include "core/text/diagnostic.hpp"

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

}  // namespace gridrun

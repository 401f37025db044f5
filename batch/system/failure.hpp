#pragma once

#include <cerrno>
#include <stdexcept>
#include <string>
#include <system_error>

namespace gridrun {

/// The job cannot be done: exit status 2. A bad input is never one of these.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// The reader of standard output has gone, which is no one's fault.
class ClosedPipe : public std::exception {};

inline std::string describe_errno(int code = errno) { return std::generic_category().message(code); }

}  // namespace gridrun

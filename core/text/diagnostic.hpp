#pragma once

#include "core/text/message.hpp"

namespace gridrun {

/// Something wrong or doubtful in a file. A bad input is a value, so that it never stops the other files.
struct Diagnostic {
  int line = 0;  // 0 for the file as a whole
  Message message;

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

}  // namespace gridrun

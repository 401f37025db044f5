#pragma once

#include "core/text/message.hpp"

namespace gridrun {

/// Something wrong or doubtful in a file. A bad input is a value, so that it never stops the other files.
struct Diagnostic {
  int line = 0;  // 0 for the file as a whole
  Message message;
  bool doubts_mark = false;  // a warning that a case or a claim may have been misread

  friend bool operator==(const Diagnostic&, const Diagnostic&) = default;
};

}  // namespace gridrun

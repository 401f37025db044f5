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

/// "line LINE: MESSAGE", where it has a line.
Message with_line(const Diagnostic& said);

/// "PATH: CAUSE", for a path in any encoding.
Message at_path(std::string_view path, const Message& cause);

/// "PATH:LINE: CAUSE".
Message at_line(std::string_view path, int line, const Message& cause);

}  // namespace gridrun

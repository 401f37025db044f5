#pragma once

#include "batch/cli/verbs/check.hpp"
#include "batch/report/messages.hpp"

namespace gridrun {

struct HandoutOptions {
  std::string out;
  CheckOptions check;  // by which the work will be marked
  bool practice = false;
  Messages messages{Language::kEnglish};
};

/// Writes the page on which students check their own inputs.
ExitStatus run_command(const HandoutOptions& options, const Course& course, const Context& context);

}  // namespace gridrun

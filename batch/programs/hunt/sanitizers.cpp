#include "batch/programs/hunt/sanitizers.hpp"

#include <algorithm>

#include "batch/programs/hunt/instrumented.hpp"
#include "batch/programs/verdict.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// The lines of a sanitizer's report that say what happened, and where in the program's own files.
std::string own_lines(std::string_view report, const Attempt& attempt) {
  std::string kept;
  for (std::size_t start = 0; start < report.size();) {
    std::string_view line = report.substr(start, report.find('\n', start) - start);
    start += line.size() + 1;
    if (line.starts_with("SUMMARY") || (line.empty() && kept.find("    #") != std::string::npos)) break;
    const bool says_what = line.find("ERROR: ") != std::string::npos || line.find("Assertion") != std::string::npos ||
                           line.find("what():") != std::string::npos;
    if (line.find("ERROR: ") != std::string::npos)
      line = line.substr(0, line.find(" on ")).substr(line.find("ERROR: "));
    for (const auto& [name, text] : attempt.files) {
      const std::size_t at = line.find(name + ':');
      if (at == std::string_view::npos) continue;
      const std::string_view after = line.substr(at + name.size() + 1);
      const std::string_view code = line_of(text, number_in(after.substr(0, after.find(':'))).value_or(0));
      kept += std::string(line.starts_with("    #") ? "    # " : "") + std::string(line.substr(at)) + "\n        " +
              std::string(trimmed(code)) + '\n';
    }
    if (says_what) kept += std::string(line) + '\n';
  }
  return first_lines(kept, 12);
}

}  // namespace

std::string trace_of(const Trial& failing, const Attempt& attempt, const JudgeContext& judge) {
  const std::string& errors = failing.result.errors;
  Toolchain tools = *attempt.toolchain;
  if (tools.debug_flags.empty()) return attempt.main_class.empty() ? last_lines(errors, 15) : first_lines(errors, 15);
  // A program that loops would only do so ten times as long.
  tools.time_factor /= failing.result.verdict == Verdict::kTle ? 10 : 1;
  tools.build.insert(tools.build.end(), tools.debug_flags.begin(), tools.debug_flags.end());
  const InstrumentedProgram checked(attempt, std::move(tools), judge);
  const std::string report =
      checked->verdict() == Verdict::kAc ? own_lines(checked->try_on(failing.setup, {}).errors, attempt) : "";
  return report.empty() ? last_lines(errors, 15) : report;
}

}  // namespace gridrun

#include "batch/judge/crash.hpp"

#include <algorithm>

#include "batch/judge/verdict.hpp"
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
      LineCursor source(text);
      for (int number = number_in(after.substr(0, after.find(':'))).value_or(0); number > 1; --number) source.take();
      const std::string_view code = source.rest().substr(0, source.rest().find_first_of("\r\n"));
      kept += std::string(line.starts_with("    #") ? "    # " : "") + std::string(line.substr(at)) + "\n        " +
              std::string(code.substr(std::min(code.find_first_not_of(" \t"), code.size()))) + '\n';
    }
    if (says_what) kept += std::string(line) + '\n';
  }
  return first_lines(kept, 12);
}

}  // namespace

std::string diagnose_crash(const Attempt& attempt, const JudgeContext& judge, const AnySetup& input,
                           const std::string& errors) {
  if (attempt.toolchain->debug_flags.empty())
    return attempt.main_class.empty() ? last_lines(errors, 15) : first_lines(errors, 15);
  // The sanitizers need more of everything.
  const JudgeContext generous{judge.sandbox,
                              {10 * judge.limits.seconds, std::max(judge.limits.memory_mib, 1024)},
                              judge.threads_per_processor,
                              judge.rules};
  Program checked(attempt, generous, Program::Build::kWithSanitizers);
  const std::string report =
      checked.verdict() == Verdict::kAc ? own_lines(checked.try_on(input, {}).errors, attempt) : "";
  return report.empty() ? last_lines(errors, 15) : report;
}

}  // namespace gridrun

#include "batch/programs/verdict.hpp"

#include <sys/wait.h>

#include <algorithm>
#include <array>
#include <csignal>
#include <cstring>

#include "batch/programs/sandbox.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kLongestShownOutput = 1000;
constexpr std::size_t kLongestShownMessage = 4000;

/// The text without the answer's words at its start; none if it does not start with them.
std::optional<std::string_view> after_words(std::string_view got, std::string_view answer) {
  const auto take_word = [](std::string_view& text) {
    text = trimmed(text);
    const std::string_view word = text.substr(0, text.find_first_of(kSpace));
    text.remove_prefix(word.size());
    return word;
  };
  while (!trimmed(answer).empty()) {
    if (take_word(got) != take_word(answer)) return std::nullopt;
  }
  return trimmed(got);
}

/// Notes what keeps a right answer in a wrong output from being accepted.
void find_output_fault(std::string_view output, std::string_view answer, RunResult& run) {
  const auto note = [&](OutputFault fault, const char* key) {
    run.output_fault = fault;
    run.notes.push_back(message(key));
  };
  const auto reversed = [](std::string_view text) { return std::string(text.rbegin(), text.rend()); };
  if (output.size() < kLongestShownOutput && same_words(with_invisible_blank(output), answer)) {
    note(OutputFault::kInvisibleCharacters,
         output.starts_with("\xEF\xBB\xBF") ? "grade.byte-order-mark" : "grade.invisible-output");
  } else if (same_words(output.substr(output.rfind('\n') + 1), answer)) {
    note(OutputFault::kExtraOutput, "grade.last-line-right");
  } else if (after_words(reversed(output), reversed(answer)) || after_words(output, answer)) {
    note(OutputFault::kExtraOutput, "grade.extra-output");
  }
}

bool ran_out_of_memory(std::string_view errors) {
  return std::ranges::any_of(std::array{"std::bad_alloc", "java.lang.OutOfMemoryError", "\nMemoryError"},
                             [&](const char* sign) { return errors.find(sign) != std::string_view::npos; });
}

/// The rest of the line after the first `opening`; empty if there is none.
std::string_view line_after(std::string_view text, std::string_view opening) {
  const std::size_t at = text.find(opening);
  text = at == std::string_view::npos ? "" : text.substr(at + opening.size());
  return text.substr(0, text.find('\n'));
}

/// From the trace that Python, Java or the C++ library printed; empty if there is none.
Message describe_exception(std::string_view errors, bool type_alone) {
  std::string_view what = line_after(errors, "terminate called after throwing an instance of ");
  std::string_view line;
  if (const std::size_t traceback = errors.rfind("Traceback (most recent call last)"); traceback < errors.size()) {
    // The frames are indented. The exception comes next, and its message may run over any number of lines.
    LineCursor cursor(errors.substr(traceback));
    cursor.take();
    for (what = {}; !cursor.at_end() && what.empty();) {
      const std::string_view text = cursor.take().whole();
      if (!text.starts_with(' ')) what = text;
      if (text.starts_with("  File ") && text.find(std::string(kProgramFolder) + '/') < text.size())
        line = line_after(text, ", line ");
    }
  } else if (const std::string_view thread = line_after(errors, "Exception in thread "); !thread.empty()) {
    what = line_after(thread, "\" ");
    // The library's own frames name their module, before a `/`.
    for (LineCursor cursor(errors); !cursor.at_end() && line.empty();) {
      const std::string_view frame = cursor.take().whole();
      if (frame.starts_with("\tat ") && frame.find('/') == std::string_view::npos) line = line_after(frame, ".java:");
    }
  }
  line = line.substr(0, line.find_first_not_of("0123456789"));
  if (what.empty()) return {};
  if (type_alone) what = what.substr(0, std::min(what.find(": "), what.find(' ')));
  return line.empty() ? message("grade.exception", excerpt(what, 200))
                      : message("grade.exception-at", excerpt(what, 200), line);
}

Message describe_ending(const supervisor::Reply& reply) {
  if (reply.stop == supervisor::Stop::kTasks) return message("grade.too-many-tasks");
  if (WIFEXITED(reply.status)) return message("grade.exit-status", WEXITSTATUS(reply.status));
  return message("grade.signal", WTERMSIG(reply.status), strsignal(WTERMSIG(reply.status)));
}

Verdict verdict_of(const Sandbox::Result& result, const supervisor::Request& limits, RunResult& run) {
  using supervisor::Stop;
  const supervisor::Reply& reply = result.reply;
  if (reply.stop == Stop::kOutput || std::ssize(result.output) > limits.file_bytes) return Verdict::kOle;
  if (reply.memory_kib > limits.memory_kib) return Verdict::kMle;
  if (reply.stop == Stop::kAsleep) run.notes.push_back(message("grade.slept"));
  if (reply.cpu_us > limits.cpu_us || reply.stop == Stop::kAsleep || reply.stop == Stop::kWall) return Verdict::kTle;
  if (reply.status != 0) {
    if (ran_out_of_memory(result.errors)) return Verdict::kMle;
    run.exception = describe_exception(result.errors, /*type_alone=*/false);
    run.exception_type = describe_exception(result.errors, /*type_alone=*/true);
    run.notes.push_back(run.exception.empty() ? describe_ending(reply) : run.exception);

    run.errors = result.errors;
    return Verdict::kRe;
  }
  return Verdict::kAc;
}

}  // namespace

bool may_be_machine_fault(const Sandbox::Result& failed, const supervisor::Request& limits) {
  using supervisor::Stop;
  const supervisor::Reply& reply = failed.reply;
  if (reply.stop == Stop::kWall || reply.stop == Stop::kAsleep) return true;
  if (reply.stop != Stop::kNone || reply.memory_kib > limits.memory_kib) return false;
  if (reply.cpu_us > limits.cpu_us) return true;

  constexpr std::array kOwnSignals{SIGSEGV, SIGABRT, SIGFPE, SIGILL, SIGTRAP, SIGXFSZ};
  if (WIFSIGNALED(reply.status) && std::ranges::count(kOwnSignals, WTERMSIG(reply.status)) == 0) return true;
  constexpr std::array kSigns{"No such file or directory",
                              "No module named",
                              "ImportError",
                              "Permission denied",
                              "Input/output error",
                              "No space left",
                              "Too many open files",
                              "Resource temporarily unavailable",
                              "Cannot allocate memory",
                              "out of memory",
                              "insufficient memory",
                              "std::bad_alloc",
                              "\nMemoryError",
                              "native thread",
                              "start new thread",
                              "Killed",
                              "Terminated",
                              "internal compiler error"};
  return std::ranges::any_of(kSigns, [&](const char* sign) {
    return failed.errors.find(sign) != std::string::npos || failed.output.find(sign) != std::string::npos;
  });
}

bool same_words(std::string_view got, std::string_view answer) { return after_words(got, answer) == ""; }

void explain_output(std::string_view output, std::string_view answer, RunResult& run) {
  output = trimmed(output);
  if (run.verdict == Verdict::kRe && same_words(output, answer)) run.notes.push_back(message("grade.printed-right"));
  if (run.verdict != Verdict::kWa) return;
  if (same_words(output, answer)) return run.notes.push_back(message("grade.other-spacing"));
  if (output.empty()) run.notes.push_back(message("grade.printed-nothing"));
  find_output_fault(output, answer, run);
}

RunResult judge_run(const Sandbox::Result& result, const supervisor::Request& limits, const Test::OutputJudge& judge) {
  RunResult run{.cpu_ms = result.reply.cpu_us / 1000, .memory_kib = result.reply.memory_kib};
  run.verdict = verdict_of(result, limits, run);
  judge(result.output, run);
  if (run.verdict == Verdict::kAc) return run;
  run.may_be_machine_fault =
      run.verdict != Verdict::kWa && run.verdict != Verdict::kJe && may_be_machine_fault(result, limits);
  run.got = with_invisible_named(excerpt(trimmed(result.output), kLongestShownOutput));
  return run;
}

std::string first_lines(std::string_view text, int count) {
  text = trimmed(text);
  const auto* const end = std::ranges::find_if(text, [&](char c) { return c == '\n' && --count == 0; });
  return excerpt({text.begin(), end}, kLongestShownMessage);
}

std::string last_lines(std::string_view text, int count) {
  text = trimmed(text);
  const auto start = std::find_if(text.rbegin(), text.rend(), [&](char c) { return c == '\n' && --count == 0; });
  return excerpt({start.base(), text.end()}, kLongestShownMessage);
}

}  // namespace gridrun

#include "batch/cli/command.hpp"

#include <unistd.h>

#include <chrono>
#include <csignal>

#include "batch/system/descriptor.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/processors.hpp"
#include "core/sim/isa.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

ExitStatus run_with_report(const PrintText& asked, const Command& /*command*/) {
  Console console(/*show_progress=*/false);
  console.print(asked.text);
  console.flush();
  return ExitStatus::kSuccess;
}

ExitStatus run_with_report(const auto& options, const Command& command) {
  const auto start = std::chrono::steady_clock::now();
  Console console(/*show_progress=*/!command.report.quiet);
  for (const Message& warning : command.warnings) {
    if (!command.report.quiet) console.print_error(escaped(command.report.messages()("summary.warning", warning)));
  }
  Occupancy occupancy;
  const Workers workers(command.threads > 0 ? command.threads : usable_processors(),
                        command.stats ? &occupancy : nullptr);
  const Course course(command.course);
  Report report(command.report, console);
  Stats stats;
  const VerbContext context{{workers, report, console.progress(), command.rules, command.engine, command.game,
                             command.shard, command.stats ? &stats : nullptr},
                            course,
                            report,
                            command.problem,
                            command.judge};

  ExitStatus status = ExitStatus::kNotDone;
  try {
    status = run_verb(options, context);
  } catch (const Failure&) {
    console.flush();  // what was done before the failure still counts
    throw;
  }

  if (command.stats) {
    console.print_error(describe_stats(stats, std::chrono::steady_clock::now() - start, occupancy.shared_time(),
                                       workers.threads(), command.engine.isa.value_or(best_isa())));
  }
  return status;
}

}  // namespace

ExitStatus execute(const Command& command) {
  install_signal_handlers();
  try {
    return std::visit([&](const auto& options) { return run_with_report(options, command); }, command.verb);
  } catch (const ClosedPipe&) {
    die_of(SIGPIPE);
  } catch (const Failure& failure) {
    return print_failure(failure.cause(), command.report.messages().language());
  } catch (const std::bad_alloc&) {
    return print_failure(message("usage.no-memory"), command.report.messages().language());
  } catch (const std::exception& error) {
    return print_failure(literal(error.what()), Language::kEnglish);
  }
}

ExitStatus print_failure(const Message& cause, Language language) {
  write_all(STDERR_FILENO, "gridrun: " + escaped(render(cause, language)) + '\n');
  return ExitStatus::kNotDone;
}

}  // namespace gridrun

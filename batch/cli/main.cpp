#include <unistd.h>

#include <chrono>
#include <csignal>

#include "batch/cli/command_line.hpp"
#include "batch/report/escape.hpp"
#include "batch/report/stats_report.hpp"
#include "batch/system/descriptor.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/processors.hpp"
#include "batch/system/signals.hpp"

namespace gridrun {
namespace {

ExitStatus carry_out(const Command& command) {
  const auto start = std::chrono::steady_clock::now();
  Console console(/*show_progress=*/!command.report.quiet);
  const Workers workers(command.threads > 0 ? command.threads : usable_processors());
  const std::unique_ptr<RecordSink> report = make_report(command.report, console);
  Stats stats;
  const Context context{workers,
                        *report,
                        console.progress(),
                        command.play,
                        command.game,
                        command.shard,
                        command.stats ? &stats : nullptr};

  ExitStatus status = ExitStatus::kNotDone;
  try {
    status = std::visit([&](const auto& options) { return run_command(options, context); }, command.job);
  } catch (const Failure&) {
    console.flush();  // what was done before the failure still counts
    throw;
  }
  if (command.stats) {
    console.print_error(
        describe_stats(stats, std::chrono::steady_clock::now() - start, workers.threads(), command.play.isa));
  }
  return status;
}

ExitStatus carry_out(const std::string& help) {
  Console console(/*show_progress=*/false);
  console.print(help);
  console.flush();
  return ExitStatus::kSuccess;
}

}  // namespace
}  // namespace gridrun

int main(int argc, char** argv) {
  using namespace gridrun;
  install_signal_handlers();
  try {
    return static_cast<int>(
        std::visit([](const auto& asked) { return carry_out(asked); }, parse_command_line(argc, argv)));
  } catch (const ClosedPipe&) {
    die_of(SIGPIPE);
  } catch (const std::exception& error) {
    write_all(STDERR_FILENO, "gridrun: " + escaped(error.what()) + '\n');
    return static_cast<int>(ExitStatus::kNotDone);
  }
}

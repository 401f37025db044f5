#include "batch/system/console.hpp"

#include <fmt/format.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <condition_variable>
#include <cstdlib>
#include <utility>

#include "batch/system/descriptor.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

using namespace std::chrono_literals;

constexpr std::size_t kWriteSize = std::size_t{32} << 10;

std::string_view environment(const char* name) {
  const char* const value = std::getenv(name);
  return value != nullptr ? value : "";
}

bool is_capable_terminal(int descriptor) { return isatty(descriptor) == 1 && environment("TERM") != "dumb"; }

}  // namespace

Console::Console(bool show_progress)
    : output_is_terminal_(isatty(STDOUT_FILENO) == 1),
      errors_go_to_terminal_(isatty(STDERR_FILENO) == 1),
      colour_(is_capable_terminal(STDOUT_FILENO) && environment("NO_COLOR").empty()) {
  if (show_progress && is_capable_terminal(STDERR_FILENO)) {
    progress_thread_ = std::jthread([this](const std::stop_token& stop) { draw_progress(stop); });
  }
}

void Console::print(std::string_view text) {
  held_ += text;
  if (held_.size() >= kWriteSize || output_is_terminal_) flush();
}

void Console::flush() {
  std::unique_lock lock(terminal_, std::defer_lock);
  if (output_is_terminal_) {
    lock.lock();
    erase_progress();
  }
  const bool written = write_all(STDOUT_FILENO, held_);
  held_.clear();
  if (!written && errno == EPIPE) throw ClosedPipe();
  if (!written) throw Failure("file.stdout-unwritable", describe_errno());
}

void Console::print_error(std::string_view line) {
  const std::scoped_lock lock(terminal_);
  erase_progress();
  write_all(STDERR_FILENO, std::string(line) + '\n');
}

std::string Console::coloured(std::string_view text, Colour colour) const {
  constexpr std::array kCodes{0, 31, 32, 33, 2};
  if (!colour_ || colour == Colour::kNone) return std::string(text);
  return fmt::format("\x1B[{}m{}\x1B[0m", kCodes[static_cast<int>(colour)], text);
}

std::optional<int> Console::output_width() const {
  constexpr int kUsual = 80;
  constexpr int kLeast = 40;
  if (!output_is_terminal_) return std::nullopt;
  winsize size{};
  return ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0 || size.ws_col == 0 ? kUsual : std::max<int>(size.ws_col, kLeast);
}

void Console::stop_progress() { progress_thread_ = {}; }

void Console::draw_progress(const std::stop_token& stop) {
  constexpr std::int64_t kWidth = 30;
  std::unique_lock lock(terminal_);
  std::condition_variable_any timer;
  for (auto wait = 500ms; !timer.wait_for(lock, stop, wait, [&] { return stop.stop_requested(); }); wait = 100ms) {
    const std::int64_t total = progress_.total;
    const std::int64_t done = std::min<std::int64_t>(progress_.done, total);
    if (total == 0) continue;
    const std::int64_t filled = kWidth * done / total;
    write_all(STDERR_FILENO,
              fmt::format("\r[{:#<{}}{:<{}}] {}/{}\x1B[K", "", filled, "", kWidth - filled, done, total));
    bar_shown_ = true;
  }
  erase_progress();
}

void Console::erase_progress() {
  if (std::exchange(bar_shown_, false)) write_all(STDERR_FILENO, "\r\x1B[K");
}

}  // namespace gridrun

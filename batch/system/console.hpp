#pragma once

#include <atomic>
#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <thread>

namespace gridrun {

/// Moved on by a job, and watched by the console.
struct Progress {
  std::atomic<std::int64_t> done = 0;
  std::atomic<std::int64_t> total = 0;
};

enum class Colour { kNone, kRed, kGreen, kYellow, kDim };

/// Standard output and standard error, and the progress bar that must keep out of their way.
/// One thread at a time may print.
class Console {
 public:
  explicit Console(bool show_progress);

  /// Results are held back until there are enough to write, and are only ever written in the pieces given here.
  /// Throws Failure or ClosedPipe.
  void print(std::string_view text);
  void flush();

  void print_error(std::string_view line);

  /// `text` in a colour, if standard output is a terminal that wants it.
  [[nodiscard]] std::string coloured(std::string_view text, Colour colour) const;

  /// In columns, if standard output is a terminal.
  [[nodiscard]] std::optional<int> output_width() const;
  [[nodiscard]] bool errors_go_to_terminal() const { return errors_go_to_terminal_; }

  Progress& progress() { return progress_; }
  void stop_progress();

 private:
  void draw_progress(const std::stop_token& stop);
  void erase_progress();

  bool output_is_terminal_;
  bool errors_go_to_terminal_;
  bool colour_;
  std::string held_;
  Progress progress_;
  std::mutex terminal_;
  bool bar_shown_ = false;
  std::jthread progress_thread_;  // last, so that it stops before the rest is destroyed
};

}  // namespace gridrun

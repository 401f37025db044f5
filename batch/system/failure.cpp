#include "batch/system/failure.hpp"

#include <unistd.h>

#include <atomic>
#include <csignal>
#include <system_error>

namespace gridrun {
namespace {

// Each side writes its own variable and then reads the other's, so at least one of them sees both.
std::atomic<int> holders = 0;
std::atomic<int> pending_signal = 0;

void on_stop_signal(int signal) {
  pending_signal = signal;
  if (holders == 0) die_of(signal);
}

void release() {
  if (--holders == 0 && pending_signal != 0) die_of(pending_signal);
}

}  // namespace

Message describe_errno(int code) {
  // Those that a user's files can cause. The C library's own translations need a locale that few machines have.
  switch (code) {
    case ENOENT: return message("errno.no-such-file");
    case EACCES: return message("errno.permission");
    case EISDIR: return message("errno.is-a-folder");
    case ENOTDIR: return message("errno.not-a-folder");
    case ELOOP: return message("errno.link-loop");
    case ENOSPC: return message("errno.no-space");
    default: return literal(std::generic_category().message(code));
  }
}

void install_signal_handlers() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // nohup, and a shell's background jobs, ask for a signal to be ignored.
    if (std::signal(signal, on_stop_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void die_of(int signal) {
  std::signal(signal, SIG_DFL);
  sigset_t only{};
  sigemptyset(&only);
  sigaddset(&only, signal);
  pthread_sigmask(SIG_UNBLOCK, &only, nullptr);
  std::raise(signal);
  _exit(128 + signal);
}

SignalBlock::SignalBlock() {
  ++holders;
  if (pending_signal == 0) return;
  // Start nothing new: the last holder is about to end the process.
  release();
  while (true) pause();
}

SignalBlock::~SignalBlock() { release(); }

}  // namespace gridrun

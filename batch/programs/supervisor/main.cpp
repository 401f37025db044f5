// The supervisor: process 1 of a sandbox. It runs one command again and again, and measures it from outside.
//
//   supervisor FOLDER COMMAND...    FOLDER is removed at the end, unless it is "-"
//
// It is a program of its own, and a small one, since a child's peak memory includes that of the process that it was
// forked from. As process 1 it ignores every signal from inside the sandbox, and its end is the end of all there.

#include <fcntl.h>
#include <poll.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <ctime>

#include "batch/programs/supervisor/filter.hpp"
#include "batch/programs/supervisor/protocol.hpp"
#include "batch/programs/supervisor/usage.hpp"

namespace gridrun::supervisor {
namespace {

constexpr int kTickMs = 5;
constexpr int kGrowthPauseUs = 100'000;
constexpr int kGrowthFactor = 3;
constexpr std::int64_t kLargestFile = std::int64_t{32} << 20;  // the watch holds standard output to its own limit
constexpr int kMostTasks = 64;
constexpr int kMostOpenFiles = 256;

using Streams = std::array<int, 3>;

std::int64_t now_us() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1'000'000 + now.tv_nsec / 1000;
}

/// A hard limit that is already lower stays as it is.
void limit(int resource, rlim_t most) {
  rlimit limits{};
  getrlimit(resource, &limits);
  limits.rlim_cur = limits.rlim_max = std::min(most, limits.rlim_max);
  setrlimit(resource, &limits);
}

class Supervisor {
 public:
  explicit Supervisor(char** command) : command_(command) {
    sigset_t child_ended{};
    sigemptyset(&child_ended);
    sigaddset(&child_ended, SIGCHLD);
    sigprocmask(SIG_BLOCK, &child_ended, nullptr);
    child_events_ = signalfd(-1, &child_ended, SFD_CLOEXEC | SFD_NONBLOCK);
  }

  bool prepare() { return child_events_ >= 0 && filters_[0].compile(false) && filters_[1].compile(true); }

  Reply run(const Request& request, const Streams& streams) {
    Reply reply;
    std::array<int, 2> start_errors{};
    const pid_t child = pipe2(start_errors.data(), O_CLOEXEC | O_NONBLOCK) == 0 ? fork() : -1;
    if (child < 0) return {.start_error = errno};
    if (child == 0) {
      become_program(request, streams);
      const int error = errno;
      _exit(write(start_errors[1], &error, sizeof error) > 0 ? 127 : 126);
    }
    setpgid(child, child);
    reply.stop = watch(child, request, streams[1], reply);
    end_all(child, reply);
    if (read(start_errors[0], &reply.start_error, sizeof reply.start_error) <= 0) reply.start_error = 0;
    close(start_errors[0]);
    close(start_errors[1]);
    return reply;
  }

 private:
  /// Returns only if it fails.
  void become_program(const Request& request, const Streams& streams) {
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    const sigset_t none{};
    sigprocmask(SIG_SETMASK, &none, nullptr);
    for (int stream = 0; stream < 3; ++stream) dup2(streams[stream], stream);
    limit(RLIMIT_CPU, kGrowthFactor * request.cpu_us / 1'000'000 + 2);  // in case the watch should fail
    limit(RLIMIT_STACK, request.memory_kib * 1024);
    limit(RLIMIT_AS, RLIM_INFINITY);
    limit(RLIMIT_DATA, RLIM_INFINITY);
    limit(RLIMIT_FSIZE, std::max(request.file_bytes + 1, kLargestFile));
    limit(RLIMIT_NOFILE, kMostOpenFiles);
    limit(RLIMIT_CORE, 0);
    // Where the kernel has no seccomp, only a run without a sandbox may go on.
    if (filters_[request.may_fork ? 1 : 0].install() || getppid() != 1) execv(command_[0], command_);
  }

  Stop watch(pid_t child, const Request& request, int output, Reply& reply) const {
    std::int64_t last_look = now_us();
    std::int64_t last_progress = last_look;
    std::int64_t asleep_in_all = 0;
    std::int64_t cpu_at_last_growth = 0;
    while (true) {
      std::array<pollfd, 2> events{{{child_events_, POLLIN}, {kSocket, POLLIN}}};
      poll(events.data(), events.size(), kTickMs);
      if (events[1].revents != 0) return Stop::kWall;  // gridrun has gone
      signalfd_siginfo signal{};
      siginfo_t ended{};
      if (read(child_events_, &signal, sizeof signal) > 0) waitid(P_PID, child, &ended, WEXITED | WNOHANG | WNOWAIT);
      if (ended.si_pid == child) return Stop::kNone;

      const Usage usage = usage_now(child);
      const std::int64_t now = now_us();
      if (usage.runnable || usage.cpu_us > reply.cpu_us) last_progress = now;
      asleep_in_all += usage.runnable ? 0 : now - last_look;
      last_look = now;
      if (usage.memory_kib > reply.memory_kib) cpu_at_last_growth = usage.cpu_us;
      reply.cpu_us = std::max(reply.cpu_us, usage.cpu_us);
      reply.memory_kib = std::max(reply.memory_kib, usage.memory_kib);
      struct stat printed{};
      if (fstat(output, &printed) == 0 && printed.st_size > request.file_bytes) return Stop::kOutput;
      if (usage.memory_kib > request.memory_kib) return Stop::kMemory;
      if (usage.tasks > kMostTasks) return Stop::kTasks;
      // Fresh memory can be slow to come by. A program that is still taking it is let run on, to show its real fault.
      const bool growing =
          usage.cpu_us - cpu_at_last_growth < kGrowthPauseUs && usage.cpu_us < kGrowthFactor * request.cpu_us;
      if (usage.cpu_us > request.cpu_us && !growing) return Stop::kCpu;
      if (now - last_progress > request.asleep_us) return Stop::kAsleep;
      if (asleep_in_all > request.wall_us) return Stop::kWall;
    }
  }

  /// The filter keeps all of a program's processes in its group, and orphans become the supervisor's children.
  static void end_all(pid_t child, Reply& reply) {
    kill(-child, SIGKILL);
    std::int64_t cpu_us = 0;
    rusage usage{};
    int status = 0;
    for (pid_t ended = 0; (ended = wait4(-1, &status, __WALL, &usage)) > 0;) {
      if (ended == child) reply.status = status;
      cpu_us +=
          (usage.ru_utime.tv_sec + usage.ru_stime.tv_sec) * 1'000'000 + usage.ru_utime.tv_usec + usage.ru_stime.tv_usec;
      reply.memory_kib = std::max<std::int64_t>(reply.memory_kib, usage.ru_maxrss);
    }
    reply.cpu_us = std::max(reply.cpu_us, cpu_us);
  }

  char** command_;
  int child_events_;
  std::array<Filter, 2> filters_;  // without and with forking
};

int serve(char** command) {
  closefrom(kSocket + 1);
  fcntl(kSocket, F_SETFD, FD_CLOEXEC);
  prctl(PR_SET_DUMPABLE, 0);  // closes its memory and descriptors to a program of the same user
  prctl(PR_SET_CHILD_SUBREAPER, 1);

  Supervisor supervisor(command);
  int scratch = open(".", O_RDONLY | O_DIRECTORY | O_CLOEXEC);
  char greeting = 0;
  if (scratch < 0 || !supervisor.prepare() || !SocketMessage(greeting, {&scratch, 1}).send(kSocket)) {
    std::perror("the supervisor cannot start");
    return 1;
  }
  Request request;
  for (Streams streams{}; SocketMessage(request, streams).receive(kSocket);) {
    Reply reply = supervisor.run(request, streams);
    for (const int stream : streams) close(stream);
    SocketMessage(reply).send(kSocket);
  }
  return 0;
}

}  // namespace
}  // namespace gridrun::supervisor

int main(int argc, char** argv) {
  if (argc < 3) return 2;
  const int status = gridrun::supervisor::serve(argv + 2);
  // It outlives even a gridrun that was killed, so it is the one that can clear up.
  if (std::strcmp(argv[1], "-") != 0) execlp("rm", "rm", "-rf", "--", argv[1], nullptr);
  return status;
}

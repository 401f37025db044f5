// Defined in supervisor_image.cpp.

extern "C" __attribute__((visibility("hidden"))) const char gridrun_supervisor_start[], gridrun_supervisor_end[];
#include "batch/programs/sandbox.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/stat.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>

#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::array kToolFolders{"/usr/local/bin/", "/usr/bin/", "/bin/"};

std::array<Descriptor, 2> make_pipe() {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) throw Failure("sandbox.system-call", "pipe", describe_errno());
  return {Descriptor(ends[0]), Descriptor(ends[1])};
}

/// Keeps the start, where a compiler says what matters, and the end, where a crash does.
std::string read_both_ends(int pipe) {
  constexpr std::size_t kKept = std::size_t{8} << 10;
  std::string text;
  std::array<char, 16384> block{};
  for (ssize_t size = 0; (size = read(pipe, block.data(), block.size())) != 0;) {
    if (size < 0 && errno != EINTR) break;
    text.append(block.data(), std::max<ssize_t>(size, 0));
    if (text.size() > 2 * kKept) text.replace(kKept, text.size() - 2 * kKept, "\n...\n");
  }
  return text;
}

namespace fs = std::filesystem;

/// The system's programs and libraries, and the few parts of /etc that they need.
std::vector<std::string> system_mounts() {
  std::vector<std::string> mounts{"/usr", "/bin", "/lib", "/lib32", "/lib64", "/etc/alternatives", "/etc/ld.so.cache"};
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/etc", unreadable)) {
    if (entry.path().filename().string().starts_with("java")) mounts.push_back(entry.path());
  }
  return mounts;
}

/// An installed gridrun, with its sample solutions, would be a way to the answers.
std::vector<std::string> own_files() {
  std::error_code unknown;
  const fs::path program = fs::read_symlink("/proc/self/exe", unknown);
  return {program, program.parent_path() / "../share/gridrun"};
}

}  // namespace

Sandbox::Sandbox(const SandboxOptions& options, const Files& program, std::vector<std::string> command,
                 std::int64_t scratch_bytes) {
  const std::string_view supervisor(gridrun_supervisor_start, gridrun_supervisor_end);
  std::vector<std::string> arguments;
  std::vector<Descriptor> inherited;
  if (options.enabled) {
    Bubblewrap bubblewrap(options, supervisor, program, scratch_bytes);
    arguments = std::move(bubblewrap.arguments);
    inherited = std::move(bubblewrap.descriptors);
    arguments.emplace_back("-");
  } else {
    const Descriptor home(open(home_.emplace().path().c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    for (const auto& [name, content] : program) put_file(home.get(), "program/" + name, content);
    mkdirat(home.get(), "scratch", S_IRWXU);
    for (const std::string& link : options.scratch_links) {
      std::error_code no_program;
      std::filesystem::create_symlink(home_->path() + "/scratch/" + std::string(last_part(link)),
                                      home_->path() + "/program/" + link, no_program);
    }
    arguments = {"/proc/self/fd/" + std::to_string(inherited.emplace_back(file_to_inherit(supervisor)).get()),
                 home_->path()};
  }
  replace_placeholder(command, "{dir}", (home_ ? home_->path() : "") + kProgramFolder);
  arguments.insert(arguments.end(), command.begin(), command.end());
  start(arguments, inherited, home_ ? home_->path() + "/scratch" : "/");
}

Sandbox::~Sandbox() { stop(); }

void Sandbox::start(const std::vector<std::string>& arguments, const std::vector<Descriptor>& inherited,
                    const std::string& folder) {
  std::array<int, 2> ends{};
  if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends.data()) != 0)
    throw Failure("sandbox.system-call", "socketpair", describe_errno());
  socket_ = Descriptor(ends[0]);
  Descriptor theirs(ends[1]);
  const Descriptor log = memory_file("");

  posix_spawn_file_actions_t actions{};
  posix_spawn_file_actions_init(&actions);
  for (const Descriptor& descriptor : inherited)
    posix_spawn_file_actions_adddup2(&actions, descriptor.get(), descriptor.get());
  for (int stream = 0; stream < 3; ++stream) posix_spawn_file_actions_adddup2(&actions, log.get(), stream);
  posix_spawn_file_actions_adddup2(&actions, theirs.get(), supervisor::kSocket);
  posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());

  // In a session of its own, Ctrl-C does not reach the supervisor, which ends its program when the socket closes.
  posix_spawnattr_t attributes{};
  posix_spawnattr_init(&attributes);
  sigset_t all{};
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&attributes, &all);
  posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

  const auto pointers_to = [](const std::vector<std::string>& words) {
    std::vector<char*> pointers(words.size() + 1);
    std::ranges::transform(words, pointers.begin(),
                           [](const std::string& word) { return const_cast<char*>(word.c_str()); });
    return pointers;
  };
  const std::vector<std::string> environment{"PATH=/usr/local/bin:/usr/bin:/bin",
                                             "LANG=C.UTF-8",
                                             "PYTHONHASHSEED=0",
                                             "HOME=" + (home_ ? folder : "/tmp"),
                                             "TMPDIR=" + (home_ ? folder : "/tmp"),
                                             "ASAN_OPTIONS=detect_leaks=0:handle_abort=1:handle_sigill=1"};
  const int error = posix_spawnp(&process_, arguments[0].c_str(), &actions, &attributes, pointers_to(arguments).data(),
                                 pointers_to(environment).data());
  posix_spawn_file_actions_destroy(&actions);
  posix_spawnattr_destroy(&attributes);
  if (error != 0) throw Failure(at_path(arguments[0], describe_errno(error)));
  theirs.close();

  char greeting = 0;
  int scratch = -1;
  if (!supervisor::SocketMessage(greeting, {&scratch, 1}).receive(socket_.get())) {
    stop();
    lseek(log.get(), 0, SEEK_SET);
    const std::string said = read_both_ends(log.get());
    throw Failure(said.empty() ? message("sandbox.ended") : literal(to_utf8(said.substr(0, said.find('\n')))));
  }
  scratch_ = Descriptor(scratch);
}

void Sandbox::stop() {
  socket_.close();
  while (process_ > 0 && waitpid(process_, nullptr, 0) < 0 && errno == EINTR) continue;
}

Sandbox::Result Sandbox::run(supervisor::Request request, std::string_view input) {
  const Descriptor input_file = memory_file(input);
  const Descriptor output_file = memory_file("");
  auto [errors, errors_in] = make_pipe();
  std::array streams{input_file.get(), output_file.get(), errors_in.get()};
  const bool sent = supervisor::SocketMessage(request, streams).send(socket_.get());
  errors_in.close();

  // The pipe ends when the supervisor closes its copy, just before it replies.
  Result result{.errors = read_both_ends(errors.get())};
  if (!sent || !supervisor::SocketMessage(result.reply).receive(socket_.get())) throw Failure("sandbox.ended");
  result.read_input = lseek(input_file.get(), 0, SEEK_CUR) > 0;
  const auto size =
      static_cast<std::size_t>(std::min<std::int64_t>(lseek(output_file.get(), 0, SEEK_END), request.file_bytes + 1));
  result.output = ReadBuffer().read_range(output_file.get(), 0, size).bytes;
  return result;
}

void Sandbox::require_room(const Result& failed) const {
  if (!home_) return;
  // A tool that fails removes what it has written, so some room may be free again.
  constexpr std::uint64_t kLeastBytes = 16 * kMebibyte;
  struct statvfs disk{};
  const bool is_low = fstatvfs(scratch(), &disk) == 0 && disk.f_blocks > 0 &&
                      (disk.f_bavail * disk.f_frsize < kLeastBytes || (disk.f_files > 0 && disk.f_favail < 16));
  const auto says = [&](int error) { return failed.errors.find(std::strerror(error)) != std::string::npos; };
  if (is_low || says(ENOSPC) || says(EDQUOT)) throw Failure("sandbox.disk-full", folder_of(home_->path()));
}

void require_working_sandbox(const SandboxOptions& options) {
  constexpr std::int64_t kAmple = 30'000'000;
  try {
    const supervisor::Reply reply =
        Sandbox(options, {}, {"/bin/true"}, kAmple).run({kAmple, kAmple, kAmple, kAmple, kAmple}, "").reply;
    if (reply.start_error != 0) throw Failure("sandbox.cannot-run", "/bin/true", describe_errno(reply.start_error));
  } catch (const Failure& failure) {
    if (!options.enabled) throw;
    const bool missing = failure.cause() == at_path("bwrap", describe_errno(ENOENT));
    const bool too_old = failure.cause().text.find("Unknown option") != std::string::npos;
    throw Failure("sandbox.cannot-start", failure.cause(),
                  message(missing   ? "sandbox.needs-bubblewrap"
                          : too_old ? "sandbox.needs-newer"
                                    : "sandbox.needs-namespaces"));
  }
}

std::optional<std::string> find_tool(const std::string& name) {
  for (const char* folder : kToolFolders) {
    const std::string path = name.starts_with('/') ? name : folder + name;
    std::error_code absent;
    // The JVM finds its own files from the path that it was started by.
    const std::filesystem::path real = std::filesystem::canonical(path, absent);
    if (!absent && access(path.c_str(), X_OK) == 0) return real.filename() == name ? real.string() : path;
  }
  return std::nullopt;
}

Bubblewrap::Bubblewrap(const SandboxOptions& options, std::string_view supervisor, const Files& program,
                       std::int64_t scratch_bytes) {
  const auto add = [&](std::initializer_list<std::string> more) { arguments.insert(arguments.end(), more); };
  const auto add_file = [&](const std::string& path, std::string_view content) {
    add({"--perms", "0555", "--file", std::to_string(descriptors.emplace_back(file_to_inherit(content)).get()), path});
  };
  add({"bwrap", "--unshare-all", "--die-with-parent", "--new-session", "--as-pid-1", "--cap-drop", "ALL"});
  add({"--perms", "0700", "--size", std::to_string(scratch_bytes), "--tmpfs", "/tmp", "--chdir", "/tmp"});

  static const std::vector<std::string> system = system_mounts();
  std::vector<std::string> mounts = system;
  mounts.insert(mounts.end(), options.mounts.begin(), options.mounts.end());
  for (const std::string& mount : mounts) {
    std::error_code not_a_link;
    if (const fs::path target = fs::read_symlink(mount, not_a_link);
        !not_a_link && target.string().starts_with("usr/")) {
      add({"--symlink", target, mount});
    } else {
      add({"--ro-bind-try", mount, mount});
    }
  }
  std::vector<std::string> hidden = own_files();
  hidden.insert(hidden.end(), options.hidden.begin(), options.hidden.end());
  std::vector<std::string> covered;
  for (const std::string& given : hidden) {
    std::error_code absent;
    const std::string path = fs::canonical(given, absent);
    const auto holds = [&](const std::string& folder) { return (path + '/').starts_with(folder + '/'); };
    if (absent || std::ranges::none_of(mounts, holds) || std::ranges::any_of(covered, holds)) continue;
    covered.push_back(path);
    if (fs::is_directory(path)) {
      add({"--tmpfs", path, "--remount-ro", path});
    } else {
      add({"--ro-bind", "/dev/null", path});
    }
  }

  add({"--proc", "/proc", "--remount-ro", "/proc"});
  for (const char* device : {"/dev/null", "/dev/random", "/dev/urandom"}) add({"--dev-bind", device, device});
  add({"--symlink", "/proc/self/fd/0", "/dev/stdin", "--symlink", "/proc/self/fd/1", "/dev/stdout"});
  add({"--symlink", "/proc/self/fd/2", "/dev/stderr"});
  for (const auto& [name, content] : program) add_file(kProgramFolder + ('/' + name), content);
  for (const std::string& link : options.scratch_links) {
    if (!program.contains(link))
      add({"--symlink", "/tmp/" + std::string(last_part(link)), kProgramFolder + ('/' + link)});
  }
  add_file("/supervisor", supervisor);
  add({"--remount-ro", "/", "/supervisor"});
}

}  // namespace gridrun

#include "batch/programs/bubblewrap.hpp"

#include <algorithm>
#include <filesystem>

#include "core/text/names.hpp"

namespace gridrun {
namespace {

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
    fs::is_directory(path) ? add({"--tmpfs", path, "--remount-ro", path}) : add({"--ro-bind", "/dev/null", path});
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

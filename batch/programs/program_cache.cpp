#include "batch/programs/program_cache.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include <filesystem>
#include <mutex>

#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

std::string name_for(std::string_view text) {
  std::string name;
  write_hash(hash_of(text), name);
  return name;
}

std::string name_for(const Files& files) {
  std::string text;
  for (const auto& [name, content] : files) text += name_for(name) + name_for(content);
  return name_for(text);
}

/// Changes whenever the file is replaced or written to.
std::string identity_of(const std::string& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

/// The command as it is run, and the tool and any other files that it names.
std::string identity_of(const std::vector<std::string>& words, const Attempt& attempt, const Limits& limits) {
  if (words.empty()) return "";
  const std::vector<std::string> command = command_for(attempt, words, limits);
  std::string text = fmt::format("{}", command);
  for (const std::string& word : command) text += word.starts_with('/') ? identity_of(word) : "";
  return text;
}

/// Changes with any file in the folder, where a header or a module may be. It is worked out once.
std::uint64_t identity_of_tree(const std::string& folder) {
  static std::mutex lock;
  static std::map<std::string, std::uint64_t> known;
  const std::scoped_lock only_one(lock);
  const auto [identity, added] = known.try_emplace(folder, hash_of(identity_of(folder)));
  std::error_code unreadable;
  for (std::filesystem::recursive_directory_iterator entry(added ? folder : "", unreadable), end; entry != end;
       entry.increment(unreadable))
    identity->second += hash_of(identity_of(entry->path()));
  return identity->second;
}

std::vector<CacheEntry> entries_in(const std::string& path) {
  std::vector<CacheEntry> entries;
  ReadBuffer buffer;
  for (LineCursor cursor(buffer.read_file(AT_FDCWD, path.c_str(), true).bytes); !cursor.at_end();) {
    if (std::optional<CacheEntry> entry = from_cache_line(cursor.take().whole())) entries.push_back(std::move(*entry));
  }
  return entries;
}

}  // namespace

ProgramCache::ProgramCache(const Attempt& attempt, const JudgeContext& judge, const Limits& limits) {
  if (judge.cache.empty() || !attempt.fault.empty()) return;
  const Toolchain& tools = *attempt.toolchain;

  // The list of installed packages stands for the system's headers and libraries.
  std::string machine = identity_of("/proc/self/exe") + identity_of("/var/lib/dpkg/status");
  for (const std::string& mount : tools.mounts) machine += fmt::format("{} {}", mount, identity_of_tree(mount));
  const std::string build =
      fmt::format("{} {} {} {} {} {}", machine, judge.sandbox.enabled, tools.name,
                  identity_of(tools.build, attempt, limits), attempt.header_folders, name_for(attempt.files));
  const std::string run =
      fmt::format("{} {} {} {} {} {} {} {} {}", build, identity_of(tools.run, attempt, limits), name_of(judge.rules),
                  limits.seconds, limits.memory_mib, limits.output_mib, limits.has_time_factors ? tools.time_factor : 1,
                  tools.extra_memory_mib, tools.forks);
  build_path_ = fmt::format("{}/{}", judge.cache, name_for(build));
  results_path_ = fmt::format("{}/{}.results", judge.cache, name_for(run));
  for (CacheEntry& entry : entries_in(results_path_)) entries_.emplace(std::string(entry.key), std::move(entry));
}

std::optional<Build> ProgramCache::find_build() const {
  const std::vector<CacheEntry> entries =
      build_path_.empty() ? std::vector<CacheEntry>() : entries_in(build_path_ + ".build");
  if (entries.empty() || !entries.front().build) return std::nullopt;
  const KeptBuild& kept = *entries.front().build;
  Build build{kept.verdict, kept.compiler_output, kept.notes, kept.doubt};
  if (kept.verdict == Verdict::kAc)
    build.files = take_all_files(Descriptor(open(build_path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
  if (name_for(build.files) != kept.files_hash) return std::nullopt;
  return build;
}

CacheEntry ProgramCache::find(std::string_view key) const {
  const auto found = entries_.find(name_for(key));
  return found != entries_.end() ? found->second : CacheEntry();
}

void ProgramCache::keep_build(const Build& build) const {
  if (build_path_.empty() || build.may_be_machine_fault) return;
  try {
    for (const auto& [name, content] : build.files) write_report(build_path_ + '/' + name, content);
    const KeptBuild kept{name_for(build.files), build.verdict, build.compiler_output, build.notes, build.doubt};
    write_report(build_path_ + ".build", to_cache_line({.build = kept}));
  } catch (const Failure&) {
    return;
  }
}

void ProgramCache::keep_run(std::string_view key, const RunResult& run) const {
  if (!run.may_be_machine_fault && run.verdict != Verdict::kJe) append({.key = name_for(key), .run = run});
}

void ProgramCache::keep_counterexample(std::string_view search, const CounterexampleRecord& found) const {
  append({.key = name_for(search), .counterexample = found});
}

void ProgramCache::append(const CacheEntry& entry) const {
  if (results_path_.empty()) return;
  const Descriptor file(open(results_path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  // The line end comes first, so that it also ends a line that was cut off.
  if (file) write_all(file.get(), '\n' + to_cache_line(entry));
}

}  // namespace gridrun

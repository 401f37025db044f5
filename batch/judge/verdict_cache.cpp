#include "batch/judge/verdict_cache.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include "batch/records/jsonl.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/hash.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

std::string name_for(std::string_view text) {
  std::string name;
  write_hash(hash_of(text), name);
  return name;
}

/// Changes whenever the file is replaced or written to.
std::string identity_of(const std::string& path) {
  struct stat status {};
  if (stat(path.c_str(), &status) != 0) return "";
  return fmt::format("{} {} {}.{}", status.st_ino, status.st_size, status.st_ctim.tv_sec, status.st_ctim.tv_nsec);
}

std::string all_that_matters(const Attempt& attempt, const JudgeContext& judge) {
  const Toolchain& tools = *attempt.toolchain;
  std::string text = fmt::format("{} {} {} {} {} {} {} {} {} {} {} {} {} {}", identity_of("/proc/self/exe"),
                                 name_of(judge.rules), judge.sandbox.enabled, judge.limits.seconds,
                                 judge.limits.memory_mib, judge.limits.output_mib, tools.name, tools.build, tools.run,
                                 tools.mounts, tools.time_factor, tools.extra_memory_mib, tools.forks, attempt.sources);
  for (const std::vector<std::string>* command : {&tools.build, &tools.run}) {
    for (const std::string& word : *command) {
      if (word.starts_with('/') || &word == &command->front()) text += identity_of(find_tool(word).value_or(word));
    }
  }
  for (const auto& [name, content] : attempt.files) text += fmt::format("\n{:?} {}\n{}", name, content.size(), content);
  return text + attempt.main_class + render(attempt.fault);
}

}  // namespace

VerdictCache::VerdictCache(const Attempt& attempt, const JudgeContext& judge) {
  if (judge.cache.empty()) return;
  path_ = fmt::format("{}/{}.verdicts", judge.cache, name_for(all_that_matters(attempt, judge)));
  ReadBuffer buffer;
  for (LineCursor cursor(buffer.read_file(AT_FDCWD, path_.c_str(), true).bytes); !cursor.at_end();) {
    try {
      std::optional<Record> record = from_jsonl(cursor.take().whole());
      if (auto* build = record ? std::get_if<SubmissionRecord>(&*record) : nullptr) build_ = std::move(*build);
      if (auto* run = record ? std::get_if<TestRecord>(&*record) : nullptr) runs_.emplace(run->name, *run);
    } catch (const BadRecord&) {
      continue;
    }
  }
}

const TestRecord* VerdictCache::find(std::string_view input) const {
  const auto found = runs_.find(name_for(input));
  return found != runs_.end() ? &found->second : nullptr;
}

void VerdictCache::keep_build(const SubmissionRecord& build) const {
  if (build.verdict != Verdict::kJe) append(build);
}

void VerdictCache::keep_run(std::string_view input, TestRecord run) const {
  run.name = name_for(input);
  if (run.verdict != Verdict::kJe) append(run);
}

void VerdictCache::append(const Record& record) const {
  if (path_.empty()) return;
  const Descriptor file(open(path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  // The line end comes first, so that it also ends a line that was cut off.
  if (!file || !write_all(file.get(), '\n' + to_jsonl(record)))
    throw Failure(at_path(path_, message("file.unwritable", describe_errno())));
}

}  // namespace gridrun

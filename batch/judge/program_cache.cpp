#include "batch/judge/program_cache.hpp"

#include <fcntl.h>
#include <fmt/ranges.h>
#include <sys/stat.h>

#include "batch/records/jsonl.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/hash.hpp"
#include "batch/system/write_file.hpp"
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
  struct stat status {};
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

std::vector<Record> whole_records_in(const std::string& path) {
  std::vector<Record> records;
  ReadBuffer buffer;
  for (LineCursor cursor(buffer.read_file(AT_FDCWD, path.c_str(), true).bytes); !cursor.at_end();) {
    try {
      if (std::optional<Record> record = from_jsonl(cursor.take().whole())) records.push_back(std::move(*record));
    } catch (const BadRecord&) {
      continue;
    }
  }
  return records;
}

template <class Kept>
const Kept* find_kept(const std::map<std::string, Kept>& all, std::string_view key) {
  const auto found = all.find(name_for(key));
  return found != all.end() ? &found->second : nullptr;
}

}  // namespace

ProgramCache::ProgramCache(const Attempt& attempt, const JudgeContext& judge) {
  if (judge.cache.empty() || !attempt.fault.empty()) return;
  const Toolchain& tools = *attempt.toolchain;
  const Limits& limits = judge.limits;
  const std::string build =
      fmt::format("{} {} {} {} {} {}", identity_of("/proc/self/exe"), judge.sandbox.enabled, tools.name, tools.mounts,
                  identity_of(tools.build, attempt, limits), name_for(attempt.files));
  const std::string run = fmt::format("{} {} {} {} {} {} {} {} {}", build, identity_of(tools.run, attempt, limits),
                                      name_of(judge.rules), limits.seconds, limits.memory_mib, limits.output_mib,
                                      tools.time_factor, tools.extra_memory_mib, tools.forks);
  build_path_ = fmt::format("{}/{}", judge.cache, name_for(build));
  results_path_ = fmt::format("{}/{}.results", judge.cache, name_for(run));
  for (const Record& record : whole_records_in(results_path_)) {
    if (const auto* test = std::get_if<TestRecord>(&record)) runs_.emplace(test->name, *test);
    if (const auto* found = std::get_if<CounterexampleRecord>(&record))
      counterexamples_.emplace(found->submitter, *found);
  }
}

std::optional<Build> ProgramCache::find_build() const {
  if (build_path_.empty()) return std::nullopt;
  const std::vector<Record> records = whole_records_in(build_path_ + ".build");
  const auto* kept = records.empty() ? nullptr : std::get_if<SubmissionRecord>(&records.front());
  if (kept == nullptr) return std::nullopt;
  Files files = take_all_files(Descriptor(open(build_path_.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC)).get());
  if (name_for(files) != kept->file) return std::nullopt;
  return Build{kept->verdict, kept->message, kept->notes, kept->review, std::move(files)};
}

const TestRecord* ProgramCache::find_run(std::string_view input) const { return find_kept(runs_, input); }

const CounterexampleRecord* ProgramCache::find_counterexample(std::string_view search) const {
  return find_kept(counterexamples_, search);
}

void ProgramCache::keep_build(const Build& build) const {
  if (build_path_.empty()) return;
  for (const auto& [name, content] : build.files) write_report(build_path_ + '/' + name, content);
  const SubmissionRecord record{
      {.review = build.doubt}, 1,          true, name_for(build.files), "", build.verdict, 0, 0, {},
      build.compiler_output,   build.notes};
  write_report(build_path_ + ".build", to_jsonl(record));
}

void ProgramCache::keep_run(std::string_view input, TestRecord run) const {
  run.name = name_for(input);
  if (run.verdict != Verdict::kJe) append(run);
}

void ProgramCache::keep_counterexample(std::string_view search, CounterexampleRecord found) const {
  found.submitter = name_for(search);
  append(found);
}

void ProgramCache::append(const Record& record) const {
  if (results_path_.empty()) return;
  const Descriptor file(open(results_path_.c_str(), O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666));
  // The line end comes first, so that it also ends a line that was cut off.
  if (!file || !write_all(file.get(), '\n' + to_jsonl(record)))
    throw Failure(at_path(results_path_, message("file.unwritable", describe_errno())));
}

}  // namespace gridrun

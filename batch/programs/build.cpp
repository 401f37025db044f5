#include "batch/programs/build.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <filesystem>

#include "batch/programs/verdict.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/processors.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// Room for the precompiled form of the whole standard library.
constexpr std::int64_t kBuildScratchBytes = 256 * kMebibyte;

/// `headers` are in `{dir}`.
Build run_compiler(const std::vector<std::string>& command, const Files& sources, const Files& headers,
                   const Toolchain& toolchain, const JudgeContext& judge) {
  const auto sharing = judge.share_processors();
  Sandbox sandbox({judge.sandbox.enabled, toolchain.mounts, judge.sandbox.hidden}, headers, command,
                  kBuildScratchBytes);
  for (const auto& [name, text] : sources) put_file(sandbox.scratch(), name, text);

  const supervisor::Request limits{.cpu_us = 30 * kSecond,
                                   .wall_us = 120 * kSecond * judge.threads_per_processor,
                                   .asleep_us = 20 * kSecond,
                                   .memory_kib = 2048 * 1024,
                                   .file_bytes = kBuildScratchBytes / 2,
                                   .may_fork = true};
  const Sandbox::Result result = sandbox.run(limits, "");
  if (result.reply.start_error != 0)
    throw Failure("sandbox.cannot-run", command[0], describe_errno(result.reply.start_error));
  if (result.reply.status == 0) return {.files = take_all_files(sandbox.scratch())};
  sandbox.require_room(result);
  const bool was_stopped = result.reply.stop != supervisor::Stop::kNone;
  return {.verdict = Verdict::kCe,
          .compiler_output =
              was_stopped ? message("grade.compiler-limits") : literal(first_lines(result.errors + result.output, 20)),
          .may_be_machine_fault = may_be_machine_fault(result, limits)};
}

/// A folder of headers in which g++ finds the source's first one precompiled; null if there is none yet.
const Files* precompiled_for(const Attempt& attempt, const JudgeContext& judge) {
  const Toolchain& toolchain = *attempt.toolchain;
  if (toolchain.build.front() != "g++") return nullptr;
  const std::string header = costly_first_header(attempt.files.at(attempt.sources.front()));
  if (header.empty()) return nullptr;
  return judge.headers.find(toolchain.build, header, [&]() -> Files {
    // g++ reads this file in its place whenever the precompiled form could change what a program means.
    const std::string stand_in = "#include_next <" + header + ">\n";
    const Attempt alone{.toolchain = &toolchain, .files = {{"header.hpp", stand_in}}, .sources = {"header.hpp"}};
    Build built = run_compiler(command_for(alone, toolchain.build, judge.limits), alone.files, {}, toolchain, judge);
    Files folder{{header, stand_in}};
    if (built.files.contains("program")) folder[header + ".gch"] = std::move(built.files["program"]);
    return folder;
  });
}

Build compile(const Attempt& attempt, const JudgeContext& judge, const std::vector<std::string>& flags,
              const Files& headers = {}) {
  std::vector<std::string> command = command_for(attempt, attempt.toolchain->build, judge.limits);
  command.insert(command.end(), flags.begin(), flags.end());
  for (const std::string& folder : attempt.header_folders) command.push_back("-I./" + folder);
  return run_compiler(command, attempt.files, headers, *attempt.toolchain, judge);
}

/// The judges offer C++20 too, and their compilers reach more headers through others than this one does. Some valid
/// C++17 is not C++20, so that is not tried first. Each is added only if the error may come of its lack.
Build compile_leniently(const Attempt& attempt, const JudgeContext& judge, Build plain) {
  std::string errors = plain.compiler_output.text;
  bool may_add_cpp20 = std::ranges::count(attempt.toolchain->build, "-std=gnu++17") > 0;
  bool may_add_headers = std::ranges::any_of(attempt.sources, [&](const std::string& name) {
    return costly_first_header(attempt.files.at(name)) != "bits/stdc++.h";
  });
  std::vector<std::string> flags;
  std::vector<Message> notes;
  while (true) {
    const Remedy remedy = remedy_for(errors);
    if (may_add_headers &&
        (remedy == Remedy::kHeaders || remedy == Remedy::kEither || (remedy == Remedy::kCpp20 && !may_add_cpp20))) {
      may_add_headers = false;
      flags.insert(flags.end(), {"-include", "bits/stdc++.h"});
      notes.push_back(message("grade.missing-include"));
    } else if (may_add_cpp20 && (remedy == Remedy::kCpp20 || remedy == Remedy::kEither)) {
      may_add_cpp20 = false;
      flags.emplace_back("-std=gnu++20");
      notes.insert(notes.begin(), message("grade.needs-cpp20"));
    } else {
      return plain;
    }
    Build built = compile(attempt, judge, flags);
    built.notes = notes;
    if (built.verdict == Verdict::kAc) return built;
    errors = built.compiler_output.text;
    plain.may_be_machine_fault |= built.may_be_machine_fault;
  }
}

/// Notes the habit of Visual Studio's that the compiler names, if the program builds once all of those are allowed.
void note_visual_studio_habit(const Attempt& attempt, const JudgeContext& judge, Build& failed) {
  const std::string_view errors = failed.compiler_output.text;
  Words habits(
      "windows.h Windows.h conio.h stdafx.h pch.h tchar.h crtdbg.h scanf_s sscanf_s fscanf_s printf_s fprintf_s "
      "sprintf_s fopen_s freopen_s gets_s strcpy_s strcat_s memcpy_s _getch Sleep GetTickCount _countof __int64");
  std::string named;
  std::vector<std::string> flags{"-I{dir}", "-DDWORD=unsigned"};
  if (attempt.toolchain->name == "cpp") flags.insert(flags.end(), {"-include", "bits/stdc++.h"});
  Files headers;
  for (std::string habit; !(habit = habits.next()).empty();) {
    if (named.empty() && errors.find(habit) != std::string_view::npos) named = habit;
    if (habit.ends_with(".h")) {
      headers[habit] = "";
    } else {
      flags.push_back("-D" + habit + (habit == "__int64" ? "=long long" : "(...)=0"));
    }
  }
  if (named.empty()) return;
  const Build allowed = compile(attempt, judge, flags, headers);
  failed.may_be_machine_fault |= allowed.may_be_machine_fault;
  if (allowed.verdict == Verdict::kAc) failed.notes.push_back(failed.doubt = message("grade.visual-studio", named));
}

}  // namespace

Remedy remedy_for(std::string_view compiler_output) {
  constexpr std::string_view kError = "error: ";
  const std::size_t start = compiler_output.find(kError);
  if (start == std::string_view::npos) return Remedy::kNone;
  // With its notes, and the lines of code that it quotes.
  std::string_view error = compiler_output.substr(start + kError.size());
  error = error.substr(0, error.find(kError));
  const std::string_view line = error.substr(0, error.find('\n'));
  const auto says = [&](std::initializer_list<std::string_view> phrases) {
    return std::ranges::any_of(phrases,
                               [&](std::string_view phrase) { return line.find(phrase) != std::string_view::npos; });
  };

  constexpr std::string_view kNewNames =
      "ranges views span numbers popcount bit_ countl_ countr_ has_single_bit rotl rotr erase ssize midpoint lerp "
      "to_array identity _ordering three_way cmp_ shift_ bind_front integral floating_point _as same_ totally_ordered "
      "remove_cvref type_identity char8_t u8string jthread is_constant_evaluated endian format";
  if (has_any_part(error, "C++20 c++20 C++2a c++2a <=> -fconcepts")) return Remedy::kCpp20;
  if (says({"was not declared", "undeclared identifier"}))
    return has_any_part(line.substr(0, line.find(';')), kNewNames) ? Remedy::kCpp20 : Remedy::kHeaders;
  const bool is_slip = says({"expected", "stray", "missing terminating", "unterminated", "No such file",
                             "file not found", "ld returned", "linker command"});
  // An unknown template is first seen as a comparison that makes no sense.
  if (is_slip)
    return says({"‘<’", "‘>’", "'<'", "'>'", "template-name", "class-name"}) ||
                   has_any_part(error, "requires concept consteval constinit")
               ? Remedy::kEither
               : Remedy::kNone;
  return has_any_part(line, kNewNames) || has_any_part(line, "contains starts_with ends_with") ? Remedy::kCpp20
                                                                                               : Remedy::kEither;
}

std::string costly_first_header(std::string_view source) {
  constexpr std::string_view kDirective = "#include";
  const std::size_t at = source.find(kDirective);
  if (at == std::string_view::npos) return "";
  const std::string_view included = trimmed(source.substr(at + kDirective.size()));
  for (const char* header : {"bits/stdc++.h", "iostream"}) {
    if (included.starts_with('<' + std::string(header) + '>')) return header;
  }
  return "";
}

const Files* PrecompiledHeaders::find(const std::vector<std::string>& command, const std::string& header,
                                      const std::function<Files()>& precompile) {
  constexpr int kWorthwhileRequest = 3;
  std::unique_lock lock(lock_);
  Entry& entry = entries_[{command, header}];
  if (++entry.requests == kWorthwhileRequest) {
    lock.unlock();
    Files files = precompile();
    lock.lock();
    entry.files = std::move(files);
  }
  return entry.files ? &*entry.files : nullptr;
}

std::unique_ptr<JudgeContext> open_judge(const JudgeOptions& options, const Limits& limits,
                                         std::vector<std::string> hidden, const Context& context) {
  allow_many_descriptors();
  auto judge = std::make_unique<JudgeContext>();
  judge->sandbox = {.enabled = !options.no_sandbox, .hidden = std::move(hidden)};
  judge->limits = limits;
  judge->threads_per_processor = (context.workers.threads() - 1) / usable_processors() + 1;
  judge->rules = context.rules.judge;
  judge->cache = options.cache;
  if (std::error_code error; !options.cache.empty()) {
    std::filesystem::create_directories(options.cache, error);
    // A full disk only costs time, but a path that can never be a folder is a slip.
    if (error && error.value() != ENOSPC && error.value() != EDQUOT)
      throw Failure(at_path(options.cache, message("file.unwritable", describe_errno(error.value()))));
    judge->sandbox.hidden.push_back(options.cache);
  }
  require_working_sandbox(judge->sandbox);
  return judge;
}

Message inherited_limit_behind(Verdict verdict, const Limits& limits) {
  if (verdict != Verdict::kCe && verdict != Verdict::kRe && verdict != Verdict::kMle) return {};
  struct Need {
    int resource;
    const char* option;
    rlim_t least;
    rlim_t unit;
  };
  const auto stack = static_cast<rlim_t>((verdict == Verdict::kCe ? 8 : limits.memory_mib) * kMebibyte);
  // A runtime may reserve far more address space than it uses.
  for (const Need need : {Need{RLIMIT_STACK, "-s", stack, 1024}, Need{RLIMIT_AS, "-v", RLIM_INFINITY, 1024},
                          Need{RLIMIT_DATA, "-d", RLIM_INFINITY, 1024}, Need{RLIMIT_NOFILE, "-n", 256, 1},
                          Need{RLIMIT_FSIZE, "-f", 32 * kMebibyte, 1024}}) {
    rlimit given{};
    if (getrlimit(need.resource, &given) == 0 && given.rlim_max < need.least)
      return message("grade.inherited-limit", name_of(verdict), need.option, given.rlim_max / need.unit);
  }
  return {};
}

Build build_program(const Attempt& attempt, const JudgeContext& judge) {
  if (attempt.unreadable) throw Failure(attempt.fault);
  if (!attempt.fault.empty()) return {Verdict::kCe, attempt.fault};
  if (attempt.toolchain->build.empty()) return {.files = attempt.files};

  if (const Files* headers = precompiled_for(attempt, judge)) {
    // An error is left to the plain build, so that its words do not depend on what was built before.
    if (Build built = compile(attempt, judge, {"-I{dir}"}, *headers); built.verdict == Verdict::kAc) return built;
  }
  Build built = compile(attempt, judge, {});
  if (attempt.toolchain->name == "cpp") built = compile_leniently(attempt, judge, std::move(built));
  if (built.verdict == Verdict::kCe && is_one_of(attempt.toolchain->name, "c cpp"))
    note_visual_studio_habit(attempt, judge, built);
  if (Message limit = inherited_limit_behind(built.verdict, judge.limits); !limit.empty()) throw Failure(limit);
  return built;
}

std::vector<std::string> command_for(const Attempt& attempt, std::vector<std::string> words, const Limits& limits) {
  if (!words[0].starts_with('{')) {
    const std::optional<std::string> tool = find_tool(words[0]);
    const std::string& package = attempt.toolchain->package;
    if (!tool) {
      throw Failure(list_of({message("sandbox.not-installed", words[0]),
                             package.empty() ? Message() : message("sandbox.install", package)}));
    }
    words[0] = *tool;
  }
  constexpr int kLargestJavaStack = 1024;
  replace_placeholder(words, "{memory}", std::to_string(limits.memory_mib));
  replace_placeholder(words, "{stack}", std::to_string(std::min(limits.memory_mib, kLargestJavaStack)));
  replace_placeholder(words, "{class}", attempt.main_class);
  replace_placeholder(words, "{main}", attempt.sources.front());

  std::vector<std::string> command;
  for (std::string& word : words) {
    if (word != "{sources}") {
      command.push_back(std::move(word));
      continue;
    }
    // Only a plain name is given bare, so that none can pass for an option.
    for (const std::string& source : attempt.sources)
      command.push_back(std::isalnum(source[0] & 0xFF) != 0 ? source : "./" + source);
  }
  return command;
}

}  // namespace gridrun

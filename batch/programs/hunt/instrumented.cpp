#include "batch/programs/hunt/instrumented.hpp"

#include <nlohmann/json.hpp>

#include "batch/programs/own_names.hpp"
#include "batch/programs/verdict.hpp"
#include "core/text/embedded.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// The lines of a sanitizer's report that say what happened, and where in the program's own files.
std::string own_lines(std::string_view report, const Attempt& attempt) {
  std::string kept;
  for (std::size_t start = 0; start < report.size();) {
    std::string_view line = report.substr(start, report.find('\n', start) - start);
    start += line.size() + 1;
    if (line.starts_with("SUMMARY") || (line.empty() && kept.find("    #") != std::string::npos)) break;
    const bool says_what = line.find("ERROR: ") != std::string::npos || line.find("Assertion") != std::string::npos ||
                           line.find("what():") != std::string::npos;
    if (line.find("ERROR: ") != std::string::npos)
      line = line.substr(0, line.find(" on ")).substr(line.find("ERROR: "));
    if (const std::vector<Mention> mentions = mentions_in(line, attempt); !mentions.empty()) {
      const Mention& place = mentions.front();
      kept += std::string(line.starts_with("    #") ? "    # " : "") + std::string(line.substr(place.start)) +
              "\n        " + std::string(trimmed(line_of(attempt.files.at(place.working_name), place.line))) + '\n';
    }
    if (says_what) kept += std::string(line) + '\n';
  }
  return first_lines(kept, 12);
}

}  // namespace

/// line_tracer.py, which is built in.
std::span<const EmbeddedFile> tracer_files();

namespace {

constexpr const char* kTracer = "gridrun_line_tracer.py";
constexpr const char* kTracerOutput = "gridrun-lines.json";

/// Reads gcov's format, which line_tracer.py writes too. The program could have written it, so any of it may be wrong.
Coverage parse_coverage(std::string_view documents, const Files& sources) {
  Coverage reached;
  try {
    for (LineCursor cursor(documents); !cursor.at_end();) {
      const nlohmann::json document = nlohmann::json::parse(cursor.take().whole());
      for (const nlohmann::json& file : document.at("files")) {
        const std::string name = file.at("file");
        if (!sources.contains(name)) continue;
        for (const nlohmann::json& line : file.at("lines")) {
          CodePoint point{name, line.at("line_number")};
          if (line.at("count") != 0) reached.insert(point);
          for (const nlohmann::json& branch : line.at("branches")) {
            point.branch = branch.value("target", point.branch + 1);
            if (branch.at("count") != 0) reached.insert(point);
          }
        }
      }
    }
  } catch (const nlohmann::json::exception&) {
    return {};
  }
  return reached;
}

}  // namespace

CoverageMeter::CoverageMeter(const Attempt& attempt, const JudgeContext& judge) : attempt_(attempt), judge_(judge) {
  Toolchain tools = *attempt.toolchain;
  Files tracer;
  if (tools.name == "python") {
    tracer[kTracer] = tracer_files().front().content;
    tools.run.insert(tools.run.end() - 1, {std::string("{dir}/") + kTracer, kTracerOutput});
  } else if ((tools.name == "c" || tools.name == "cpp") && find_tool("gcov")) {
    // A relative folder is the one that the program is run in.
    tools.build.insert(tools.build.end(), {"-O0", "--coverage", "-fprofile-dir=.", "-fprofile-prefix-path=/"});
  } else {
    return;
  }
  program_ = std::make_unique<InstrumentedProgram>(attempt, std::move(tools), judge, std::move(tracer));
}

Coverage CoverageMeter::measure(const AnySetup& setup, const AnyAnswer& answer, Verdict verdict) const {
  Files written;
  if ((*program_)->try_on(setup, answer, &written).verdict != verdict) return {};
  return written.contains(kTracerOutput) ? parse_coverage(written[kTracerOutput], attempt_.files)
                                         : read_with_gcov(written);
}

Coverage CoverageMeter::read_with_gcov(const Files& written) const {
  std::vector<std::string> command{find_tool("gcov").value_or("gcov"), "--json-format", "--stdout", "--relative-only",
                                   "--branch-probabilities"};
  Files counts;
  for (const auto& [notes, content] : (*program_)->files()) {
    if (!notes.ends_with(".gcno")) continue;
    // The counts are named for the folder of the build too.
    const std::string name = std::string(without_extension(notes)) + ".gcda";
    const auto own = std::ranges::find_if(written, [&](const auto& file) { return file.first.ends_with(name); });
    if (own == written.end()) return {};
    counts.insert({{notes, content}, {name, own->second}});
    command.push_back("{dir}/" + name);
  }
  const supervisor::Request limits{10 * kSecond, 60 * kSecond, 10 * kSecond, 1024 * 1024, 64 * kMebibyte};
  const auto sharing = judge_.share_processors();
  return parse_coverage(Sandbox(judge_.sandbox, counts, command, kMebibyte).run(limits, "").output, attempt_.files);
}

std::string trace_of(const Trial& failing, const Attempt& attempt, const JudgeContext& judge) {
  const std::string& errors = failing.result.errors;
  Toolchain tools = *attempt.toolchain;
  if (tools.debug_flags.empty()) return attempt.main_class.empty() ? last_lines(errors, 15) : first_lines(errors, 15);
  // A program that loops would only do so ten times as long.
  tools.time_factor /= failing.result.verdict == Verdict::kTle ? 10 : 1;
  tools.build.insert(tools.build.end(), tools.debug_flags.begin(), tools.debug_flags.end());
  const InstrumentedProgram checked(attempt, std::move(tools), judge);
  const std::string report =
      checked->verdict() == Verdict::kAc ? own_lines(checked->try_on(failing.setup, {}).errors, attempt) : "";
  return report.empty() ? last_lines(errors, 15) : report;
}

}  // namespace gridrun

#include "batch/programs/hunt/coverage.hpp"

#include <nlohmann/json.hpp>

#include "core/text/embedded.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {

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

}  // namespace gridrun

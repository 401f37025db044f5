#include "batch/cli/command.hpp"

#include "batch/cli/verb.hpp"

namespace gridrun {
namespace {

constexpr int kMaxThreads = 1024;
constexpr int kMaxCount = 10'000'000;

class CommandLine {
 public:
  CommandLine()
      : program_("Answers, checks and grades the grid puzzles Rudolph's Rebellion and Adult Shark.",
                 "gridrun " + std::string(version()),
                 "Example:\n  gridrun run inputs/\n\n"
                 "Exit status: 0 all is well; 1 something was invalid or wrong; 2 the job could not be done.") {
    add_run();
    add_solve();
    add_check();
    add_gen();
    add_report();
  }

  std::variant<Command, std::string> parse(int argc, const char* const* argv) {
    if (std::optional<std::string> text = program_.parse(argc, argv)) return *text;
    return command_;
  }

 private:
  void add_run() {
    Verb verb = program_.verb("run", "Answer every case in files, folders and zips",
                              "gridrun run inputs/ --out answers/", [this] { command_.job = run_; });
    verb.paths("PATH", run_.paths, "Files, folders or zips; - is standard input")
        .text("--out", "DIR", run_.out, "Also write each input's answers, in the same tree under DIR")
        .flag("--force", run_.force, "Let --out replace files that have other content")
        .flag("--stats", command_.stats, "Say where the time went");
    add_html_option(verb);
    add_engine_options(verb);
    add_shard_option(verb);
    add_common_options(verb);
  }

  void add_solve() {
    Verb verb = program_.verb("solve", "Print the bare answer, as a judge expects", "gridrun solve < case.in",
                              [this] { command_.job = RunOptions{.verb = "solve", .paths = {solve_path_}}; });
    verb.text("FILE", "", solve_path_, "The input; standard input if it is left out");
    add_engine_options(verb);
    add_common_options(verb);
  }

  void add_check() {
    Verb verb = program_.verb("check", "Grade submitted inputs and the answers claimed for them",
                              "gridrun check class/ --format csv > gradebook.csv", [this] { command_.job = check_; });
    verb.paths("PATH", check_.paths, "A folder or zip with a sub-folder for each submitter, or a course download")
        .flag("--strict", check_.strict, "Make any form but the judge's exact one INVALID")
        .flag("--require-answers", check_.require_answers, "Make a case with no claimed answer MISSING")
        .flag("--coverage", check_.coverage, "Add the situations that each submitter's inputs reach and miss")
        .text("--submitter", "NAME", check_.submitter, "Take all of PATH as this one submitter's");
    add_html_option(verb);
    add_engine_options(verb);
    add_shard_option(verb);
    add_common_options(verb);
  }

  void add_gen() {
    Verb verb = program_.verb("gen", "Write a test suite, with its answers", "gridrun gen shark --out tests/",
                              [this] { command_.job = gen_; });
    add_game_option(verb, "GAME", "The game").required();
    verb.text("--out", "DIR", gen_.out, "For NNN.in, NNN.out and index.tsv")
        .required()
        .whole(
            "--count", 1, kMaxCount, [this](std::uint64_t count) { gen_.count = static_cast<int>(count); },
            "By default 60, or 10 with --situation")
        .text("--situation", "NAME", gen_.situation, "Only cases that reach this situation")
        .flag("--force", gen_.force, "Replace files that have other content");
    add_seed_option(verb, gen_.seed);
    add_common_options(verb);
  }

  void add_report() {
    Verb verb = program_.verb("report", "Merge saved jsonl results, and render them in any format",
                              "gridrun report shard-*.jsonl --html report.html", [this] { command_.job = merge_; });
    verb.paths("FILE", merge_.paths, "The output of --format jsonl, or folders of *.jsonl; - is standard input");
    add_html_option(verb);
    add_output_options(verb);
  }

  static void add_seed_option(Verb& verb, std::uint64_t& seed) {
    verb.whole(
        "--seed", 0, UINT64_MAX, [&seed](std::uint64_t given) { seed = given; },
        "The same seed gives the same cases; by default 1");
  }

  void add_html_option(Verb& verb) {
    verb.text("--html", "FILE", command_.report.html, "Also write a page that works offline");
  }

  Verb& add_game_option(Verb& verb, const char* name, const char* help) {
    return verb.choice(
        name, Games::kNames, [this](std::size_t index) { command_.game = Games::kAll[index]; }, help);
  }

  void add_engine_options(Verb& verb) {
    add_game_option(verb, "--game", "Read every input as this game's; otherwise each tells its own");
    verb.flag(
            "--no-skip", [this] { command_.play.skip = false; }, "Play every turn, even those proved to change nothing")
        .choice(
            "--isa", std::span(kIsaNames).first(available_isas().size()),
            [this](std::size_t index) { command_.play.isa = static_cast<Isa>(index); },
            "The engine's instruction set; by default the last");
  }

  void add_shard_option(Verb& verb) {
    const auto convert = [this](const std::string& text) -> std::string {
      const std::optional<Shard> shard = Shard::parse(text);
      command_.shard = shard.value_or(Shard{});
      return shard ? "" : "K/N with K from 1 to N, such as 2/8";
    };
    verb.value("--shard", "K/N", convert, "Do only the Kth of N shares of the work");
  }

  void add_common_options(Verb& verb) {
    verb.one_of("--judge", kJudgeNames, command_.play.judge, "Whose rules, where they differ; by default baekjoon");
    add_output_options(verb);
  }

  void add_output_options(Verb& verb) {
    verb.whole("--threads", 1, kMaxThreads, command_.threads, "By default, one for each processor")
        .one_of("--format", kFormatNames, command_.report.format, "Of standard output; by default text")
        .one_of("--lang", kLanguageNames, command_.report.language,
                "Of explanations, replays and pages; by default the locale's")
        .flag("-q,--quiet", command_.report.quiet, "Print no progress, warnings or summary");
  }

  Program program_;
  Command command_;
  RunOptions run_;
  std::string solve_path_ = "-";
  CheckOptions check_;
  GenOptions gen_;
  MergeOptions merge_;
};

}  // namespace

std::variant<Command, std::string> parse_command_line(int argc, const char* const* argv) {
  return CommandLine().parse(argc, argv);
}

}  // namespace gridrun

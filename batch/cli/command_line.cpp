#include "batch/cli/command_line.hpp"

#include <algorithm>

#include "batch/cli/assignment.hpp"
#include "batch/cli/command.hpp"
#include "batch/cli/options.hpp"
#include "batch/system/failure.hpp"
#include "core/sim/isa.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr int kMaxThreads = 1024;
constexpr int kMaxCount = 10'000'000;

class CommandLine {
 public:
  CommandLine() : parser_("gridrun " + std::string(version())) {
    for (const Isa isa : available_isas()) isa_names_.push_back(name_of(isa));
  }

  Command parse(int argc, const char* const* argv) {
    require_game_for_verb({argv, argv + argc});
    add_run();
    // Describing the other verbs takes as long as answering a hundred files.
    if (argc < 2 || std::string_view(argv[1]) != "run") add_other_verbs();
    if (std::optional<std::string> text = parser_.parse(argc, argv)) command_.verb = PrintText{*text};
    if (command_.game && !command_.problem.empty()) throw Failure("usage.game-or-problem");
    for (const Message& warning : parser_.repeated_options()) command_.warnings.push_back(warning);
    return command_;
  }

 private:
  /// It is said before CLI11 can find fault with the game that is missing.
  static void require_game_for_verb(const std::vector<std::string_view>& words) {
    const auto names_problem = [](std::string_view word) {
      return word == "--problem" || word.starts_with("--problem=");
    };
    if (words.size() > 1 && is_one_of(words[1], "solve gen hunt replay mistakes") &&
        std::ranges::any_of(words, names_problem))
      throw Failure("usage.needs-game", words[1]);
  }

  void add_other_verbs() {
    add_solve();
    add_check();
    add_gen();
    add_grade();
    add_hunt();
    add_replay();
    add_mistakes();
    add_report();
    add_handout();
    add_bench();
    add_help();
  }

  /// run_command_line() hands its arguments on unread, so these only describe them.
  void add_bench() {
    parser_
        .verb({"bench", "Run the benchmarks; with no arguments, compare the data layouts",
               "gridrun bench --compare --inputs inputs/", "--compare --inputs --memory --benchmark_filter"},
              [] {})
        .describe("--compare", "", "Print the layouts side by side, each as a ratio to the best")
        .describe("--inputs", "DIR", "Time the layouts on your own cases, and not on random ones")
        .describe("--memory", "MIB", "The most that the games of a sweep may hold; by default 512")
        .describe("--benchmark_filter", "REGEX",
                  "Written with =, it picks benchmarks by name. Google Benchmark's other flags work too.");
  }

  void add_help() {
    const auto chosen = [this] {
      if (help_text_.empty())
        help_text_ = help_verb_.empty() ? top_help(parser_.verbs()) : verb_help(parser_.verb_called(help_verb_));
      command_.verb = PrintText{help_text_};
    };
    parser_.verb({"help", "List a verb's options", "gridrun help check", "--man --completion"}, chosen)
        .text("VERB", "", help_verb_, "With none, the verbs are listed")
        .flag(
            "--man", [this] { help_text_ = man_page(parser_.verbs(), "gridrun " + std::string(version())); },
            "Print the man page")
        .flag(
            "--completion", [this] { help_text_ = bash_completion(parser_.verbs()); },
            "Print the script of bash's completion");
  }

  void add_run() {
    VerbOptions verb = parser_.verb({"run", "Answer every case in files, folders and archives",
                                     "gridrun run inputs/ --out answers/", "--out --format --stats --problem"},
                                    [this] { command_.verb = run_; });
    verb.paths("PATH", run_.paths, "Files, folders or archives; - is standard input")
        .text("--out", "DIR", run_.out, "Also write each input's answers, in the same tree under DIR")
        .flag("--force", run_.force, "Let --out replace files that have other content")
        .flag("--stats", command_.stats, "Say where the time went");
    add_problem_option(verb);
    add_sandbox_options(verb);
    add_html_option(verb);
    add_engine_options(verb);
    add_shard_option(verb);
    add_common_options(verb);
  }

  void add_solve() {
    VerbOptions verb =
        parser_.verb({"solve", "Print the bare answer, as a judge expects", "gridrun solve < case.in", "--mistake"},
                     [this] { command_.verb = RunOptions{.verb = Verb::kSolve, .paths = {solve_path_}}; });
    verb.text("FILE", "", solve_path_, "The input; standard input if it is left out");
    add_mistake_option(verb);
    add_engine_options(verb);
    add_common_options(verb);
  }

  void add_check() {
    VerbOptions verb = parser_.verb({"check", "Grade submitted inputs and the answers claimed for them",
                                     "gridrun check class/ --format csv > gradebook.csv",
                                     "--assignment --roster --upload --strength --format --html --feedback --problem"},
                                    [this] {
                                      finish_course_options();
                                      check_.feedback =
                                          !command_.report.feedback.empty() || !command_.course.upload.empty();
                                      command_.verb = check_;
                                    });
    verb.paths("PATH", check_.paths, "A folder or zip with a sub-folder for each submitter, or a course download")
        .under("Output")
        .flag("--coverage", check_.policy.coverage, "Add the situations that each submitter's inputs reach and miss")
        .text("--out", "DIR", check_.out, "Write the fewest inputs that catch all that the class catches")
        .flag("--force", check_.force, "Let --out replace files that have other content")
        .under("The class and its marks")
        .text("--submitter", "NAME", check_.submitter, "Take all of PATH as this one submitter's");
    add_conditions(verb);
    add_dry_run_option(verb, check_.dry_run);
    add_feedback_option(verb);
    add_course_options(verb);
    add_problem_option(verb);
    add_judge_options(verb);
    add_html_option(verb);
    add_engine_options(verb);
    add_shard_option(verb);
    add_common_options(verb);
  }

  void add_gen() {
    VerbOptions verb = parser_.verb(
        {"gen", "Write a test suite, with its answers", "gridrun gen shark --out tests/", "--out --count --seed"},
        [this] { command_.verb = gen_; });
    add_game_option(verb, "GAME", "The game").required();
    verb.text("--out", "DIR", gen_.out, "For NNN.in, NNN.out and index.tsv")
        .required()
        .whole("--count", 1, kMaxCount, gen_.count, "By default 60, or 10 with --situation or --mistake")
        .texts("--situation", "NAME", gen_.situations, "Cases that reach this situation; give it again for another")
        .texts("--mistake", "NAME", gen_.mistakes, "Small cases that catch this mistake; give it again for another")
        .flag("--force", gen_.force, "Replace files that have other content");
    add_seed_option(verb, gen_.seed);
    add_html_option(verb);
    add_common_options(verb);
  }

  void add_grade() {
    VerbOptions verb = parser_.verb(
        {"grade", "Grade a class's programs, in a sandbox", "gridrun grade class.zip --game shark --html report.html",
         "--game --problem --tests --assignment --roster --upload --format --html --feedback"},
        [this] {
          finish_course_options();
          command_.verb = grade_;
        });
    verb.text("PATH", "", grade_.path, "A course download, a folder or zip of submitters, or one source file")
        .required();
    add_game_option(verb, "--game", "Needed unless --tests tells it, or there is a --problem");
    add_problem_option(verb);
    verb.under("Tests and scores")
        .text("--tests", "DIR", grade_.tests, "Inputs to use instead of the built-in suite, or the problem's tests")
        .texts("--weight", "NAME=N", grade_.weights,
               "What a test weighs, or each of a folder's; give it again for another")
        .flag("--skip-invalid", grade_.skip_invalid, "Name and skip the tests that are invalid or have a wrong answer")
        .flag("--all-or-nothing", grade_.all_or_nothing, "Score 100 or 0, as a judge does")
        .whole("--stop-after", 1, kMaxCount, grade_.stop_after,
               "Failed tests after which an attempt's others are not run")
        .flag("--hunt", grade_.hunt, "Shrink and explain a failure of each submission")
        .under("The class and its marks")
        .text("--submitter", "NAME", grade_.submitter, "Take all of PATH as this one submitter's");
    add_dry_run_option(verb, grade_.dry_run);
    add_feedback_option(verb);
    add_reveal_option(verb);
    add_course_options(verb);
    add_html_option(verb);
    add_judge_options(verb);
    add_shard_option(verb);
    add_common_options(verb);
  }

  void add_hunt() {
    VerbOptions verb =
        parser_.verb({"hunt", "Find a small input that a program gets wrong, and explain it",
                      "gridrun hunt main.cpp --game rudolph --html why.html", "--game --html --out --seconds"},
                     [this] { command_.verb = hunt_; });
    verb.text("PROGRAM", "", hunt_.program, "A source file, or the folder of a program of several").required();
    add_game_option(verb, "--game", "The game that it solves").required();
    verb.decimal(
            "--seconds", 0, 1e6, [this](double seconds) { hunt_.search.seconds = seconds; },
            "How long to search; by default 30")
        .text("--out", "FILE", hunt_.out, "Also write the input here")
        .flag("--force", hunt_.force, "Let --out replace a file that has other content");
    add_seed_option(verb, hunt_.search.seed);
    add_html_option(verb);
    add_judge_options(verb);
    add_common_options(verb);
  }

  void add_replay() {
    VerbOptions verb = parser_.verb({"replay", "Show a case turn by turn", "gridrun replay case.in --html replay.html",
                                     "--html --turn --against --mistake"},
                                    [this] { command_.verb = replay_; });
    verb.text("FILE", "", replay_.path, "The input; - is standard input")
        .required()
        .whole("--case", 1, kMaxCount, replay_.case_number, "Which, in a file of several")
        .whole("--turn", 0, kMaxCount, replay_.turn, "Only this turn; 0 is the start")
        .flag("--trace", command_.report.trace, "Print each turn's state as a line of numbers")
        .text("--against", "FILE", replay_.against, "Find where your own trace first differs");
    add_game_option(verb, "--game", "Read the input as this game's");
    add_mistake_option(verb);
    add_html_option(verb);
    add_common_options(verb);
  }

  void add_mistakes() {
    VerbOptions verb =
        parser_.verb({"mistakes", "List the wrong rules that gridrun can play", "gridrun mistakes rudolph", ""},
                     [this] { command_.verb = MistakesOptions(); });
    add_game_option(verb, "GAME", "The game").required();
    add_output_options(verb);
  }

  void add_report() {
    VerbOptions verb =
        parser_.verb({"report", "Merge saved jsonl results, and render them in any format",
                      "gridrun report shard-*.jsonl --html report.html", "--format --html --roster --upload"},
                     [this] {
                       finish_course_options();
                       command_.verb = report_;
                     });
    verb.paths("FILE", report_.paths, "The output of --format jsonl, or folders of *.jsonl; - is standard input");
    add_feedback_option(verb);
    add_reveal_option(verb);
    add_course_options(verb);
    add_html_option(verb);
    add_output_options(verb);
  }

  void add_handout() {
    VerbOptions verb = parser_.verb(
        {"handout", "Write a page on which students check their inputs, offline",
         "gridrun handout --assignment homework.toml --out homework.html", "--assignment --game --out --practice"},
        [this] {
          finish_course_options();
          // Without an assignment, nothing else could say why there are bounds.
          check_.strength |= assignment_.empty() && (check_.max_pieces || check_.max_turns);
          command_.verb = HandoutOptions{check_, practice_, !upload_of_check_.empty()};
        });
    add_game_option(verb, "--game", "The game; it is required, here or in the assignment")
        .text("--out", "FILE", command_.report.html, "The page; it is required")
        .text("--problem", "PATH", command_.problem, "It is refused, since the page needs a built-in game")
        .flag("--practice", practice_, "Also show answers, replays and the mistakes that an input catches")
        .text("--upload", "DIR", upload_of_check_, "Writes nothing; fails if check --upload would lack a scoring");
    add_assignment_options(verb);
    add_conditions(verb);
    add_rules_option(verb);
    add_language_options(verb);
  }

  /// Which of a student's inputs count, and for how much.
  void add_conditions(VerbOptions& verb) {
    verb.under("Which inputs count, and for how much")
        .flag("--strict", check_.policy.strict, "Make any form but the judge's exact one INVALID")
        .flag("--require-answers", check_.policy.require_answers, "Make a case with no claimed answer MISSING")
        .texts("--given", "PATH", check_.given, "Inputs that were handed out: they earn nothing, and are no copies")
        .whole("--max-cases", 1, kMaxCount, check_.max_cases, "Only each submitter's first N cases count")
        .whole("--min-cases", 1, kMaxCount, check_.min_cases, "Fewer different good cases shrink the score")
        .whole("--max-pieces", 1, kMaxCount, check_.max_pieces, "A case with more Santas or sharks catches nothing")
        .whole("--max-turns", 1, kMaxCount, check_.max_turns, "A case whose game lasts longer catches nothing")
        .flag("--strength", check_.strength, "Score by the share of the known mistakes that the inputs catch")
        .texts("--weight", "NAME=N", check_.weights,
               "What a mistake weighs, or each of a topic's; give it again for another")
        .text("--programs", "PATH", check_.programs, "As --strength, with these wrong programs for the mistakes")
        .one_of<Scoring>("--scoring", kScoringNames, check_.scoring,
                         "valid is the share of valid cases; focused is --strength that rewards small inputs");
  }

  static void add_seed_option(VerbOptions& verb, std::uint64_t& seed) {
    verb.whole(
        "--seed", 0, UINT64_MAX, [&seed](std::uint64_t given) { seed = given; },
        "The same seed gives the same cases; by default 1");
  }

  void add_judge_options(VerbOptions& verb) {
    JudgeOptions& judge = command_.judge;
    verb.under("Running programs")
        .decimal(
            "--time-limit", 0.001, 3600, [&judge](double seconds) { judge.seconds = seconds; },
            "Seconds of CPU, times the language's factor; by default the problem's, or 1")
        .whole("--memory-limit", 4, 1 << 20, judge.memory_mib, "MiB; by default the problem's, or 512")
        .whole("--output-limit", 1, 255, judge.output_mib, "MiB; by default the problem's, or 8");
    add_sandbox_options(verb);
  }

  void add_sandbox_options(VerbOptions& verb) {
    verb.under("Running programs")
        .text("--config", "FILE", command_.judge.config, "Compilers, flags, time factors and more languages, in TOML")
        .flag("--no-sandbox", command_.judge.no_sandbox, "Run programs with all your own rights");
  }

  void add_problem_option(VerbOptions& verb) {
    verb.under("Running programs")
        .text("--problem", "PATH", command_.problem,
              "Your own problem, in place of a game: a package, or a folder of tests")
        .text("--cache", "DIR", command_.judge.cache,
              "Keep builds and verdicts here, so that another run does only what is new");
  }

  static void add_dry_run_option(VerbOptions& verb, bool& dry_run) {
    verb.under("The class and its marks")
        .flag("--dry-run", dry_run, "Print what each file is taken for, and grade nothing");
  }

  void add_feedback_option(VerbOptions& verb) {
    verb.under("Output").text("--feedback", "DIR", command_.report.feedback,
                              "Write a page for each submitter, of their own work alone");
  }

  void add_reveal_option(VerbOptions& verb) {
    verb.under("Output").whole("--reveal", 0, kMaxCount, command_.report.reveal,
                               "Failed tests that a page of feedback shows, the smallest first; by default 3");
  }

  void add_assignment_options(VerbOptions& verb) {
    verb.under("The class and its marks")
        .text("--assignment", "FILE", assignment_, "Options in TOML, by their long names; the command line wins")
        .text("--title", "TEXT", command_.course.title, "The assignment's, for the pages");
  }

  void add_course_options(VerbOptions& verb) {
    CourseOptions& course = command_.course;
    add_assignment_options(verb);
    verb.text("--decisions", "FILE", course.decisions,
              "A spreadsheet that overrides owners, files, scores and lateness")
        .text("--roster", "FILE", course.roster,
              "The site's gradebook, or any csv or xlsx with ids or names: all get a row")
        .text("--upload", "DIR", course.upload,
              "Write grades.csv and feedback.zip for the site, and review.csv for you")
        .text("--column", "TITLE", course.column,
              "The roster's column for the marks; by default the one that --title names")
        .text("--late-column", "TITLE", course.late_column, "The roster's column that says who was late")
        .decimal(
            "--points", 0.01, 1e6, [&course](double points) { course.points = points; },
            "What a score of 100 is worth; by default the maximum that the roster states")
        .decimal(
            "--late-penalty", 0, 100, [&course](double percent) { course.late_penalty = percent; },
            "The percentage that is taken off the points of a late hand-in");
  }

  void finish_course_options() {
    // One file serves the shards and their report, so a shard takes only the decisions from its `upload`.
    const bool typed_upload = !command_.course.upload.empty();
    if (!assignment_.empty()) apply_assignment(assignment_, parser_);
    if (typed_upload && command_.shard.count > 1) throw Failure("usage.shard-upload");
    command_.course.hashes_work = command_.report.format == OutputFormat::kJsonl || !command_.report.feedback.empty();
    command_.course.own_paths = {command_.report.html, command_.report.feedback, command_.judge.cache, assignment_,
                                 command_.problem};
  }

  void add_html_option(VerbOptions& verb) {
    verb.under("Output").text("--html", "FILE", command_.report.html, "Also write a page that works offline");
  }

  VerbOptions& add_game_option(VerbOptions& verb, const char* name, const char* help) {
    return verb.one_of<Game>(name, game_names(), command_.game, help);
  }

  void add_mistake_option(VerbOptions& verb) {
    verb.under("The rules")
        .text("--mistake", "NAME", command_.rules.mistake, "Play by this wrong rule; `gridrun mistakes` lists them");
  }

  void add_engine_options(VerbOptions& verb) {
    add_game_option(verb.under("The rules"), "--game", "Read every input as this game's; otherwise each tells its own");
    verb.under("Speed")
        .flag(
            "--no-skip", [this] { command_.engine.skip = false; },
            "Play every turn, even those proved to change nothing")
        .choice(
            "--isa", isa_names_, [this](std::size_t index) { command_.engine.isa = available_isas()[index]; },
            "The engine's instruction set; by default the last");
  }

  void add_shard_option(VerbOptions& verb) {
    const auto convert = [this](const std::string& text) -> std::string {
      const std::optional<Shard> shard = Shard::parse(text);
      command_.shard = shard.value_or(Shard{});
      return shard ? "" : "K/N with K from 1 to N, such as 2/8";
    };
    verb.under("Speed").value("--shard", "K/N", convert, "Do only the Kth of N shares of the work");
  }

  void add_rules_option(VerbOptions& verb) {
    verb.under("The rules")
        .one_of<Judge>("--judge", kJudgeNames, command_.rules.judge,
                       "Whose rules, where they differ; by default baekjoon");
  }

  void add_common_options(VerbOptions& verb) {
    add_rules_option(verb);
    add_output_options(verb);
  }

  void add_output_options(VerbOptions& verb) {
    verb.under("Speed")
        .whole("--threads", 1, kMaxThreads, command_.threads, "By default, one for each processor")
        .under("Output")
        .one_of<OutputFormat>("--format", kFormatNames, command_.report.format, "Of standard output; by default text");
    add_language_options(verb);
  }

  void add_language_options(VerbOptions& verb) {
    verb.under("Output")
        .one_of<Language>("--lang", kLanguageNames, command_.report.language,
                          "Of notes, errors, replays and pages; by default the locale's")
        .flag("-q,--quiet", command_.report.quiet, "Print no progress, warnings or summary");
  }

  std::vector<std::string_view> isa_names_;
  Parser parser_;
  Command command_;
  std::string assignment_;
  RunOptions run_;
  std::string solve_path_ = "-";
  CheckOptions check_;
  GenOptions gen_;
  GradeOptions grade_;
  HuntOptions hunt_;
  ReplayOptions replay_;
  ReportCommandOptions report_;
  bool practice_ = false;
  std::string help_verb_;
  std::string help_text_;
  std::string upload_of_check_;
};

}  // namespace

int run_command_line(int argc, const char* const* argv) {
  try {
    if (argc > 1 && std::string_view(argv[1]) == "bench") run_benchmarks({argv + 2, argv + argc});
    const Command command = CommandLine().parse(argc, argv);
    return static_cast<int>(execute(command));
  } catch (const Failure& usage) {
    return static_cast<int>(print_failure(usage.cause(), Language::kEnglish));
  }
}

}  // namespace gridrun

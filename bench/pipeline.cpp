// The stages of a run: parsing, solve(), and whole batches from files to records.

#include <fmt/format.h>

#include <memory>

#include "batch/run/run.hpp"
#include "batch/system/processors.hpp"
#include "batch/system/write_file.hpp"
#include "bench/benchmarks.hpp"
#include "bench/checker.hpp"
#include "bench/measure.hpp"
#include "core/cases/case_reader.hpp"
#include "core/games/games.hpp"

namespace gridrun::bench {
namespace {

/// Some cases of one game, which are written as files when that is first needed.
class Corpus {
 public:
  Corpus(Game game, const UserCases& cases) {
    const int count = counting() ? 500 : 2000;
    if (cases) {
      std::ranges::copy_if(*cases, std::back_inserter(setups_),
                           [&](const AnySetup& one) { return game_of(one) == game; });
      return;
    }
    Rng rng(static_cast<int>(game));
    for (int i = 0; i < count; ++i) setups_.push_back(random_case(game, rng, rng.between(0, kLargestScale)));
  }

  [[nodiscard]] const std::vector<AnySetup>& setups() const { return setups_; }

  const std::string& folder() {
    if (!folder_) {
      folder_.emplace();
      for (std::size_t i = 0; i < setups_.size(); ++i) {
        write_report(fmt::format("{}/{}.in", folder_->path(), i), to_string(setups_[i]));
      }
    }
    return folder_->path();
  }

 private:
  std::vector<AnySetup> setups_;
  std::optional<ScratchFolder> folder_;
};

void time_parsing(benchmark::State& bench, const Corpus& corpus, std::string_view line_end) {
  std::vector<std::string> texts;
  std::int64_t bytes = 0;
  Case read;
  for (const AnySetup& setup : corpus.setups()) {
    std::string& text = texts.emplace_back();
    for (const char c : to_string(setup)) text += c == '\n' ? line_end : std::string_view(&c, 1);
    bytes += std::ssize(text);
    if (!CaseReader(text).next(read) || read.setup != setup) throw Mismatch("a case was misread", text);
  }
  measure_stage(bench, std::ssize(texts), [&] {
    for (const std::string& text : texts) benchmark::DoNotOptimize(CaseReader(text).next(read));
  });
  bench.SetBytesProcessed(bytes * bench.iterations());
}

/// The library's entry point, with every shortcut.
void time_solving(benchmark::State& bench, const Corpus& corpus) {
  std::vector<AnyAnswer> answers(corpus.setups().size());
  measure_stage(bench, std::ssize(answers), [&] { solve(corpus.setups(), {}, {}, answers); });
}

class AnswerCounter final : public RowSink {
 public:
  void write(const Row& row) override {
    const auto* const one = std::get_if<CaseRecord>(&row);
    answered += one != nullptr && one->answer ? 1 : 0;
  }

  std::int64_t answered = 0;
};

void time_batch(benchmark::State& bench, Corpus& corpus, int threads) {
  const RunOptions options{.paths = {corpus.folder()}};
  const Workers workers(threads);
  AnswerCounter counter;
  Progress progress;
  measure_stage(bench, std::ssize(corpus.setups()), [&] {
    counter.answered = 0;
    answer_paths(options, {workers, counter, progress});
    if (counter.answered != std::ssize(corpus.setups())) throw Mismatch("a batch left cases unanswered");
  });
}

}  // namespace

void register_pipeline(const UserCases& cases) {
  for (const Game game : kGames) {
    const auto corpus = std::make_shared<Corpus>(game, cases);
    if (corpus->setups().empty()) continue;
    const auto add = [&](const char* stage, const std::string& variant, const auto& time) {
      add_benchmark(fmt::format("{}/{}/{}", stage, name_of(game), variant), time);
    };
    add("parse", "exact", [=](benchmark::State& bench) { time_parsing(bench, *corpus, "\n"); });
    add("parse", "crlf", [=](benchmark::State& bench) { time_parsing(bench, *corpus, "\r\n"); });
    add("solve", "batch", [=](benchmark::State& bench) { time_solving(bench, *corpus); });
    // Callgrind counts only the thread that asks it to.
    for (int threads = 1; threads <= (counting() ? 1 : 2 * usable_processors()); threads *= 2) {
      add("batch", fmt::format("threads:{}", threads),
          [=](benchmark::State& bench) { time_batch(bench, *corpus, threads); });
    }
  }
}

}  // namespace gridrun::bench

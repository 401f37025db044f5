#include "batch/run/answer_files.hpp"

#include <gtest/gtest.h>

#include "batch/results/results.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/run/in_order.hpp"
#include "batch/system/write_file.hpp"
#include "core/games/games.hpp"
#include "gridrun/parse.hpp"
#include "gridrun/random.hpp"

namespace gridrun {
namespace {

TEST(AnswerFiles, EachFileGetsItsOwnAnswersInOrder) {
  const ScratchFolder folder;
  std::vector<std::vector<AnyAnswer>> expected(150);
  std::uint64_t seed = 0;
  for (std::size_t file = 0; file < expected.size(); ++file) {
    // Most share a batch with other files, some fill one, and two are large enough to be shared out.
    const std::size_t cases = file % 75 == 40 ? 1500 : file % 20 == 0 ? 300 : 1 + file % 3;
    std::string text;
    for (std::size_t i = 0; i < cases; ++i, ++seed) {
      const AnySetup setup = random_setup(kGames[seed % 3 / 2], seed, 15);
      text += to_string(setup) + '\n';
      expected[file].push_back(answer_to(setup));
    }
    write_report(folder.path() + '/' + std::to_string(file) + ".in", text);
  }

  Listing listing({folder.path()});
  for (const int threads : {1, 4}) {
    const Workers workers(threads);
    RowSink sink;
    Progress progress;
    Stats stats;
    const Context context{.workers = workers, .sink = sink, .progress = progress, .stats = &stats};
    std::vector<std::vector<AnyAnswer>> answers;
    const auto answer = [&](std::span<const File* const> files) {
      FileBatch reader(files);
      return answer_files(files, reader, context, {.hashes = true, .setup = true});
    };
    for_each_in_order(workers, all_inputs(listing, workers.as_function()).inputs, kInputsPerTask, answer,
                      [&](const File*, AnsweredFile& file) {
                        answers.emplace_back();
                        for (const AnsweredCase& one : file.cases) answers.back().push_back(one.answer);
                      });
    EXPECT_TRUE(answers == expected) << threads << " threads";
  }
}

}  // namespace
}  // namespace gridrun

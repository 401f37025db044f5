#include "batch/run/found_files.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "batch/results/results.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/system/write_file.hpp"
#include "gridrun/parse.hpp"
#include "gridrun/random.hpp"

namespace gridrun {
namespace {

TEST(FoundFiles, EachFileIsAnsweredOnce) {
  const ScratchFolder folder;
  for (std::uint64_t i = 0; i < 400; ++i)
    write_report(fmt::format("{}/{}/{}.in", folder.path(), i % 5, i), to_string(random_setup(kGames[i % 2], i, 10)));

  const Workers workers(4);
  RowSink sink;
  Progress progress;
  const Context context{.workers = workers, .sink = sink, .progress = progress};
  Listing listing(ListingOptions{.for_each = workers.as_function()});
  FoundFiles found(context);
  listing.list({folder.path()}, [&](std::vector<File> files) { found.add(std::move(files)); });
  const std::vector<const File*> inputs = all_inputs(listing, workers.as_function()).inputs;
  found.answer_rest(inputs);

  EXPECT_EQ(progress.done, 400);
  EXPECT_EQ(std::ranges::count_if(inputs, [&](const File* file) { return found.has_answered(*file); }), 400);
}

}  // namespace
}  // namespace gridrun

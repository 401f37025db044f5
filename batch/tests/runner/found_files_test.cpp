#include "batch/runner/found_files.hpp"

#include <fmt/format.h>
#include <gtest/gtest.h>

#include "batch/files/listing.hpp"
#include "batch/system/scratch_folder.hpp"
#include "batch/system/write_file.hpp"
#include "gridrun/parse.hpp"
#include "gridrun/random.hpp"

namespace gridrun {
namespace {

class IgnoringSink final : public RecordSink {
  void write(const Record& /*record*/) override {}
};

TEST(FoundFiles, EachFileThatIsAnnouncedIsAnsweredOnce) {
  const ScratchFolder folder;
  for (std::uint64_t i = 0; i < 400; ++i)
    write_report(fmt::format("{}/{}/{}.in", folder.path(), i % 5, i), to_string(random_setup(kGames[i % 2], i, 10)));

  const Workers workers(4);
  IgnoringSink sink;
  Progress progress;
  const Context context{.workers = workers, .sink = sink, .progress = progress};
  Listing listing(ListingOptions{.for_each = workers.as_function()});
  FoundFiles found(context);
  std::int64_t announced = 0;
  listing.list({folder.path()}, [&](std::vector<File> files) {
    announced += std::ssize(files);
    found.add(std::move(files));
  });
  found.answer_rest();

  EXPECT_GT(announced, 300);
  EXPECT_EQ(progress.done, announced);
  EXPECT_EQ(std::ranges::count_if(listing.files(), [&](const File& file) { return found.has_answered(file); }),
            announced);
}

}  // namespace
}  // namespace gridrun

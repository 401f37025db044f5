#include "batch/system/read_ring.hpp"

#include <fcntl.h>
#include <gtest/gtest.h>
#include <unistd.h>

#include <string>
#include <vector>

#include "batch/system/descriptor.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {
namespace {

class ReadRingTest : public testing::Test {
 protected:
  void SetUp() override {
    if (read({make("probe", "x")})[0].empty()) GTEST_SKIP() << "this machine or its temporary folder has no fast path";
  }

  std::string make(const std::string& name, const std::string& content) {
    std::string path = folder_.path() + '/' + name;
    write_report(path, content);
    return path;
  }

  std::vector<std::string> read(const std::vector<std::string>& paths) {
    std::vector<ReadRing::Request> requests;
    requests.reserve(paths.size());
    for (const std::string& path : paths) requests.push_back({AT_FDCWD, path.c_str()});
    ring_.read(requests);
    std::vector<std::string> contents;
    contents.reserve(paths.size());
    for (const ReadRing::Request& request : requests) contents.emplace_back(request.bytes);
    return contents;
  }

 private:
  ScratchFolder folder_;
  ReadRing ring_;
};

TEST_F(ReadRingTest, GivesEachFileItsOwnBytes) {
  std::vector<std::string> paths;
  std::vector<std::string> contents;
  for (std::size_t i = 0; i < ReadRing::kMostFiles; ++i) {
    contents.emplace_back(250 * i + 1, static_cast<char>('0' + i));
    paths.push_back(make(std::to_string(i), contents.back()));
  }
  EXPECT_EQ(read(paths), contents);
}

TEST_F(ReadRingTest, LeavesWhatItCannotReadWhole) {
  const std::string small = make("small", "small");
  // A file that cannot be opened must not get the bytes of the last one in its slot.
  EXPECT_EQ(read({small + "-absent", make("large", std::string(ReadRing::kRoomForEach + 1, 'x')), small}),
            (std::vector<std::string>{"", "", "small"}));
}

TEST_F(ReadRingTest, NeverGivesOnlyTheCachedStartOfAFile) {
  const std::string content(10'000, 'x');
  const std::string path = make("partly-cached", content);
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  ASSERT_EQ(fsync(file.get()), 0);
  ASSERT_EQ(posix_fadvise(file.get(), 0, 0, POSIX_FADV_DONTNEED), 0);
  ASSERT_EQ(posix_fadvise(file.get(), 0, 0, POSIX_FADV_RANDOM), 0);  // no reading ahead
  char first = 0;
  ASSERT_EQ(pread(file.get(), &first, 1, 0), 1);

  const std::string got = read({path})[0];
  EXPECT_TRUE(got.empty() || got == content) << got.size() << " bytes";
}

}  // namespace
}  // namespace gridrun

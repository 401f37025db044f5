#include "batch/results/jsonl.hpp"

#include <gtest/gtest.h>

#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

SavedRun run_with(const std::string& line) {
  std::deque<SavedRun> runs;
  read_jsonl("a.jsonl",
             R"({"schema":1,"kind":"start","verb":"check"})"
             "\n" +
                 line + "\n" + R"({"schema":1,"kind":"end","new":[1]})",
             runs);
  return runs.at(0);
}

TEST(Jsonl, ReadsWhatItWrites) {
  const std::string line =
      R"({"schema":1,"kind":"case","name":"a\n.in#2","file":"a\n.in","game":null,"answer":null,)"
      R"("error":{"line":3,"message":"김"},"path":"p","verdict":"INVALID","submitter":"s","claimed":null,)"
      R"("fingerprint":null,"notes":[],"similar_to":[]})";
  std::string written;
  JsonlWriter(Language::kEnglish, [&](std::string_view text) {
    written += text;
  }).write(run_with(line).submitters.at(0), {});
  EXPECT_EQ(written, line + '\n');
}

TEST(Jsonl, IgnoresWhatALaterVersionMayAdd) {
  const SavedRun run = run_with(R"({"schema":1,"kind":"new"})");
  EXPECT_EQ(run.unknown_records, 1);
  EXPECT_TRUE(run.end);
}

TEST(Jsonl, RefusesWhatItCannotRead) {
  for (const char* line : {R"({"schema":1,"kind":"ca)", R"({"schema":2,"kind":"end"})", R"({"schema":1,"kind":"case"})",
                           R"({"schema":1,"kind":"case","name":7})", "[]"}) {
    EXPECT_THROW(run_with(line), Failure) << line;
  }
}

}  // namespace
}  // namespace gridrun

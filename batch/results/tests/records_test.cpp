#include <gtest/gtest.h>

#include "batch/results/jsonl.hpp"
#include "core/text/escape.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

TEST(Jsonl, ReadsWhatItWrites) {
  const std::string line =
      R"({"schema":1,"kind":"case","name":"a\n.in#2","file":"a\n.in","game":null,"answer":null,)"
      R"("error":{"line":3,"message":"김"},"path":"p","verdict":"INVALID","submitter":"s","claimed":null,)"
      R"("fingerprint":null,"notes":[],"similar_to":[]})";
  EXPECT_EQ(to_jsonl(from_jsonl(line).value_or(Record{})), line);
}

TEST(Jsonl, IgnoresWhatALaterVersionMayAdd) {
  EXPECT_FALSE(from_jsonl(R"({"schema":1,"kind":"new"})"));
  EXPECT_TRUE(from_jsonl(R"({"schema":1,"kind":"end","new":[1]})"));
}

TEST(Jsonl, RefusesWhatItCannotRead) {
  for (const char* line : {R"({"schema":1,"kind":"ca)", R"({"schema":2,"kind":"end"})", R"({"schema":1,"kind":"case"})",
                           R"({"schema":1,"kind":"case","name":7})", "[]"}) {
    EXPECT_THROW(from_jsonl(line), BadRecord) << line;
  }
}

TEST(Escape, KeepsTextOnItsLine) { EXPECT_EQ(escaped("a\tb\nc\x1B[2J\\김\xC2\x9B"), R"(a\tb\nc\x1B[2J\\김\xC2\x9B)"); }

TEST(Escape, KeepsFormulasOutOfASpreadsheet) {
  EXPECT_EQ(csv_row({"=1+1.in", "-1", "-1+2", " @a", "a,\"b\""}), "'=1+1.in,-1,'-1+2,' @a,\"a,\"\"b\"\"\"\n");
}

TEST(Table, AlignsHangul) {
  const Table table{{"name", "unused", "n"}, {{"예시", "", "5"}, {"sample", "", "10"}}};
  EXPECT_EQ(table.text(), "name     n\n예시     5\nsample  10\n");
}

}  // namespace
}  // namespace gridrun

#include "core/text/table.hpp"

#include <gtest/gtest.h>

namespace gridrun {
namespace {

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

#include "core/text/names.hpp"

#include <gmock/gmock.h>

namespace gridrun {
namespace {

using Names = std::vector<std::string_view>;

TEST(Names, SortNaturally) {
  const Names sorted{"01",
                     "1",
                     "2",
                     "10",
                     "99999999999999999999",
                     "100000000000000000000",
                     "a/z",
                     "a b/a",
                     "a-long-common-prefix/2.in",
                     "a-long-common-prefix/10.in",
                     "a2",
                     "b",
                     "가"};
  Names names(sorted.rbegin(), sorted.rend());
  sort_naturally(names, [](std::string_view name) { return name; });
  EXPECT_EQ(names, sorted);
}

TEST(Names, OfFilesAreSafeAndDifferOnAnySystem) {
  UniqueFileNames names;
  for (const auto& [text, name] : {std::pair("a/b:c", "a_b_c"),
                                   {"Sample", "Sample"},
                                   {"sample", "sample (2)"},
                                   {"CON.x", "_CON.x"},
                                   {"..", "_.."}})
    EXPECT_EQ(names.next_for(text), name);
}

}  // namespace
}  // namespace gridrun

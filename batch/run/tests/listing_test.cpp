#include "batch/run/files/listing.hpp"

#include <gmock/gmock.h>

namespace gridrun {
namespace {

using Names = std::vector<std::string_view>;

TEST(Names, ThatWouldLookAlikeAreToldApart) {
  const Names paths{"\xB1\xE8/a.in", "김/a.in", "\u1100\u1175\u11B7/a.in", "x.in", "x.in", "김/"};
  EXPECT_THAT(distinct_display_names(paths),
              testing::ElementsAre("김 (2)/a.in", "김/a.in", "김 (3)/a.in", "x.in", "x (2).in", "김/"));
}

}  // namespace
}  // namespace gridrun

#include "batch/report/shark_view.hpp"

namespace gridrun {

using SharkView = View<shark::Game>;

std::string SharkView::describe_difference(std::string_view expected, std::string_view got) {
  if (expected == "1000" && got == "-1") return "that is right on Codetree, with --judge codetree";
  if (expected == "-1" && got == "1000") return "Codetree asks for -1 even if a game ends at second 1000";
  return "";
}

}  // namespace gridrun

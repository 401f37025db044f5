#include "batch/cli/command_line.hpp"
#include "batch/system/failure.hpp"

int main(int argc, char** argv) {
  using namespace gridrun;
  try {
    return static_cast<int>(execute(parse_command_line(argc, argv)));
  } catch (const Failure& usage) {
    return static_cast<int>(print_failure(usage.cause(), Language::kEnglish));
  }
}

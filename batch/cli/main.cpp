#include "batch/cli/command_line.hpp"

int main(int argc, char** argv) { return gridrun::run_command_line(argc, argv); }

// example FILE: prints the answer to each case of FILE, one to a line.

#include <fstream>
#include <gridrun/parallel.hpp>
#include <gridrun/parse.hpp>
#include <iostream>
#include <sstream>
#include <vector>

int main(int argc, char** argv) {
  std::ifstream file(argc == 2 ? argv[1] : "", std::ios::binary);
  if (!file) {
    std::cerr << "usage: example FILE, a file of cases that can be read\n";
    return 2;
  }
  std::ostringstream bytes;
  bytes << file.rdbuf();

  const gridrun::ParsedFile parsed = gridrun::parse(bytes.view());
  std::vector<gridrun::AnyAnswer> answers(parsed.setups.size());
  gridrun::solve_parallel(parsed.setups, gridrun::Rules{}, gridrun::EngineOptions{}, answers);

  for (const gridrun::AnyAnswer& answer : answers) std::cout << gridrun::to_string(answer) << '\n';
  if (parsed.error) std::cerr << argv[1] << ':' << parsed.error->line << ": " << parsed.error->message << '\n';
  return parsed.error ? 1 : 0;
}

// The baseline of `./dev bench --whole`: a usual solution to both puzzles, on the `textbook` layout. It reads every
// file of a folder in one process, with iostreams, and checks nothing.

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <set>
#include <sstream>

#include "bench/rudolph/textbook.hpp"
#include "bench/shark/textbook.hpp"

namespace gridrun {
namespace {

void answer_rudolph(std::istream& input, const std::vector<int>& header) {
  rudolph::Setup setup{header[0], header[1], header[2], header[3], header[4]};
  input >> setup.rudolph.row >> setup.rudolph.column;
  for (int i = 0, id = 0; i < setup.santa_count && input >> id; ++i)
    input >> setup.santas.at(id - 1).row >> setup.santas.at(id - 1).column;
  const char* separator = "";
  for (const int score : rudolph::Textbook::answer(setup)) std::cout << std::exchange(separator, " ") << score;
}

void answer_shark(std::istream& input, const std::vector<int>& header) {
  const auto next = [&] {
    int number = 0;
    input >> number;
    return number;
  };
  shark::Setup setup{header[0], header[1], header[2]};
  for (int cell = 0; cell < setup.size * setup.size; ++cell) {
    if (const int id = next(); id != 0)
      shark::place(setup.sharks.at(id - 1), {cell / setup.size + 1, cell % setup.size + 1});
  }
  const auto sharks = std::span(setup.sharks).first(setup.shark_count);
  for (shark::Shark& one : sharks) one.facing = static_cast<std::uint8_t>(next() - 1);
  for (shark::Shark& one : sharks) {
    for (std::uint8_t& place : one.priorities) {
      shark::Order order{};
      for (std::uint8_t& direction : order) direction = static_cast<std::uint8_t>(next() - 1);
      place = static_cast<std::uint8_t>(std::ranges::lower_bound(shark::kOrders, order) - shark::kOrders.begin());
    }
  }
  std::cout << shark::Textbook::answer(setup);
}

void answer_folder(const char* folder) {
  for (const auto& path : std::set<std::filesystem::path>(std::filesystem::directory_iterator(folder), {})) {
    std::ifstream input(path);
    std::string line;
    std::getline(input, line);
    std::istringstream first_line(line);
    const std::vector<int> header(std::istream_iterator<int>(first_line), {});
    if (header.size() != 3 && header.size() != 5) throw std::invalid_argument(path.string() + ": not a case");
    std::cout << path.filename().string() << '\t';
    (header.size() == 5 ? answer_rudolph : answer_shark)(input, header);
    std::cout << '\n';
  }
}

}  // namespace
}  // namespace gridrun

int main(int argc, char** argv) {
  std::ios::sync_with_stdio(false);
  try {
    if (argc != 2) throw std::invalid_argument("expected one folder of valid cases");
    gridrun::answer_folder(argv[1]);
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "gridrun-plain: " << error.what() << '\n';
    return 2;
  }
}

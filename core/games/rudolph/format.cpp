#include "core/games/rudolph/parser.hpp"
#include "core/text/lines.hpp"

namespace gridrun::rudolph {

template bool Definition::parse(TolerantRows&, Setup&);

Message Definition::describe_surplus(const Setup& setup) { return message("input.santa-too-many", setup.santa_count); }

Message Definition::describe_unwritable(const Setup& setup) {
  if (Message fault = describe_range(setup.santa_count, "P", 1, kMaxSantas); !fault.empty()) return fault;
  std::bitset<kMaxSantas> seen;
  for (const int santa : std::span(setup.listed).first(setup.santa_count)) {
    if (santa >= setup.santa_count || seen[santa]) return message("setup.listed", santa, setup.santa_count - 1);
    seen[santa] = true;
  }
  return {};
}

Setup Definition::without_unused(Setup setup) {
  const int count = std::clamp(setup.santa_count, 0, kMaxSantas);
  std::fill(setup.santas.begin() + count, setup.santas.end(), Point{});
  std::fill(setup.listed.begin() + count, setup.listed.end(), 0);
  return setup;
}

void Definition::write(const Setup& setup, std::string& text) {
  append_row(text, {setup.size, setup.turns, setup.santa_count, setup.rudolph_power, setup.santa_power});
  append_row(text, {setup.rudolph.row, setup.rudolph.column});
  for (const int santa : std::span(setup.listed).first(setup.santa_count)) {
    append_row(text, {santa + 1, setup.santas[santa].row, setup.santas[santa].column});
  }
}

}  // namespace gridrun::rudolph

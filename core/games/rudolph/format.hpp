#pragma once

#include "core/games/format.hpp"

namespace gridrun::rudolph {

struct Format {
  using Setup = rudolph::Setup;
  using Answer = rudolph::Answer;

  static constexpr Game kGame = Game::kRudolph;
  static constexpr const char* kHeader = "N M P C D";
  static constexpr int kHeaderSize = 5;
  static constexpr int kLastRowSize = 3;

  /// Defined in parser.hpp.
  template <RowSource Rows>
  static bool parse(Rows& rows, Setup& setup);
  static Message describe_surplus(const Setup& setup);
  static Message describe_unwritable(const Setup& setup);
  static Setup without_unused(Setup setup);
  static void write(const Setup& setup, std::string& text);
  static CaseParts parts(const Setup& setup);

  static int answer_size(const Setup& setup) { return setup.santa_count; }
  static Answer answer_of(std::span<const int> numbers) { return {{numbers.begin(), numbers.end()}, numbers.empty()}; }
};

static_assert(GameFormat<Format>);

}  // namespace gridrun::rudolph

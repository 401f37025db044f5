#pragma once

#include "core/games/format.hpp"

namespace gridrun::shark {

struct Format {
  using Setup = shark::Setup;
  using Answer = shark::Answer;

  static constexpr Game kGame = Game::kShark;
  static constexpr const char* kHeader = "N M k";
  static constexpr int kHeaderSize = 3;
  static constexpr int kLastRowSize = 4;

  /// Defined in parser.hpp.
  template <RowSource Rows>
  static bool parse(Rows& rows, Setup& setup);
  static Message describe_surplus(const Setup& setup);
  static Message describe_unwritable(const Setup& setup);
  static Setup without_unused(Setup setup);
  static void write(const Setup& setup, std::string& text);
  static CaseParts parts(const Setup& setup);

  static int answer_size(const Setup& /*setup*/) { return 1; }
  static Answer answer_of(std::span<const int> numbers) {
    return {numbers.empty() ? kNever : numbers[0], numbers.empty()};
  }
};

static_assert(GameFormat<Format>);

}  // namespace gridrun::shark

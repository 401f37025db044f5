#pragma once

// What reading and writing need of a game.

#include <concepts>
#include <span>
#include <string>
#include <string_view>

#include "core/games/case_parts.hpp"
#include "core/games/games.hpp"
#include "core/text/plain_rows.hpp"
#include "core/text/tolerant_rows.hpp"

namespace gridrun {

/// Empty if it is in range.
inline Message describe_range(int value, std::string_view name, int low, int high) {
  return value >= low && value <= high ? Message() : message("input.out-of-range", message(name), value, low, high);
}

template <class F>
concept GameFormat =
    requires(typename F::Setup setup, TolerantRows tolerant, std::string text, std::span<const int> numbers) {
      { F::kGame } -> std::convertible_to<Game>;

      // The numbers on the first line. Their count tells the games apart.
      { F::kHeader } -> std::convertible_to<std::string_view>;
      { F::kHeaderSize } -> std::convertible_to<int>;

      // Reads one case into a fresh setup, and checks every limit and guarantee.
      { F::parse(tolerant, setup) } -> std::same_as<bool>;

      // The size of the case's last row, and what to say when another line follows it.
      { F::kLastRowSize } -> std::convertible_to<int>;
      { F::describe_surplus(setup) } -> std::same_as<Message>;

      // For a setup that was built by hand: a fault that no text could have, and so that the parser cannot find; and
      // the same setup with zeros past its count of pieces, as the parser leaves it.
      { F::describe_unwritable(setup) } -> std::same_as<Message>;
      { F::without_unused(setup) } -> std::same_as<typename F::Setup>;

      // Appends the case, which has no such fault, in the judge's exact form.
      F::write(setup, text);
      { F::parts(setup) } -> std::same_as<CaseParts>;

      // How many numbers the answer has; and the answer that some numbers stand for, none being a crash.
      { F::answer_size(setup) } -> std::same_as<int>;
      { F::answer_of(numbers) } -> std::same_as<typename F::Answer>;
    };

}  // namespace gridrun

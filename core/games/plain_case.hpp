#pragma once

// The body of a PlainReader, for any classifier of bytes.

#include "core/games/list.hpp"
#include "core/games/plain_reader.hpp"
#include "core/text/plain_rows.hpp"

namespace gridrun {

template <class Classifier>
PlainCase read_plain_case(std::string_view text, std::optional<Game> wanted, AnySetup& setup) {
  PlainRows<Classifier> rows(text);
  const int header_size = rows.count_next_row();
  bool valid = false;
  Games::for_each([&]<class F>(F) {
    if (header_size == F::kHeaderSize && wanted.value_or(F::kGame) == F::kGame)
      valid = F::parse(rows, setup.emplace<typename F::Setup>());
  });
  if (!valid) return {};
  const auto size = static_cast<std::size_t>(rows.position() - text.data());
  return {size, rows.line(), rows.has_list(), size < text.size() ? rows.count_next_row() : 0};
}

}  // namespace gridrun

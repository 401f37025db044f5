#pragma once

// Cases and answers of any game, in the form that a judge has them.

#include <optional>
#include <string>
#include <string_view>

#include "core/text/message.hpp"
#include "gridrun/parse.hpp"
#include "gridrun/solve.hpp"

namespace gridrun {

/// Whether a case in a plain form has only single spaces, and LF after each line.
bool is_exact_form(std::string_view plain_text);

/// Where a file's bytes first differ from `exact`, the same case in the judge's form, and how.
std::optional<Diagnostic> first_deviation(std::string_view bytes, std::string_view exact);

/// As validate(), in any language; or empty.
Message fault_in(const AnySetup& setup);

/// The one case of a text that is in the judge's exact form.
std::optional<AnySetup> parse_exact(std::string_view text);

/// Appends what to_string() gives.
void append_answer(std::string& text, const AnyAnswer& answer);

/// The answer in saved results. Empty unless `text` is what to_string() gives for an answer of this game.
std::optional<AnyAnswer> read_answer(Game game, std::string_view text);

/// Removes the answer's numbers from the start of `text`, if they are there as the judge writes them.
bool take_answer(std::string_view& text, const AnyAnswer& answer);

/// Whether a claim in its plain form is this answer.
inline bool claims(std::string_view claim, const AnyAnswer& answer) {
  return take_answer(claim, answer) && claim.empty();
}

/// The same, and under Judge::kEither also if it is the other judge's answer.
bool is_accepted(std::string_view claim, const AnyAnswer& answer, Judge judge);

}  // namespace gridrun

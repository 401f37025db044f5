#pragma once

// Which files are inputs and which are answers, as far as a name can tell.

#include <cstdint>
#include <string>
#include <string_view>

namespace gridrun {

enum class Role : std::uint8_t {
  kNone,
  kInput,
  kAnswer,
  kAnswerIfPaired,  // `sample_output.txt` is an answer beside `sample_input.txt`, and otherwise an input
};

Role role_of(std::string_view name);

/// Equal for an input and its answers.
std::string pairing_key(std::string_view name);

/// Two inputs may share a key, as `big_input.in` and `big_answer.in` do. An answer is then for the one with its stem.
bool have_one_stem(std::string_view first, std::string_view second);

/// The name of the answer file that pairs with this input.
std::string answer_name_for(std::string_view input);

/// `input` or `output`, which are never submitters.
bool is_case_folder(std::string_view part);

/// A `.txt` may be prose.
bool is_text_name(std::string_view name);

}  // namespace gridrun

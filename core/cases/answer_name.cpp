#include "core/cases/answer_name.hpp"

#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kInput = "input";

/// Where the innermost of the folders `input` and `output` starts, if it is `input`.
std::size_t input_folder_in(std::string_view lower) {
  for (std::string_view folder = folder_of(lower); !folder.empty(); folder = parent_of(folder)) {
    const std::string_view part = last_part(unclosed(folder));
    if (is_one_of(part, "input inputs")) return parent_of(folder).size();
    if (is_one_of(part, "output outputs")) break;
  }
  return std::string_view::npos;
}

/// Replaces the `input` at this place, and keeps its letter case.
void put_output(std::string& name, std::size_t at) {
  name.replace(at, kInput.size(), name.compare(at, 2, "IN") == 0 ? "OUTPUT" : name[at] == 'I' ? "Output" : "output");
}

}  // namespace

std::string answer_name_for(std::string_view input) {
  const std::string lower = lower_case(input);
  const bool text = is_text_name(input);
  std::string_view stem = text ? without_extension(input) : input;
  const bool has_side = is_one_of(lower_case(extension_of(stem)), ".in .inp .out .ans");
  if (has_side) stem = without_extension(stem);
  const std::size_t word = text && !has_side ? lower.find(kInput, folder_of(input).size()) : std::string::npos;
  const std::size_t folder = text || is_plainly_input(input) ? input_folder_in(lower) : std::string::npos;

  std::string name(input);
  if (word != std::string::npos) {
    put_output(name, word);
  } else if (text && has_side) {
    name = std::string(stem) + ".out" + std::string(extension_of(input));
  } else if (folder == std::string::npos) {
    name = std::string(stem) + ".out";
  }
  if (folder != std::string::npos) put_output(name, folder);
  return name;
}

}  // namespace gridrun

#include "batch/judge/handed_in_outputs.hpp"

#include <algorithm>

#include "batch/intake/case_names.hpp"
#include "batch/intake/examine.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/pairing.hpp"
#include "core/format/claims.hpp"
#include "core/sim/simulation.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

/// The file of a test named `a.txt#2` is `a.txt`.
std::string_view file_of(const TestCase& test) {
  const std::string_view name = test.name;
  const std::size_t hash = name.rfind('#');
  return hash != std::string_view::npos && number_in(name.substr(hash + 1)) ? name.substr(0, hash) : name;
}

/// The tests of each file.
std::vector<std::span<const TestCase>> by_file(std::span<const TestCase> tests) {
  std::vector<std::span<const TestCase>> files;
  for (auto first = tests.begin(); first != tests.end();) {
    const auto last =
        std::find_if(first, tests.end(), [&](const auto& test) { return file_of(test) != file_of(*first); });
    files.emplace_back(first, last);
    first = last;
  }
  return files;
}

/// One claim for each of the tests, which are those of one file.
std::vector<std::string> claims_for(std::span<const TestCase> tests, const File& output) {
  std::vector<int> sizes;
  for (const TestCase& test : tests) sizes.push_back(static_cast<int>(numbers_of(test.answer).size()));
  ReadBuffer buffer;
  return claims_in(FileText(output.read(buffer).bytes).bytes(), sizes);
}

/// Adds a use for the file, and its name if it may be an output.
void sort_file(const SubmittedFile& submitted, std::string_view last_attempt, HandedInOutputs& found,
               std::vector<NameToPair>& names) {
  const File& file = *submitted.file;
  FileUse& use = found.uses.emplace_back(FileUse{&file, FileRole::kUnused, message("use.not-output")});
  const std::optional<ContentKind> content = examine(file);
  const CaseName name(submitted.own_name);
  const bool shows_answers =
      content == ContentKind::kAnswers || content == ContentKind::kAnswerRows || content == ContentKind::kBadCase;
  if (const std::optional<FileUse> unread = use_of_unread(submitted)) {
    use = *unread;
  } else if (submitted.attempt != last_attempt) {
    use.reason = message("use.earlier-attempt");
  } else if (!content) {
    ReadBuffer buffer;
    use = {&file, FileRole::kUnused, file.read_start(buffer).fault, /*doubtful=*/!name.is_note};
  } else if (content == ContentKind::kCase || is_plainly_input(file.name)) {
    use.reason = message("use.not-a-source");
  } else if (shows_answers ? !name.is_note_whatever_it_holds
                           : name.side == Side::kAnswer && !name.is_note && content != ContentKind::kNotText) {
    use = {&file, FileRole::kOutput, {}, shows_answers};
    names.push_back({submitted.own_name, submitted.earlier_name(), /*exact_only=*/!shows_answers});
  }
}

}  // namespace

HandedInOutputs find_outputs(const Submitter& submitter, std::span<const FileUse> sources,
                             std::span<const TestCase> tests) {
  HandedInOutputs found{.claims = std::vector<std::string>(tests.size())};
  std::string_view last_attempt;
  for (const SubmittedFile& submitted : submitter.files)
    last_attempt = std::max<std::string_view>(last_attempt, submitted.attempt);
  std::vector<NameToPair> names;
  for (const SubmittedFile& submitted : submitter.files) {
    if (!submitted.borrowed && !std::ranges::binary_search(sources, submitted.file, {}, &FileUse::file))
      sort_file(submitted, last_attempt, found, names);
  }
  if (names.empty()) return found;

  const std::vector<std::span<const TestCase>> files = by_file(tests);
  std::vector<NameToPair> inputs;
  inputs.reserve(files.size());
  for (const std::span<const TestCase> own : files) inputs.push_back({file_of(own.front())});
  const std::vector<std::optional<std::size_t>> input_of = pair_answers(inputs, names);
  std::vector<bool> answered(files.size());
  auto next = input_of.begin();
  for (FileUse& use : found.uses) {
    if (use.role != FileRole::kOutput) continue;
    const std::optional<std::size_t> input = *next++;
    if (!input) {
      use = {use.file, FileRole::kUnused, message("use.output-without-test"), use.doubtful};
      continue;
    }
    const std::vector<std::string> claims = claims_for(files[*input], *use.file);
    const auto known = found.claims.begin() + (files[*input].data() - tests.data());
    const bool differs = answered[*input] && !std::equal(claims.begin(), claims.end(), known);
    use = {use.file, FileRole::kOutput,
           message(differs ? "use.outputs-disagree" : "use.answer-to", inputs[*input].name), differs};
    if (answered[*input]) continue;
    answered[*input] = true;
    std::ranges::copy(claims, known);
    if (std::exchange(found.tests_answered, found.tests_answered + claims.size()) == 0)
      found.folder = folder_of(use.file->name);
  }
  return found;
}

}  // namespace gridrun

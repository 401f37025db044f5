#include "batch/course/sources/handed_in_outputs.hpp"

#include <algorithm>

#include "core/cases/case_names.hpp"
#include "core/cases/pairing.hpp"

namespace gridrun {
namespace {

/// A possible output is doubtful if it shows answers.
FileUse use_of(const GroupedFile& grouped) {
  if (const std::optional<FileUse> unread = use_of_unread(grouped)) return *unread;
  const File& file = *grouped.file;
  const std::optional<ContentKind> content = examine(file);
  const CaseName name(grouped.own_name);
  if (ReadBuffer buffer; !content)
    return {&file, FileRole::kUnused, Reason::kFault, !name.is_note, read_start(file, buffer).fault};
  if (content == ContentKind::kCase || is_plainly_input(file.name))
    return {&file, FileRole::kUnused, Reason::kNotASource};
  const bool shows_answers =
      content == ContentKind::kAnswers || content == ContentKind::kAnswerRows || content == ContentKind::kBadCase;
  if (shows_answers ? !name.is_note_whatever_it_holds
                    : name.side == Side::kAnswer && !name.is_note && content != ContentKind::kNotText)
    return {&file, FileRole::kOutput, Reason::kOutputWithoutTest, shows_answers};
  return {&file, FileRole::kUnused, Reason::kNotOutput};
}

}  // namespace

void find_outputs(HandIn& hand_in, std::span<const std::string_view> test_files) {
  const auto is_dealt_with = [&](const File* file) {
    return std::ranges::binary_search(hand_in.uses, file, {}, &FileUse::file);
  };
  std::vector<FileUse> uses;
  std::vector<SubmittedFile> own;
  std::ranges::remove_copy_if(hand_in.files, std::back_inserter(own), &SubmittedFile::borrowed);
  const std::vector<GroupedFile> current = current_files(own, uses, [](const File& /*file*/) { return false; });
  std::erase_if(uses, [&](const FileUse& use) { return is_dealt_with(use.file); });
  std::vector<NameToPair> names;
  for (const GroupedFile& grouped : current) {
    if (is_dealt_with(grouped.file)) continue;
    const FileUse& use = uses.emplace_back(use_of(grouped));
    if (use.role == FileRole::kOutput)
      names.push_back({grouped.own_name, grouped.earlier_name, /*exact_only=*/!use.doubtful});
  }
  std::vector<NameToPair> tests;
  for (const std::string_view name : test_files.first(names.empty() ? 0 : test_files.size())) tests.push_back({name});
  const std::vector<std::optional<std::size_t>> test_of = pair_answers(tests, names);

  // A program that reads nothing may be only what made the outputs, and they the work.
  const bool has_program = !hand_in.programs.empty();
  const std::size_t paired = names.size() - std::ranges::count(test_of, std::optional<std::size_t>());
  const bool may_be_the_work = has_program && !hand_in.programs.back()->reads_input && 2 * paired >= test_files.size();
  auto test = test_of.begin();
  for (FileUse& use : uses) {
    if (use.role != FileRole::kOutput) continue;
    if (has_program) {
      use = {use.file, FileRole::kUnused, Reason::kOutputBesideProgram, may_be_the_work};
    } else if (*test) {
      use = {use.file, FileRole::kOutput, Reason::kAnswerTo, false, literal(test_files[**test])};
      hand_in.outputs.push_back({use.file, **test});
    } else {
      use.role = FileRole::kUnused;
    }
    ++test;
  }
  std::ranges::move(uses, std::back_inserter(hand_in.uses));
}

}  // namespace gridrun

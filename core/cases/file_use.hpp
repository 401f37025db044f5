#pragma once

// What each file was taken for, and which of those decisions a person should look at.

#include <array>
#include <optional>
#include <string>

#include "core/cases/file.hpp"

namespace gridrun {

enum class FileRole : std::uint8_t { kInput, kAnswer, kProgram, kPart, kOutput, kArchive, kUnused };
inline constexpr std::array<std::string_view, 7> kFileRoleNames{"input",  "answer",  "program", "part",
                                                                "output", "archive", "unused"};
constexpr std::string_view name_of(FileRole role) { return kFileRoleNames[static_cast<int>(role)]; }

// clang-format off
/// Why a file has its role. `kFault` is worded by its detail alone, and each after it by the message `use.NAME`.
enum class Reason : std::uint8_t {
  kFault, kSkipped, kUnowned, kReceipt, kTextBox, kDocument, kOtherArchive, kToolFile, kSource, kProse, kNumbers,
  kEmpty, kNotText, kUnpaired, kAnswerTo, kAnswerSheet, kCaseInNote, kNamedAsInput, kNamedAsSiblings, kStartsAsCase,
  kAnswerOrInput, kEarlierAttempt, kUndatedAttempt, kOtherVersion,  kOtherLanguage, kOtherProblem, kPartOf, kNoProgram,
  kMaybeNeeded, kReadsNothing, kNoAnswer, kNotChosen, kNotASource, kOutputBesideProgram, kOutputWithoutTest,
  kOutputsDisagree, kNotOutput, kSetAside, kMaybeVersion, kTooManyAnswers, kNumbered};
inline constexpr auto kReasonNames = std::to_array<std::string_view>({
  "", "skipped", "unowned", "receipt", "text-box", "document", "other-archive", "tool-file", "source", "prose", "numbers",
  "empty", "not-text", "unpaired", "answer-to", "answer-sheet", "case-in-note", "named-as-input", "named-as-siblings",
  "starts-as-case", "answer-or-input", "earlier-attempt", "undated-attempt", "other-version",  "other-language",
  "other-problem", "part-of", "no-program", "maybe-needed", "reads-nothing", "no-answer", "not-chosen", "not-a-source",
  "output-beside-program", "output-without-test", "outputs-disagree", "not-output", "set-aside",
  "maybe-version", "too-many-answers", "numbered"});
// clang-format on

/// One of some files that belong together.
struct GroupedFile {
  const File* file = nullptr;
  std::string_view own_name;  // below their folder, and without any prefix that they were given
  std::string earlier_name;   // if it may have been renamed since
  bool named_for_owner = false;
};

struct FileUse {
  const File* file = nullptr;
  FileRole role = FileRole::kUnused;
  Reason reason = Reason::kFault;
  bool doubtful = false;
  Message detail;

  [[nodiscard]] Message describe() const;
  /// Whether a skipped file is worth a note, beside its record.
  [[nodiscard]] bool is_noted() const;
};

/// The use of a file that its kind or its type keeps from being read; or none.
std::optional<FileUse> use_of_unread(const GroupedFile& grouped);

}  // namespace gridrun

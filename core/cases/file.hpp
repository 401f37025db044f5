#pragma once

// A file that was found, what it was taken for, and whether a person should look at that.

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/cases/content.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {

struct Packing {
  enum class Method : std::uint8_t { kUnpacked, kStored, kDeflated };

  std::uint32_t size = 0;  // of its part of a zip, from its local header on
  std::uint32_t crc = 0;   // also of an archive's entry that is not unpacked, to tell when it changes
  Method method = Method::kUnpacked;
};

/// A file that was found: on disk, in an archive, on standard input, or in a browser. What it points to belongs to
/// whoever listed it.
struct File {
  enum class Kind : std::uint8_t {
    kInFolder,
    kNamed,      // on the command line
    kNamedPipe,  // or a device: it can be read only once
    kStandardInput,
    kInArchive,
    kIgnored,       // a pipe or device in a folder, or an archive's entry that no one wants
    kLink,          // that is not followed
    kBroken,        // known to be unreadable
    kBrokenFolder,  // a folder or an archive that cannot be read
    kArchive,       // whose entries are listed too
    kSkipped,       // a hidden file, or a folder that stands for all that is in it
  };

  std::string_view path;           // as it was reached, for opening and for messages; a NUL follows it
  std::string_view name;           // the NAME of results: composed UTF-8, and unlike every other file's
  std::string_view below;          // the end of the name, below the PATH
  const Message* fault = nullptr;  // of a broken one
  // Where its bytes are, which only its reader looks at. On disk, `path` from `offset` on is opened in the folder
  // `descriptor`. In an archive, it is a range of `descriptor`.
  std::int64_t offset = 0;
  std::uint32_t size = 0;
  Packing packing;
  int descriptor = -1;
  std::uint32_t root = 0;      // which PATH it is from
  std::uint32_t found_as = 0;  // from 1, if it was handed on before the listing was in order
  Kind kind = Kind::kInFolder;
  std::optional<ContentKind> content;  // if it has been examined, and could be read

  [[nodiscard]] bool broken() const { return kind == Kind::kBroken || kind == Kind::kBrokenFolder; }
  [[nodiscard]] bool named() const { return kind == Kind::kNamed || is_stream(); }
  [[nodiscard]] bool is_stream() const { return kind == Kind::kNamedPipe || kind == Kind::kStandardInput; }
  /// It is listed only so that every file is accounted for.
  [[nodiscard]] bool only_listed() const { return kind == Kind::kArchive || kind == Kind::kSkipped; }

  /// The path as UTF-8.
  [[nodiscard]] std::string display_path() const { return display_name(path); }
};

/// The bytes last until the next call.
using FileReader = std::function<Content(const File&)>;

// What each file was taken for, and which of those decisions a person should look at.

enum class FileRole : std::uint8_t { kInput, kAnswer, kProgram, kPart, kOutput, kArchive, kUnused };
inline constexpr std::array<std::string_view, 7> kFileRoleNames{"input",  "answer",  "program", "part",
                                                                "output", "archive", "unused"};
constexpr std::string_view name_of(FileRole role) { return kFileRoleNames[static_cast<int>(role)]; }

/// Why a file has its role, as the key of a message.
struct Reason {
  std::string_view key;

  friend bool operator==(Reason, Reason) = default;
};

namespace reasons {
inline constexpr Reason kFault;  // is worded by its detail alone
inline constexpr Reason kSkipped{"use.skipped"};
inline constexpr Reason kUnowned{"use.unowned"};
inline constexpr Reason kReceipt{"use.receipt"};
inline constexpr Reason kTextBox{"use.text-box"};
inline constexpr Reason kDocument{"use.document"};
inline constexpr Reason kOtherArchive{"use.other-archive"};
inline constexpr Reason kToolFile{"use.tool-file"};
inline constexpr Reason kSource{"use.source"};
inline constexpr Reason kProse{"use.prose"};
inline constexpr Reason kNumbers{"use.numbers"};
inline constexpr Reason kRefused{"use.refused"};
inline constexpr Reason kEmpty{"use.empty"};
inline constexpr Reason kNotText{"use.not-text"};
inline constexpr Reason kUnpaired{"use.unpaired"};
inline constexpr Reason kAnswerTo{"use.answer-to"};
inline constexpr Reason kAnswerSheet{"use.answer-sheet"};
inline constexpr Reason kCaseInNote{"use.case-in-note"};
inline constexpr Reason kNamedAsInput{"use.named-as-input"};
inline constexpr Reason kNamedAsSiblings{"use.named-as-siblings"};
inline constexpr Reason kStartsAsCase{"use.starts-as-case"};
inline constexpr Reason kAnswerOrInput{"use.answer-or-input"};
inline constexpr Reason kEarlierAttempt{"use.earlier-attempt"};
inline constexpr Reason kUndatedAttempt{"use.undated-attempt"};
inline constexpr Reason kOtherVersion{"use.other-version"};
inline constexpr Reason kOtherLanguage{"use.other-language"};
inline constexpr Reason kOtherProblem{"use.other-problem"};
inline constexpr Reason kPartOf{"use.part-of"};
inline constexpr Reason kNoProgram{"use.no-program"};
inline constexpr Reason kMaybeNeeded{"use.maybe-needed"};
inline constexpr Reason kReadsNothing{"use.reads-nothing"};
inline constexpr Reason kNoAnswer{"use.no-answer"};
inline constexpr Reason kNotChosen{"use.not-chosen"};
inline constexpr Reason kNotASource{"use.not-a-source"};
inline constexpr Reason kOutputBesideProgram{"use.output-beside-program"};
inline constexpr Reason kOutputWithoutTest{"use.output-without-test"};
inline constexpr Reason kOutputsDisagree{"use.outputs-disagree"};
inline constexpr Reason kNotOutput{"use.not-output"};
inline constexpr Reason kSetAside{"use.set-aside"};
inline constexpr Reason kMaybeVersion{"use.maybe-version"};
inline constexpr Reason kTooManyAnswers{"use.too-many-answers"};
inline constexpr Reason kNumbered{"use.numbered"};
}  // namespace reasons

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
  Reason reason = reasons::kFault;
  bool doubtful = false;
  Message detail;

  [[nodiscard]] Message describe() const;
  /// Whether a skipped file is worth a note, beside its record.
  [[nodiscard]] bool is_noted() const;
};

/// The use of a file that its kind or its type keeps from being read; or none.
std::optional<FileUse> use_of_unread(const GroupedFile& grouped);

}  // namespace gridrun

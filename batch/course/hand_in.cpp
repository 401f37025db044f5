#include "batch/course/hand_in.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "batch/course/decisions.hpp"
#include "batch/run/files/read_file.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kOldWords =
    "old backup bak copy prev previous orig draft tmp temp wrong 복사본 사본 이전 백업";
constexpr std::string_view kFinalWords = "final latest fixed new submit 최종 수정 제출";

/// The archives, such as `hw3.zip`, that have a later version beside them, such as `hw3_final.zip`.
std::map<std::string_view, std::string_view> replaced_archives(std::span<const SubmittedFile> files,
                                                               std::string_view attempt) {
  std::map<std::vector<std::string>, std::set<std::pair<Rank, std::string_view>>> versions;
  for (const SubmittedFile& submitted : files) {
    if (submitted.file->kind != File::Kind::kArchive || submitted.attempt != attempt || submitted.set_aside) continue;
    std::vector<std::string> base = tokens_of(without_whole_extension(submitted.own_name));
    std::erase_if(base,
                  [](const std::string& word) { return is_one_of(word, kOldWords) || is_one_of(word, kFinalWords); });
    versions[base].emplace(version_of(submitted.own_name), submitted.own_name);
  }
  std::map<std::string_view, std::string_view> replaced;
  for (const auto& [base, archives] : versions) {
    for (const auto& [rank, name] : archives) {
      if (rank < archives.rbegin()->first) replaced[name] = archives.rbegin()->second;
    }
  }
  return replaced;
}

bool is_version(std::string_view folder) {
  const std::vector<std::string> tokens = tokens_of(folder);
  const auto is_numbered = [](const std::string& word, const std::string& next) {
    return is_one_of(word, "v ver version 버전") && is_number(next);
  };
  return version_of(folder) != Rank::kPlain || std::ranges::adjacent_find(tokens, is_numbered) != tokens.end();
}

const SubmittedFile& submitted_as(const File* file, std::span<const SubmittedFile> files) {
  return *std::ranges::lower_bound(files, file, {}, &SubmittedFile::file);
}

}  // namespace

Rank version_of(std::string_view name) {
  const std::vector<std::string> tokens = tokens_of(name);
  return has_any_of(tokens, kOldWords) ? Rank::kOld : has_any_of(tokens, kFinalWords) ? Rank::kFinal : Rank::kPlain;
}

std::vector<GroupedFile> current_files(std::span<const SubmittedFile> files, std::vector<FileUse>& uses,
                                       bool (*may_be_missed)(const File&)) {
  std::string_view last;
  for (const SubmittedFile& submitted : files)
    last = submitted.set_aside ? last : std::max<std::string_view>(last, submitted.attempt);
  std::set<std::string_view> last_names;
  for (const SubmittedFile& submitted : files) {
    if (!last.empty() && submitted.attempt == last) last_names.insert(submitted.own_name);
  }
  const auto replaced = replaced_archives(files, last);

  std::vector<GroupedFile> current;
  current.reserve(files.size());
  for (const SubmittedFile& submitted : files) {
    const File& file = *submitted.file;
    const auto leave = [&](Reason reason, bool doubtful = false, std::string_view detail = "") {
      uses.push_back({&file, FileRole::kUnused, reason, doubtful, literal(detail)});
    };
    std::string_view folder = folder_of(submitted.own_name);
    while (!folder.empty() && !replaced.contains(unclosed(folder))) folder = parent_of(folder);
    if (submitted.set_aside && !file.only_listed()) {
      leave(reasons::kSetAside);
    } else if (submitted.part != SiteName::Part::kUpload && !file.named() && !file.only_listed()) {
      leave(submitted.part == SiteName::Part::kReceipt ? reasons::kReceipt : reasons::kTextBox);
    } else if (!folder.empty() && !file.only_listed()) {
      leave(reasons::kOtherVersion, may_be_missed(file) || has_answer_extension(file.name),
            replaced.at(unclosed(folder)));
    } else if (submitted.attempt == last || use_of_unread(submitted)) {
      current.push_back(submitted);
    } else if (last.starts_with('?')) {
      leave(reasons::kUndatedAttempt, may_be_missed(file));
    } else {
      // An attempt that lacks an earlier file may have been meant to add to it.
      leave(reasons::kEarlierAttempt, may_be_missed(file) && !last_names.contains(submitted.own_name));
    }
  }
  return current;
}

bool could_hold_work(const SubmittedFile& submitted) {
  const File& file = *submitted.file;
  if (submitted.part == SiteName::Part::kReceipt) return read_receipt(file).has_text;
  if (file.only_listed() || file.content == ContentKind::kEmpty) return false;
  const FileType type = type_of(file.name);
  return type != FileType::kToolFile && (type == FileType::kDocument || !CaseName(submitted.own_name).is_note);
}

void doubt_unread(std::span<FileUse> uses, std::span<const SubmittedFile> files, bool nothing_is_graded) {
  for (FileUse& use : uses) {
    const bool is_unread = use.file->broken() || use.file->kind == File::Kind::kLink;
    const bool is_passed_over = use.reason == reasons::kOtherProblem || use.reason == reasons::kSetAside;
    if (!(is_unread && !is_passed_over) && !(nothing_is_graded && use.role == FileRole::kUnused)) continue;
    if (!could_hold_work(submitted_as(use.file, files))) continue;
    if (is_unread)
      use = {use.file, use.role, reasons::kFault, true, use.file->broken() ? *use.file->fault : message("file.link")};
    use.doubtful = true;
  }
}

void note_versions(std::span<FileUse> uses, std::span<const SubmittedFile> files) {
  std::map<std::string_view, FileUse*> by_version;  // the first input of each such folder, and of the rest
  for (FileUse& use : uses) {
    if (use.role != FileRole::kInput) continue;
    std::string_view folder = folder_of(submitted_as(use.file, files).own_name);
    while (!folder.empty() && !is_version(last_part(unclosed(folder)))) folder = parent_of(folder);
    by_version.try_emplace(folder, &use);
  }
  if (by_version.size() > 1 && !by_version.rbegin()->second->doubtful)
    by_version.rbegin()->second->reason = reasons::kMaybeVersion;
}

std::string hash_work(std::span<const FileUse> uses, std::span<const SubmittedFile> files, const File*& damage) {
  // The names play no part but for the order, since a site may give other ones to the same work.
  std::multimap<std::string_view, std::string> checksums;
  ReadBuffer buffer;
  for (const FileUse& use : uses) {
    const bool is_used = use.role != FileRole::kUnused || use.reason == reasons::kNoProgram;
    if (use.file->only_listed() || use.file->is_stream() || !(is_used || use.doubtful)) continue;
    const Content content = read_whole(*use.file, buffer);
    if (!content.fault.empty() && use.file->kind == File::Kind::kInArchive) damage = use.file;
    const SubmittedFile& own = submitted_as(use.file, files);
    checksums.emplace(own.own_name, std::to_string(checksum_of(*use.file, content)));
  }
  std::vector<std::string> texts{"hand-in"};
  for (const auto& [name, checksum] : checksums) texts.push_back(checksum);
  return work_part(texts);
}

Message doubts_in(std::span<const FileUse> uses, std::span<const SubmittedFile> files) {
  std::vector<Message> doubts;
  for (const FileUse& use : uses) {
    if (!use.doubtful) continue;
    const std::string_view own_name = submitted_as(use.file, files).own_name;
    doubts.push_back(at_path(own_name.empty() ? use.file->name : own_name, use.describe()));
  }
  abridge(doubts, 3, "use.more-doubts");
  return list_of(doubts);
}

bool choose_work(HandIn& hand_in) {
  std::optional<Decision>& decision = hand_in.who.decision;
  if (hand_in.who.valid_decision() == nullptr || decision->use.empty()) return false;
  std::string use = decision->use.substr(0, decision->use.find_last_not_of("/\\") + 1);
  std::ranges::replace(use, '\\', '/');
  // A review names a file as its submitter did, so that will do too.
  const bool by_whole_name =
      std::ranges::any_of(hand_in.files, [&](const SubmittedFile& one) { return is_within(one.file->name, use); });
  const auto name_of = [&](const SubmittedFile& one) { return by_whole_name ? one.file->name : one.own_name; };

  if (std::ranges::none_of(hand_in.files, [&](const SubmittedFile& one) { return is_within(name_of(one), use); })) {
    decision->lapse = message("decision.file-gone", decision->use);
    return false;
  }
  for (SubmittedFile& one : hand_in.files) {
    one.set_aside = !is_within(name_of(one), use);
    one.chosen = name_of(one) == use && !one.file->only_listed();
  }
  return true;
}

void settle_set_aside(HandIn& hand_in) {
  for (FileUse& use : hand_in.uses) {
    const SubmittedFile& one = *std::ranges::lower_bound(hand_in.files, use.file, {}, &SubmittedFile::file);
    if (one.set_aside && use.role == FileRole::kUnused && !use.file->only_listed())
      use = {use.file, use.role, reasons::kSetAside};
    if (one.chosen && use.role != FileRole::kUnused) use.doubtful = false;
  }
}

}  // namespace gridrun

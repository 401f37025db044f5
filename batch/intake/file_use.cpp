#include "batch/intake/file_use.hpp"

#include <algorithm>

#include "batch/intake/case_names.hpp"
#include "batch/intake/file_types.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/site_files.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {
namespace {

FileUse unused(const File& file, std::string_view key, bool doubtful = false) {
  return {&file, FileRole::kUnused, message(key), doubtful};
}

FileUse use_of_listed(const File& file) {
  return file.kind == File::Kind::kArchive ? FileUse{&file, FileRole::kArchive} : unused(file, "use.skipped");
}

const SubmittedFile& submitted_as(const File* file, const Submitter& submitter) {
  return *std::ranges::lower_bound(submitter.files, file, {}, &SubmittedFile::file);
}

bool could_hold_work(const SubmittedFile& submitted) {
  const File& file = *submitted.file;
  if (submitted.part == SiteName::Part::kReceipt) return read_receipt(file).has_text;
  if (file.only_listed() || file.content == ContentKind::kEmpty) return false;
  const FileType type = type_of(file.name);
  return type != FileType::kToolFile && (type == FileType::kDocument || !CaseName(submitted.own_name).is_note);
}

}  // namespace

std::optional<FileUse> use_of_unread(const SubmittedFile& submitted) {
  const File& file = *submitted.file;
  if (file.only_listed()) return use_of_listed(file);
  if (file.named() || file.kind == File::Kind::kBrokenFolder) return std::nullopt;
  if (submitted.part == SiteName::Part::kReceipt) return unused(file, "use.receipt");
  if (submitted.part == SiteName::Part::kTextBox) return unused(file, "use.text-box");
  switch (type_of(file.name)) {
    case FileType::kDocument: {
      const CaseName name(last_part(submitted.own_name));
      return unused(file, "use.document", name.says_only_side() && !name.is_note);
    }
    case FileType::kOtherArchive: return unused(file, "use.other-archive", true);
    case FileType::kToolFile: return unused(file, "use.tool-file");
    default: break;
  }
  if (file.kind == File::Kind::kIgnored) return unused(file, "file.not-regular");
  return std::nullopt;
}

void doubt_unused(std::span<FileUse> uses, const Submitter& submitter) {
  for (FileUse& use : uses) {
    if (use.role == FileRole::kUnused && could_hold_work(submitted_as(use.file, submitter))) use.doubtful = true;
  }
}

Message review_of(std::span<const FileUse> uses, const Submitter& submitter) {
  std::vector<Message> doubts;
  if (!submitter.doubt.empty()) doubts.push_back(submitter.doubt);
  for (const FileUse& use : uses) {
    if (!use.doubtful) continue;
    const std::string_view own_name = submitted_as(use.file, submitter).own_name;
    doubts.push_back(at_path(own_name.empty() ? use.file->name : own_name, use.reason));
  }
  abridge(doubts, 3, "use.more-doubts");
  return list_of(doubts);
}

NoteRecord note_on(const FileUse& use, const std::string& submitter) {
  return {std::string(use.file->name), submitter, use.file->display_path(), use.reason};
}

std::vector<FileRecord> file_records(std::span<const FileUse> uses, const std::string& submitter) {
  std::vector<const FileUse*> in_order;
  in_order.reserve(uses.size());
  for (const FileUse& use : uses) in_order.push_back(&use);
  std::ranges::sort(in_order, {}, &FileUse::file);
  std::vector<FileRecord> records;
  records.reserve(uses.size());
  for (const FileUse* use : in_order)
    records.push_back({submitter, std::string(use->file->name), use->role, use->reason});
  return records;
}

std::vector<FileRecord> unowned_file_records(std::span<const File* const> files) {
  std::vector<FileUse> uses;
  for (const File* file : files)
    uses.push_back(file->only_listed() ? use_of_listed(*file) : unused(*file, "use.unowned"));
  return file_records(uses, "");
}

}  // namespace gridrun

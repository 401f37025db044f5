#include "core/cases/file.hpp"

#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {

Message FileUse::describe() const {
  if (reason == reasons::kFault) return detail;
  return detail.empty() ? message(reason.key) : message(reason.key, detail);
}

bool FileUse::is_noted() const {
  return reason == reasons::kUnpaired || (reason == reasons::kProse && is_text_name(file->name));
}

std::optional<FileUse> use_of_unread(const GroupedFile& grouped) {
  const File& file = *grouped.file;
  const auto unused = [&](Reason reason, bool doubtful = false) {
    return FileUse{&file, FileRole::kUnused, reason, doubtful};
  };
  if (file.only_listed())
    return file.kind == File::Kind::kArchive ? FileUse{&file, FileRole::kArchive} : unused(reasons::kSkipped);
  if (file.named() || file.kind == File::Kind::kBrokenFolder) return std::nullopt;
  switch (type_of(file.name)) {
    case FileType::kDocument: {
      const CaseName name(last_part(grouped.own_name));
      return unused(reasons::kDocument, name.says_only_side() && !name.is_note);
    }
    case FileType::kOtherArchive: return unused(reasons::kOtherArchive, true);
    case FileType::kToolFile: return unused(reasons::kToolFile);
    default: break;
  }
  if (file.kind == File::Kind::kIgnored) return FileUse{.file = &file, .detail = message("file.not-regular")};
  return std::nullopt;
}

}  // namespace gridrun

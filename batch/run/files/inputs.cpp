#include "batch/run/files/inputs.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "batch/run/files/read_file.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

std::optional<ContentKind> kind_of(const Content& start) {
  return start.fault.empty() ? std::optional(content_kind(start.bytes)) : std::nullopt;
}

bool is_readable_again(const File& file) {
  return file.kind == File::Kind::kInFolder || file.kind == File::Kind::kNamed || file.kind == File::Kind::kInArchive;
}

/// The files of each folder at the top, looking past one that holds everything.
std::map<std::string_view, std::vector<GroupedFile>> by_top_folder(std::span<const File> files) {
  std::string_view common = folder_of(std::ranges::find(files, false, &File::only_listed)->name);
  for (const File& file : files) {
    while (!file.only_listed() && !file.name.starts_with(common)) common = parent_of(common);
  }
  while (is_case_folder(last_part(unclosed(common)))) common = parent_of(common);
  std::map<std::string_view, std::vector<GroupedFile>> groups;
  for (const File& file : files) {
    if (file.only_listed()) continue;
    const std::string_view rest = file.name.substr(common.size());
    const bool loose = folder_of(rest).empty() || is_case_folder(first_part(rest));
    groups[loose ? "" : first_part(rest)].push_back({&file, loose ? rest : after_first_part(rest)});
  }
  return groups;
}

}  // namespace

std::optional<ContentKind> examine(const File& file) {
  ReadBuffer buffer;
  return is_readable_again(file) ? kind_of(read_start(file, buffer)) : std::nullopt;
}

void examine_files(Listing& listing, PlainAnswers answers, const ForEach& for_each, const Reexamine& reexamine) {
  const std::span<File> files = listing.files();
  std::vector<File*> unsettled;
  for (std::size_t i = 0; i < files.size(); ++i) {
    File& file = files[i];
    if (!is_readable_again(file) || !needs_examining(file.name)) continue;
    if (answers == PlainAnswers::kExamined || !(file.named() || is_plain_answer(files, i))) unsettled.push_back(&file);
  }
  if (unsettled.empty()) return;
  constexpr std::size_t kTask = ReadRing::kMostFiles;
  for_each((unsettled.size() + kTask - 1) / kTask, [&](std::size_t task) {
    const std::span<File*> some = std::span(unsettled).subspan(task * kTask);
    const std::vector<const File*> own(some.begin(), some.begin() + std::min<std::ptrdiff_t>(kTask, std::ssize(some)));
    FileBatch reader(own);
    for (File* file : some.first(own.size())) file->content = kind_of(reader.read_start(*file));
  });
  if (!reexamine) return;
  for_each(unsettled.size(), [&](std::size_t i) {
    File& file = *unsettled[i];
    if (file.content) file.content = reexamine(file, *file.content);
  });
}

bool is_plain_answer(std::span<const File> files, std::size_t position) {
  const std::string_view name = files[position].name;
  const auto is_its_input = [&](std::size_t other) {
    return other < files.size() && files[other].name.ends_with(".in") &&
           without_extension(files[other].name) == without_extension(name);
  };
  // In name order the two are side by side.
  return has_answer_extension(name) && (is_its_input(position - 1) || is_its_input(position + 1));
}

CaseFiles sort_case_files(std::span<const GroupedFile> files) {
  ReadBuffer buffer;
  return sort_case_files(files, [&](const File& file) { return read_whole(file, buffer); });
}

ListedInputs all_inputs(Listing& listing, const ForEach& for_each, const Reexamine& reexamine) {
  examine_files(listing, PlainAnswers::kSkipped, for_each, reexamine);
  const std::span<const File> files = listing.files();
  ListedInputs found;
  found.inputs.reserve(files.size());
  std::set<const File*> unsettled;
  for (std::size_t i = 0; i < files.size(); ++i) {
    const File& file = files[i];
    if (file.only_listed()) continue;
    const bool is_input = is_plainly_input(file.name) || file.content == ContentKind::kCase || file.named();
    if (is_input && file.kind != File::Kind::kIgnored) {
      found.inputs.push_back(&file);
      continue;
    }
    ++found.skipped;
    if (file.broken() || (type_of(file.name) == FileType::kUnknown && !is_plain_answer(files, i)))
      unsettled.insert(&file);
  }
  if (unsettled.empty()) return found;

  std::set<std::string> extensions;
  for (const File* file : unsettled) extensions.insert(pattern_of(extension_of(file->name)));
  // Prose is an input or an answer only by its own name, or by its likeness to others of its extension.
  const bool only_prose = std::ranges::all_of(unsettled, [](const File* file) {
    return file->content == ContentKind::kProse && CaseName(file->name).side == Side::kNone &&
           !has_answer_extension(file->name);
  });
  const bool needs_plain_pairs = !only_prose || extensions.contains(".in") || extensions.contains(".out");
  for (auto& [folder, group] : by_top_folder(files)) {
    std::erase_if(group, [&](const GroupedFile& one) {
      return !needs_plain_pairs && (one.file->name.ends_with(".in") || one.file->name.ends_with(".out"));
    });
    for (const FileUse& use : sort_case_files(group).uses) {
      if (!unsettled.contains(use.file)) continue;
      if (use.role == FileRole::kInput) {
        found.inputs.push_back(use.file);
        --found.skipped;
      } else if (use.reason != reasons::kUnpaired && (use.doubtful || use.is_noted())) {
        found.noted.push_back(use);
      }
    }
  }
  std::ranges::sort(found.inputs);
  std::ranges::sort(found.noted, {}, &FileUse::file);
  return found;
}

void fail_for_lack_of_inputs(const std::vector<std::string>& paths) {
  throw Failure(at_path(paths.size() == 1 ? paths.front() : "", message("file.no-inputs")));
}

}  // namespace gridrun

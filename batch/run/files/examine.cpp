#include "batch/run/files/examine.hpp"

#include <algorithm>

#include "batch/run/files/read_file.hpp"
#include "core/cases/case_files.hpp"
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

}  // namespace

std::optional<ContentKind> examine(const File& file) {
  ReadBuffer buffer;
  return is_readable_again(file) ? kind_of(read_start(file, buffer)) : std::nullopt;
}

void examine_files(Listing& listing, PlainAnswers answers, const ForEach& for_each) {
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

}  // namespace gridrun

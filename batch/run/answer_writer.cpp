#include "batch/run/answer_writer.hpp"

#include <filesystem>

#include "batch/system/failure.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/answer_name.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// The input's name with the bytes that it has on disk, so that answers written beside the inputs land beside them.
std::string_view name_on_disk(const File& input) {
  if (input.kind == File::Kind::kStandardInput) return "stdin";
  if (input.kind == File::Kind::kInArchive) return input.name;
  return last_parts(input.path, input.name);
}

/// A PATH as typed may start with `/` or `..`, and no answer may land outside the folder.
std::string confined(std::string_view name) {
  std::filesystem::path inside;
  for (const auto& part : std::filesystem::path(name).lexically_normal().relative_path()) {
    if (part != "..") inside /= part;
  }
  return inside;
}

}  // namespace

AnswerWriter::AnswerWriter(std::string folder, bool force, std::span<const File* const> inputs)
    : folder_(std::move(folder)), force_(force) {
  if (folder_.empty()) return;
  if (!folder_.ends_with('/')) folder_ += '/';
  for (const File* input : inputs) owners_.emplace(target_of(*input), input);
}

Message AnswerWriter::write(const File& input, std::string_view answers) const {
  const std::string target = target_of(input);
  if (const File* owner = owners_.at(target); owner != &input) {
    return at_path(target, message("file.answer-name-taken", owner->name, input.name));
  }
  std::error_code absent;
  if (input.named() && std::filesystem::equivalent(target, input.path, absent)) {
    return at_path(target, message("file.is-the-input"));
  }
  return write_file(target, answers, force_ ? Existing::kReplace : Existing::kKeep) ? Message() : describe_kept(target);
}

std::string AnswerWriter::target_of(const File& input) const {
  return folder_ + answer_name_for(confined(name_on_disk(input)));
}

}  // namespace gridrun

#include "batch/judge/attempts.hpp"

#include <algorithm>
#include <span>

#include "batch/intake/names.hpp"
#include "batch/intake/problem_names.hpp"
#include "batch/intake/resubmissions.hpp"
#include "batch/judge/source_text.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kMaxSourceBytes = std::size_t{1} << 20;

/// How a language's files refer to each other. An added language has one file to a program.
enum class Family { kC, kJava, kPython, kOther };

bool is_header_name(std::string_view name) {
  const std::string extension = lower_case(extension_of(name));
  return extension == ".h" || extension == ".hpp" || extension == ".hh" || extension == ".hxx";
}

Family family_of(const Toolchain* toolchain, std::string_view name) {
  const std::string extension = lower_case(extension_of(name));
  if (toolchain == nullptr || toolchain->name == "c" || toolchain->name == "cpp") return Family::kC;
  return extension == ".java" ? Family::kJava : extension == ".py" ? Family::kPython : Family::kOther;
}

struct Source {
  const SubmittedFile* submitted;
  std::string name;  // as the submitter gave it
  bool superseded;
  const Toolchain* toolchain;  // null for a header
  Family family;
  std::string text;
  Message fault;
  SourceText words;

  [[nodiscard]] std::string_view stem() const { return without_extension(last_part(name)); }
};

/// The copy is UTF-8, so a Python file's declaration of another encoding must go.
void drop_coding_line(std::string& text) {
  const std::size_t coding = std::string_view(text).substr(0, text.find('\n', text.find('\n') + 1)).find("coding");
  if (coding == std::string::npos) return;
  const std::size_t hash = text.rfind('#', coding);
  if (hash != std::string::npos && text.find('\n', hash) > coding)
    text.erase(hash + 1, text.find_first_of("\r\n", hash) - hash - 1);
}

Source read_source(const SubmittedFile& submitted, Resubmissions& resubmissions, const Toolchains& toolchains) {
  const Toolchain* const toolchain = toolchains.for_file(submitted.own_name);
  const Family family = family_of(toolchain, submitted.own_name);
  ReadBuffer buffer(kMaxSourceBytes);
  const Content content = submitted.file->linked ? Content{{}, message("file.link")} : submitted.file->read(buffer);
  const FileText file(content.bytes);
  std::string text = file.utf8();
  if (family == Family::kPython) drop_coding_line(text);
  return {&submitted,
          std::string(resubmissions.name_of(submitted)),
          resubmissions.superseded(submitted),
          toolchain,
          family,
          text,
          file.error() ? file.error()->message : content.fault,
          SourceText(text, family == Family::kPython)};
}

/// Whether `user` needs `part`, which is not a program of its own.
bool needs(const Source& user, const Source& part) {
  if (&user == &part || user.family != part.family) return false;
  const bool beside = folder_of(part.name) == folder_of(user.name);
  switch (user.family) {
    case Family::kC:
      if (user.words.includes(last_part(part.name))) return true;
      // A source is linked if it lies beside the program, or implements a header that is used.
      return part.toolchain != nullptr && !part.words.defines_main() &&
             (user.toolchain == nullptr ? user.stem() == part.stem() : beside && user.toolchain == part.toolchain);
    case Family::kJava:
      return !part.words.defines_main() && user.words.mentions(part.words.java_file_stem()) &&
             (beside || user.words.imports(part.words.java_file_stem()) ||
              user.words.imports(last_part(part.name.substr(0, part.name.rfind('/')))));
    case Family::kPython:
      return part.name.starts_with(folder_of(user.name)) &&
             user.words.imports(part.stem() == "__init__" ? last_part(part.name.substr(0, part.name.rfind('/')))
                                                          : part.stem());
    case Family::kOther: break;
  }
  return false;
}

bool starts_program(const Source& source, std::span<const Source> all) {
  if (source.toolchain == nullptr) return false;
  if (source.words.defines_main() && source.family != Family::kPython) return true;
  // A broken program is still an attempt, unless it is part of one that is not.
  const auto uses_it = [&](const Source& user) {
    const bool can_use = source.family == Family::kPython || user.words.defines_main() || !needs(source, user);
    return can_use && needs(user, source);
  };
  return source.stem() != "__init__" && source.stem() != "module-info" && std::ranges::none_of(all, uses_it);
}

std::vector<const Source*> parts_of(const Source& start, std::span<const Source> all) {
  std::vector<const Source*> parts{&start};
  for (std::size_t i = 0; i < parts.size(); ++i) {
    for (const Source& other : all) {
      const auto same_file = [&](const Source* part) { return part->name == other.name; };
      // A resubmitted zip replaces all of the earlier one. Of single files, the latest counts.
      const bool zipped = other.submitted->own_name.find('/') != std::string_view::npos;
      const bool current = zipped ? other.submitted->upload == start.submitted->upload : !other.superseded;
      if (current && std::ranges::none_of(parts, same_file) && needs(*parts[i], other)) parts.push_back(&other);
    }
  }
  return parts;
}

/// A test, a generator or a tool that came with the program.
bool is_helper(const Source& source) {
  constexpr auto kSigns = std::to_array<std::string_view>(
      {"test", "tests", "gen", "generate", "generator", "tools", "scripts", "stress", "checker", "setup", "conftest"});
  std::string name = lower_case(without_extension(source.name));
  std::ranges::replace_if(
      name, [](char c) { return c < 'a' || c > 'z'; }, '/');
  name = '/' + name + '/';
  return source.stem().ends_with("Test") || std::ranges::any_of(kSigns, [&](std::string_view sign) {
           return name.find('/' + std::string(sign) + '/') != std::string::npos;
         });
}

Attempt attempt_from(const Source& start, std::span<const Source> all) {
  Attempt attempt{
      .file = std::string(start.submitted->file->name), .toolchain = start.toolchain, .late = start.submitted->late};
  const std::vector<const Source*> parts = parts_of(start, all);
  std::string_view common = folder_of(start.name);
  for (const Source* part : parts) {
    while (!part->name.starts_with(common)) common = folder_of(common.substr(0, common.size() - 1));
  }
  for (const Source* part : parts) {
    std::string name = part->name.substr(common.size());
    if (start.family == Family::kJava) {
      name = std::string(folder_of(name)) + part->words.java_file_stem() + ".java";
    } else if (parts.size() == 1) {
      name = "main" + lower_case(extension_of(name));
    }
    if (!attempt.files.emplace(name, part->text).second) continue;
    const auto includes_it = [&](const Source* user) { return user->words.includes(last_part(part->name)); };
    if (part == &start || (part->toolchain != nullptr && std::ranges::none_of(parts, includes_it)))
      attempt.sources.push_back(name);
    if (attempt.fault.empty() && !part->fault.empty()) attempt.fault = at_path(part->name, part->fault);
    if (attempt.foreign_path.empty()) attempt.foreign_path = part->words.foreign_path().value_or("");
  }
  if (start.family == Family::kJava) attempt.main_class = start.words.java_main_class();
  return attempt;
}

}  // namespace

bool is_code_name(std::string_view name, const Toolchains& toolchains) {
  return toolchains.for_file(name) != nullptr || is_header_name(name);
}

std::vector<Attempt> find_attempts(const Submitter& submitter, const Toolchains& toolchains, Game game) {
  std::vector<const SubmittedFile*> code;
  for (const SubmittedFile& submitted : submitter.files) {
    if (submitted.file->kind != File::Kind::kIgnored && is_code_name(submitted.own_name, toolchains))
      code.push_back(&submitted);
  }
  const ProblemFilter filter(code, game);
  Resubmissions resubmissions(submitter);
  std::vector<Source> sources;
  for (const SubmittedFile* submitted : code) {
    if (filter.may_belong(*submitted)) sources.push_back(read_source(*submitted, resubmissions, toolchains));
  }

  std::vector<const Source*> starts;
  for (const Source& source : sources) {
    if (filter.may_start(*source.submitted) && starts_program(source, sources)) starts.push_back(&source);
  }
  // Dates in names sort naturally, and `main` comes before `main-1`. A course site's own order overrules both.
  sort_naturally(starts, [](const Source* source) { return without_extension(source->submitted->own_name); });
  std::ranges::stable_sort(starts, uploaded_before, [](const Source* source) { return source->submitted->upload; });
  // A helper is graded too, but never stands in the gradebook in place of the program.
  std::ranges::stable_partition(
      starts, [](const Source* source) { return source->submitted->upload.empty() && is_helper(*source); });

  std::vector<Attempt> attempts;
  attempts.reserve(starts.size());
  for (const Source* start : starts) attempts.push_back(attempt_from(*start, sources));
  return attempts;
}

}  // namespace gridrun

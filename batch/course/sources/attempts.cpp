#include "batch/course/sources/attempts.hpp"

#include <algorithm>

#include "batch/course/sources/sources.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// With more unnamed programs than this beside one that is named for the game, they are other problems'.
constexpr std::ptrdiff_t kMostUnnamed = 8;

Rank rank_of(std::string_view name, bool named_for_game) {
  if (has_any_of(
          tokens_of(name),
          "test tests gen generate generator tools scripts stress checker setup conftest util utils helper helpers "
          "debug visualize visualizer viewer brute naive template skeleton starter"))
    return Rank::kHelper;
  const Rank version = version_of(name);
  return version == Rank::kPlain && (named_for_game || is_generic_name(name)) ? Rank::kMain : version;
}

std::string_view common_folder(std::span<const Source* const> sources) {
  std::string_view common = folder_of(sources.front()->name);
  for (const Source* source : sources) {
    while (!source->name.starts_with(common)) common = parent_of(common);
  }
  return common;
}

Attempt attempt_from(const Source& start, std::span<const Source> all) {
  Attempt attempt{.file = std::string(start.submitted->file->name),
                  .toolchain = start.toolchain,
                  .time = start.submitted->attempt + folder_date(start.name),
                  .reads_input = start.family == Family::kOther || !start.fault.empty()};
  const std::vector<const Source*> parts = parts_of(start, all);
  const std::string_view common = common_folder(parts);
  for (const Source* part : parts) {
    std::string name = part->name.substr(common.size());
    if (start.family == Family::kJava) {
      name = std::string(folder_of(name)) + part->facts.java_file_stem + ".java";
    } else if (parts.size() == 1) {
      name = "main" + lower_case(extension_of(name));
    }
    if (!attempt.files.emplace(name, part->text).second) continue;
    attempt.names[name] = part->submitted->file->name;
    attempt.originals.push_back(part->submitted->file);
    const auto includes_it = [&](const Source* user) { return user->facts.imported.contains(last_part(part->name)); };
    if (part == &start || (part->toolchain != nullptr && std::ranges::none_of(parts, includes_it)))
      attempt.sources.push_back(name);
    if (part->toolchain == nullptr && folder_of(part->name) != folder_of(start.name)) {
      for (std::string_view folder = folder_of(name); !folder.empty(); folder = parent_of(folder))
        attempt.header_folders.emplace(folder);
      attempt.header_folders.emplace("");
    }
    if (attempt.fault.empty() && !part->fault.empty()) attempt.fault = at_path(part->name, part->fault);
    attempt.unreadable = attempt.unreadable || part->unreadable;
    attempt.had_invisible_characters |= part->had_invisible_characters;
    attempt.prints_case_numbers = attempt.prints_case_numbers || part->facts.has_number_sign;
    if (attempt.foreign_path.empty()) attempt.foreign_path = part->facts.foreign_path;
    attempt.reads_input = attempt.reads_input || part->facts.reads_input();
  }
  return attempt;
}

class AttemptFinder {
 public:
  AttemptFinder(std::span<const SubmittedFile> files, const Toolchains& toolchains, const ProblemNames& problem_names) {
    std::vector<const SubmittedFile*> code;
    std::vector<std::string_view> names;
    for (const SubmittedFile& submitted : files) {
      const File& file = *submitted.file;
      const bool is_code = is_code_name(submitted.own_name, toolchains) || type_of(file.name) == FileType::kSource;
      if (!is_code || file.only_listed() || file.kind == File::Kind::kIgnored) continue;
      code.push_back(&submitted);
      names.push_back(submitted.own_name);
    }
    std::vector<NamedFor> problems = problems_of(names, problem_names);
    for (std::size_t i = 0; i < code.size(); ++i) {
      if (code[i]->chosen || (code[i]->set_aside && problems[i] == NamedFor::kThisProblem))
        problems[i] = NamedFor::kUnnamed;
    }
    named_ = std::ranges::count(problems, NamedFor::kThisProblem) > 0;
    if (named_) std::ranges::replace(problems, NamedFor::kNumbered, NamedFor::kAnother);
    in_repository_ = named_ && (std::ranges::count(problems, NamedFor::kAnother) > 0 ||
                                std::ranges::count(problems, NamedFor::kUnnamed) > kMostUnnamed);

    std::vector<const SubmittedFile*> to_read;
    for (std::size_t i = 0; i < code.size(); ++i) {
      if (note_use(*code[i], problems[i], /*alone=*/code.size() == 1, is_code_name(names[i], toolchains))) {
        to_read.push_back(code[i]);
        problems_.push_back(problems[i]);
      }
    }
    sources_ = read_sources(to_read, toolchains);
  }

  FoundPrograms result() && {
    const std::vector<const Source*> starts = find_starts();
    for (const Source* start : starts) {
      const std::string_view name = without_extension(start->name).substr(common_folder(starts).size());
      const bool named = problem_of(*start) == NamedFor::kThisProblem;
      const std::vector<std::string>& mains = start->facts.mains;
      for (std::size_t i = 0; i < std::max<std::size_t>(mains.size(), 1); ++i) {
        Attempt& attempt = found_.attempts.emplace_back(attempt_from(*start, sources_));
        attempt.rank = rank_of(name, named);
        if (start->family != Family::kJava) continue;
        attempt.main_class = mains.empty() ? start->facts.java_file_stem : mains[i];
        if (mains.size() > 1) attempt.rank = rank_of_class(attempt.main_class, *start);
      }
    }
    std::ranges::stable_sort(found_.attempts, {}, [](const Attempt& one) {
      return std::tuple(one.time.empty(), std::string_view(one.time), one.rank);
    });
    return std::move(found_);
  }

 private:
  /// Returns whether the file is to be read.
  bool note_use(const SubmittedFile& submitted, NamedFor problem, bool alone, bool has_language) {
    if (problem == NamedFor::kNumbered && !alone) {
      if (!submitted.borrowed) found_.uses.push_back({submitted.file, FileRole::kUnused, reasons::kNumbered, true});
      return false;
    }
    const bool another = problem == NamedFor::kAnother && !alone;
    const bool unwanted = another || (in_repository_ && problem == NamedFor::kUnnamed && !has_language);
    const Reason reason = unwanted       ? reasons::kOtherProblem
                          : has_language ? reasons::kNoProgram
                                         : reasons::kOtherLanguage;
    if (!submitted.borrowed)
      found_.uses.push_back({submitted.file, FileRole::kUnused, reason, !unwanted && !has_language});
    return has_language && !another;
  }

  [[nodiscard]] NamedFor problem_of(const Source& source) const { return problems_[&source - sources_.data()]; }

  static Rank rank_of_class(std::string_view name, const Source& source) {
    name.remove_prefix(name.find_last_of(".$") + 1);
    return rank_of(name, /*named_for_game=*/name == source.stem());
  }

  /// In name order. If nothing has an entry point, a source is graded all the same.
  std::vector<const Source*> find_starts() {
    const auto is_named_start = [&](const Source& source) {
      return source.has_entry_point() && problem_of(source) == NamedFor::kThisProblem;
    };
    const auto may_start = [](const Source& source) {
      return !source.submitted->borrowed && !source.submitted->set_aside;
    };
    const bool only_named = in_repository_ && std::ranges::any_of(sources_, is_named_start);
    std::vector<const Source*> starts;
    for (const Source& source : sources_) {
      if (!source.has_entry_point() || !may_start(source)) continue;
      if (!only_named || is_named_start(source) || is_beside_named(source)) {
        starts.push_back(&source);
      } else {
        std::ranges::find(found_.uses, source.submitted->file, &FileUse::file)->reason = reasons::kOtherProblem;
      }
    }
    if (starts.empty()) {
      for (const Source& source : sources_) {
        if (source.toolchain != nullptr && may_start(source)) starts.push_back(&source);
      }
    }
    sort_naturally(starts, [](const Source* source) { return without_extension(source->submitted->own_name); });
    return starts;
  }

  /// A `main.py` may be what runs the file beside it that is named for the game.
  [[nodiscard]] bool is_beside_named(const Source& source) const {
    return is_generic_name(source.name) && std::ranges::any_of(sources_, [&](const Source& other) {
             return problem_of(other) == NamedFor::kThisProblem && folder_of(other.name) == folder_of(source.name);
           });
  }

  FoundPrograms found_;
  std::vector<Source> sources_;
  std::vector<NamedFor> problems_;  // of each source
  bool named_ = false;
  bool in_repository_ = false;
};

}  // namespace

FoundPrograms find_attempts(std::span<const SubmittedFile> files, const Toolchains& toolchains,
                            const ProblemNames& problem_names) {
  return AttemptFinder(files, toolchains, problem_names).result();
}

}  // namespace gridrun

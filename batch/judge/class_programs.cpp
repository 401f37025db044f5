#include "batch/judge/class_programs.hpp"

#include <algorithm>
#include <set>

#include "batch/intake/case_names.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/problem_names.hpp"
#include "batch/judge/sources.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

Repository repository_in(const Listing& listing, auto is_source) {
  std::vector<std::string_view> sources;
  std::vector<std::string_view> others;
  std::vector<std::string_view> parts;
  for (const File& file : listing.files()) {
    if (file.only_listed()) continue;
    (is_source(file) ? sources : others).push_back(file.below);
    parts.push_back(first_part(file.below));
  }
  const SiteNames site_names(parts);
  const auto is_from_site = [&](std::string_view part) {
    return site_names.read(part) || part.starts_with("submission_");
  };
  return std::ranges::any_of(parts, is_from_site) ? Repository::kNo : is_one_repository(sources, others);
}

}  // namespace

ClassPrograms::ClassPrograms(const std::string& path, const std::string& only_submitter, const std::string& config_path)
    : toolchains_(config_path), listing_({path}, {.hand_ins = true, .wanted = [&](std::string_view name) {
                                                    return may_be_text(name) || is_code_name(name, toolchains_);
                                                  }}) {
  const auto is_source = std::bind_front(&ClassPrograms::is_source, this);
  const Repository repository = only_submitter.empty() ? repository_in(listing_, is_source) : Repository::kNo;
  const std::string owner =
      repository != Repository::kNo ? listing_.roots().front().title : display_name(only_submitter);
  found_ = find_submitters(listing_, {owner, std::bind_front(&ClassPrograms::is_work, this), is_source});
  if (repository == Repository::kLikely) found_.all.front().doubt = message("site.one-repository");
  gather_loose_parts();

  std::erase_if(found_.all, [&](const Submitter& submitter) {
    const auto has_work = [&](const SubmittedFile& one) { return is_work(*one.file); };
    if (!submitter.loose || std::ranges::any_of(submitter.files, has_work)) return false;
    for (const SubmittedFile& one : submitter.files) found_.unowned.push_back(one.file);
    return true;
  });
  if (found_.all.empty()) throw Failure(at_path(path, message("usage.no-submissions")));
}

bool ClassPrograms::is_source(const File& file) const {
  return !file.only_listed() && (toolchains_.for_file(file.name) != nullptr ||
                                 (type_of(file.name) == FileType::kSource && !is_code_name(file.name, toolchains_)));
}

bool ClassPrograms::is_work(const File& file) const {
  if (is_source(file) || file.broken() || type_of(file.name) == FileType::kOtherArchive) return true;
  if (file.only_listed() || type_of(file.name) != FileType::kUnknown) return false;
  const CaseName name(file.below);
  return has_answer_extension(file.name) || (name.side == Side::kAnswer && name.says_only_side());
}

/// A file in no one's folder is no submitter if it is part of another such file's program.
void ClassPrograms::gather_loose_parts() {
  std::vector<const SubmittedFile*> loose;
  for (const Submitter& submitter : found_.all) {
    for (const SubmittedFile& one : submitter.files) {
      if ((submitter.loose || submitter.stands_alone) && is_code_name(one.own_name, toolchains_)) loose.push_back(&one);
    }
  }
  if (loose.size() < 2) return;
  const std::vector<Source> sources = read_sources(loose, toolchains_);
  std::set<const File*> taken;
  std::map<const File*, std::vector<SubmittedFile>> parts_of_start;
  for (const Source& start : sources) {
    if (!start.has_entry_point()) continue;
    const File* const own = start.submitted->file;
    for (const Source* part : parts_of(start, sources)) {
      // What has a `main` of its own may be a classmate's.
      if (part == &start || !part->facts.mains.empty()) continue;
      parts_of_start[own].push_back(*part->submitted);
    }
  }
  for (Submitter& submitter : found_.all) {
    if (!submitter.stands_alone || taken.contains(submitter.files.front().file)) continue;
    const auto is_part = [&](const auto& program) {
      return program.first != submitter.files.front().file &&
             std::ranges::count(program.second, submitter.files.front().file, &SubmittedFile::file) > 0;
    };
    const std::vector<SubmittedFile>& parts = parts_of_start[submitter.files.front().file];
    if (std::ranges::any_of(parts_of_start, [&](const auto& program) {
          return is_part(program) && std::ranges::count(parts, program.first, &SubmittedFile::file) == 0;
        }))
      continue;
    submitter.stands_alone = parts.empty();
    for (SubmittedFile part : parts) {
      part.borrowed = !taken.insert(part.file).second;
      submitter.files.push_back(part);
    }
    std::ranges::sort(submitter.files, {}, &SubmittedFile::file);
  }
  std::erase_if(found_.all, [&](Submitter& submitter) {
    const auto is_taken = [&](const SubmittedFile& one) { return taken.contains(one.file); };
    return (submitter.loose || submitter.stands_alone) && std::erase_if(submitter.files, is_taken) > 0 &&
           submitter.files.empty();
  });
}

}  // namespace gridrun

#include "batch/course/plan.hpp"

#include <algorithm>

#include "batch/course/owners.hpp"
#include "batch/course/sources/attempts.hpp"
#include "batch/course/sources/problem_names.hpp"
#include "batch/course/sources/sources.hpp"
#include "batch/course/submitters.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/run/files/listing.hpp"
#include "batch/system/failure.hpp"
#include "core/cases/case_names.hpp"
#include "core/text/encoding.hpp"
#include "core/text/hash.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

using Form = HandIn::Form;

FileUse as_unowned(const File* file) {
  return file->only_listed() ? *use_of_unread({file}) : FileUse{file, FileRole::kUnused, reasons::kUnowned};
}

/// Says why the download may lack some of anyone's work; or empty. An archive that is one hand-in's own is no download.
Message find_damage(const Listing& listing, std::span<const HandIn> hand_ins, std::span<const File* const> failed) {
  const auto is_download = [&](std::string_view archive) {
    const auto is_its_root = [&](const Root& root) { return unclosed(root.home) == archive; };
    const auto has_part = [&](const HandIn& one) {
      return std::ranges::any_of(one.files,
                                 [&](const SubmittedFile& own) { return is_within(own.file->path, archive); });
    };
    return std::ranges::any_of(listing.roots(), is_its_root) || std::ranges::count_if(hand_ins, has_part) > 1;
  };
  for (const File& file : listing.files()) {
    const bool holds = file.kind == File::Kind::kArchive && std::ranges::any_of(failed, [&](const File* entry) {
                         return is_within(entry->path, file.path);
                       });
    if ((holds || file.kind == File::Kind::kBrokenFolder) && is_download(file.path))
      return message("use.damaged-download", at_path(file.path, holds ? message("archive.bad-data") : *file.fault));
  }
  return {};
}

/// Finds the owners, and leaves the shard's share.
void settle(Plan& plan, Submitters found, const PlanRequest& request) {
  std::vector<const File*> failed(found.hand_ins.size());
  if (const Course& course = request.course;
      course.roster || course.options.hashes_work || !course.decisions.rows.empty()) {
    request.for_each(found.hand_ins.size(), [&](std::size_t i) {
      HandIn& hand_in = found.hand_ins[i];
      hand_in.who.work.files = hash_work(hand_in.uses, hand_in.files, failed[i]);
    });
  }
  std::erase(failed, nullptr);
  const Message damage = find_damage(plan.listing, found.hand_ins, failed);

  std::vector<Identity*> all;
  std::uint64_t hash = 0;
  for (HandIn& hand_in : found.hand_ins) {
    hand_in.doubt = list_of({damage, hand_in.doubt});
    all.push_back(&hand_in.who);
    hash = hash_of(hand_in.who.submitter, hash_of(hand_in.who.id, hash));
  }
  if (request.shard.count > 1) write_hash(hash, plan.hash);
  plan.class_size = all.size();
  // A PATH may be one student's folder or file, with or without --submitter.
  const auto is_the_path = [](const HandIn& only) {
    return only.form == Form::kWholePath || only.form == Form::kLoose ||
           (!only.files.empty() && only.files.front().file->named());
  };
  plan.whole_class = all.size() != 1 || !is_the_path(found.hand_ins.front());
  plan.absences =
      assign_owners(all, request.course, plan.whole_class && damage.empty() ? Scope::kWholeClass : Scope::kPart);
  if (!damage.empty()) plan.absences.notes.push_back({.name = "download", .message = damage, .incomplete = true});

  for (std::size_t i = 0; i < all.size(); ++i) {
    if (request.shard.takes(i)) plan.hand_ins.push_back(std::move(found.hand_ins[i]));
  }
  std::ranges::transform(found.unowned, std::back_inserter(plan.unowned), as_unowned);
  std::ranges::sort(plan.unowned, {}, &FileUse::file);
  if (request.shard.index == 1) return;
  plan.unowned.clear();
  plan.absences = {};
}

/// Returns whether there is work among the files.
bool sort_inputs(HandIn& hand_in) {
  const auto may_be_missed = [](const File& file) {
    return is_plainly_input(file.name) || (file.content && file.content <= ContentKind::kNumbers);
  };
  CaseFiles sorted = sort_case_files(current_files(hand_in.files, hand_in.uses, may_be_missed));
  hand_in.inputs = std::move(sorted.inputs);
  std::ranges::move(sorted.uses, std::back_inserter(hand_in.uses));
  if (!std::ranges::is_sorted(hand_in.uses, {}, &FileUse::file)) std::ranges::sort(hand_in.uses, {}, &FileUse::file);
  doubt_unread(hand_in.uses, hand_in.files, hand_in.inputs.empty());
  note_versions(hand_in.uses, hand_in.files);
  return sorted.has_work;
}

/// An input that is chosen keeps the answers that it was paired with.
void sort_chosen_inputs(HandIn& hand_in) {
  const auto chosen = std::ranges::find(hand_in.files, true, &SubmittedFile::chosen);
  const auto paired =
      std::ranges::find(hand_in.inputs, chosen != hand_in.files.end() ? chosen->file : nullptr, &CaseFile::input);
  if (paired == hand_in.inputs.end()) {
    hand_in.uses.clear();
    sort_inputs(hand_in);
  } else {
    hand_in.inputs = {*paired};
    for (FileUse& use : hand_in.uses) {
      const bool counts = use.file == chosen->file || std::ranges::count(hand_in.inputs[0].answers, use.file) > 0;
      if (!counts && !use.file->only_listed()) use.role = FileRole::kUnused;
    }
  }
  settle_set_aside(hand_in);
}

/// A source in any language, even one that is not set up; but no header.
bool is_source(const File& file, const Toolchains& toolchains) {
  return !file.only_listed() && (toolchains.for_file(file.name) != nullptr ||
                                 (type_of(file.name) == FileType::kSource && !is_code_name(file.name, toolchains)));
}

bool is_program_work(const File& file, const Toolchains& toolchains) {
  if (is_source(file, toolchains) || file.broken() || type_of(file.name) == FileType::kOtherArchive) return true;
  if (file.only_listed() || type_of(file.name) != FileType::kUnknown) return false;
  const CaseName name(file.below);
  return has_answer_extension(file.name) || (name.side == Side::kAnswer && name.says_only_side());
}

/// With no roster to say who the owners are, PATH may be one person's solutions to many problems.
Submitters find_authors(const Listing& listing, Attribution attribution) {
  Submitters found = find_submitters(listing, attribution);
  const auto is_from_site = [](const HandIn& one) { return one.who.site.has_value(); };
  if (found.fit_roster || !attribution.only_submitter.empty() || std::ranges::any_of(found.hand_ins, is_from_site))
    return found;

  std::vector<std::string_view> sources;
  std::vector<std::string_view> others;
  for (const File& file : listing.files()) {
    if (!file.only_listed()) (attribution.stands_alone(file) ? sources : others).push_back(file.below);
  }
  const Repository repository = is_one_repository(sources, others);
  if (repository != Repository::kNo) {
    attribution.only_submitter = listing.roots().front().title;
    found = find_submitters(listing, attribution);
  }
  const auto is_game = [](const HandIn& one) { return is_title_of_game(one.who.submitter); };
  const bool may_be_one = found.hand_ins.size() > 1 && std::ranges::any_of(found.hand_ins, is_game);
  for (HandIn& one : found.hand_ins) {
    if (repository == Repository::kLikely || may_be_one)
      one.doubt = message(may_be_one ? "site.maybe-one-person" : "site.one-repository");
  }
  return found;
}

}  // namespace

void Plan::describe_in(StartRecord& start) const {
  start.plan_hash = hash;
  start.whole_class = whole_class;
}

Plan plan_inputs(const PlanRequest& request, bool may_be_empty) {
  Plan plan{Listing(with_neighbouring_answers(request.paths),
                    {.hand_ins = !request.is_teachers, .for_each = request.for_each})};
  examine_files(plan.listing, PlainAnswers::kExamined, request.for_each, request.reexamine);
  Submitters found =
      find_submitters(plan.listing, {request.course, display_name(request.only_submitter), is_case_work});
  std::erase_if(found.hand_ins, [&](HandIn& hand_in) {
    if (sort_inputs(hand_in) || hand_in.form != Form::kLoose) return false;
    std::ranges::move(hand_in.uses, std::back_inserter(plan.unowned));
    return true;
  });
  if (!may_be_empty && std::ranges::all_of(found.hand_ins, [](const HandIn& one) { return one.inputs.empty(); }))
    fail_for_lack_of_inputs(request.paths);
  settle(plan, std::move(found), request);
  for (HandIn& hand_in : plan.hand_ins) {
    if (choose_work(hand_in)) sort_chosen_inputs(hand_in);
  }
  return plan;
}

Plan plan_programs(const PlanRequest& request, const ProgramRequest& programs) {
  const Toolchains& toolchains = programs.toolchains;
  const auto is_wanted = [&](std::string_view name) { return may_be_text(name) || is_code_name(name, toolchains); };
  const auto is_work = [&](const File& file) { return is_program_work(file, toolchains); };
  Plan plan{Listing(request.paths, {.hand_ins = true, .wanted = is_wanted, .for_each = request.for_each})};
  Submitters found = find_authors(plan.listing, {request.course, display_name(request.only_submitter), is_work,
                                                 [&](const File& file) { return is_source(file, toolchains); }});
  gather_loose_parts(found.hand_ins, toolchains);
  std::erase_if(found.hand_ins, [&](const HandIn& hand_in) {
    if (hand_in.form != Form::kLoose ||
        std::ranges::any_of(hand_in.files, [&](const SubmittedFile& one) { return is_work(*one.file); }))
      return false;
    for (const SubmittedFile& one : hand_in.files) found.unowned.push_back(one.file);
    return true;
  });
  if (found.hand_ins.empty()) throw Failure(at_path(request.paths.front(), message("usage.no-submissions")));
  const auto find_sources = [&](HandIn& hand_in) {
    FoundPrograms sources = find_attempts(hand_in.files, toolchains, programs.problem);
    hand_in.attempts = std::move(sources.attempts);
    hand_in.uses = std::move(sources.uses);
  };
  const auto sort_other_files = [&](HandIn& hand_in) {
    find_outputs(hand_in, programs.test_files);
    std::ranges::sort(hand_in.uses, {}, &FileUse::file);
    doubt_unread(hand_in.uses, hand_in.files, hand_in.attempts.empty() && hand_in.outputs.empty());
  };
  // What a decision is about must be known before any is applied, and before any program is run.
  request.for_each(found.hand_ins.size(), [&](std::size_t i) {
    find_sources(found.hand_ins[i]);
    sort_other_files(found.hand_ins[i]);
  });
  settle(plan, std::move(found), request);

  request.for_each(plan.hand_ins.size(), [&](std::size_t i) {
    HandIn& hand_in = plan.hand_ins[i];
    choose_work(hand_in);
    hand_in.outputs.clear();
    find_sources(hand_in);
    choose_programs(hand_in, programs, request.for_each);
    sort_other_files(hand_in);
    settle_set_aside(hand_in);
  });
  return plan;
}

}  // namespace gridrun

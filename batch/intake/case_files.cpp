#include "batch/intake/case_files.hpp"

#include <algorithm>
#include <set>
#include <unordered_map>

#include "batch/intake/case_names.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/resubmissions.hpp"
#include "core/format/case_reader.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

struct Candidate {
  const File* file = nullptr;
  std::string_view name;  // the one to pair by
  Role role = Role::kNone;
};

Role role_of_file(const File& file, std::string_view name) {
  if (file.kind == File::Kind::kIgnored) return Role::kNone;
  const Role role = role_of(name);
  // What cannot be read must be reported, and a file that was asked for is always read.
  return role == Role::kNone && (file.broken() || file.named()) ? Role::kInput : role;
}

void pair_up(const std::vector<Candidate>& candidates, CaseFiles& sorted) {
  struct Input {
    std::string_view name;
    std::size_t position = 0;
  };
  std::unordered_multimap<std::string, Input> inputs_by_key;
  const bool any_answers =
      std::ranges::any_of(candidates, [](const Candidate& one) { return one.role != Role::kInput; });
  if (any_answers) inputs_by_key.reserve(candidates.size());
  const auto add_input = [&](const Candidate& candidate) {
    if (any_answers) inputs_by_key.emplace(pairing_key(candidate.name), Input{candidate.name, sorted.inputs.size()});
    sorted.inputs.push_back({candidate.file, {}});
  };
  for (const Candidate& candidate : candidates) {
    if (candidate.role == Role::kInput) add_input(candidate);
  }

  const auto plain_inputs = std::ssize(sorted.inputs);
  for (const Candidate& candidate : candidates) {
    if (candidate.role == Role::kInput) continue;
    const auto [first, last] = inputs_by_key.equal_range(pairing_key(candidate.name));
    const auto has_its_stem = [&](const auto& input) { return have_one_stem(input.second.name, candidate.name); };
    const bool by_stem = std::distance(first, last) > 1 && std::any_of(first, last, has_its_stem);
    for (auto input = first; input != last; ++input) {
      if (!by_stem || has_its_stem(*input)) sorted.inputs[input->second.position].answers.push_back(candidate.file);
    }
    if (first != last) continue;
    const bool all_that_was_asked_for = candidate.file->named() && plain_inputs == 0;
    if (candidate.role == Role::kAnswer && !all_that_was_asked_for) {
      sorted.unpaired_answers.push_back(candidate.file);
    } else {
      add_input(candidate);
    }
  }
  if (std::ssize(sorted.inputs) > plain_inputs) std::ranges::sort(sorted.inputs, {}, &CaseFile::input);
}

}  // namespace

bool is_case_name(std::string_view name) { return role_of(name) != Role::kNone; }

Attribution attribution_of_cases(std::string only_submitter) {
  const auto is_work = [](const File& file) {
    if (role_of_file(file, file.below) == Role::kNone) return false;
    if (!is_text_name(file.below) || file.named()) return true;
    ReadBuffer buffer;
    return !is_prose(FileText(file.read(buffer).bytes).bytes());
  };
  return {.only_submitter = std::move(only_submitter), .is_work = is_work};
}

CaseFiles pair_case_files(const Submitter& submitter) {
  CaseFiles sorted;
  Resubmissions resubmissions(submitter);
  std::vector<Candidate> candidates;
  for (const SubmittedFile& submitted : submitter.files) {
    const File& file = *submitted.file;
    // A file named by itself has only its path to say whether it is in `input/` or `output/`.
    const std::string_view name =
        file.named() && submitted.upload.empty() ? file.name : resubmissions.name_of(submitted);
    const Role role = role_of_file(file, name);
    if (role == Role::kNone) {
      ++sorted.others;
    } else if (resubmissions.superseded(submitted)) {
      sorted.superseded.push_back(&file);
    } else {
      candidates.push_back({&file, name, role});
    }
  }
  // An input that only looked like an answer must be known before the answers that may pair with it.
  std::ranges::stable_partition(candidates, [](const Candidate& one) { return one.role != Role::kAnswer; });
  pair_up(candidates, sorted);
  return sorted;
}

std::vector<const File*> all_inputs(const Listing& listing) {
  std::vector<const File*> inputs;
  inputs.reserve(listing.files().size());
  bool needs_pairing = false;
  for (const File& file : listing.files()) {
    const Role role = file.named() ? Role::kInput : role_of_file(file, file.below);
    needs_pairing = needs_pairing || role == Role::kAnswerIfPaired;
    if (role == Role::kInput || role == Role::kAnswerIfPaired) inputs.push_back(&file);
  }
  if (!needs_pairing) return inputs;

  std::set<const File*> answers;
  for (const Submitter& submitter : find_submitters(listing, attribution_of_cases(""))) {
    const CaseFiles sorted = pair_case_files(submitter);
    for (const CaseFile& one : sorted.inputs) answers.insert(one.answers.begin(), one.answers.end());
    answers.insert(sorted.unpaired_answers.begin(), sorted.unpaired_answers.end());
    for (const SubmittedFile& submitted : submitter.files) {
      if (role_of(submitted.own_name) == Role::kAnswer) answers.insert(submitted.file);
    }
  }
  std::erase_if(inputs, [&](const File* file) { return !file->named() && answers.contains(file); });
  return inputs;
}

}  // namespace gridrun

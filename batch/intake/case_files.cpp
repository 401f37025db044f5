#include "batch/intake/case_files.hpp"

#include <algorithm>
#include <set>

#include "batch/intake/case_names.hpp"
#include "batch/intake/file_types.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/pairing.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kProse = "use.prose";
constexpr std::string_view kUnpaired = "use.unpaired";

/// A file named by itself has only its path to say whether it is in `input/` or `output/`.
std::string_view name_to_pair(const SubmittedFile& submitted) {
  return submitted.file->named() && !submitted.may_be_renamed ? submitted.file->name : submitted.own_name;
}

/// The name with each number as `0`: that of `tc3.dat` is that of `tc12.dat`.
std::string pattern_of(std::string_view name) {
  std::string pattern;
  for (const char c : lower_case(name)) {
    if (!is_digit(c) || !pattern.ends_with('0')) pattern += is_digit(c) ? '0' : c;
  }
  return pattern;
}

std::string folder_and_extension(std::string_view name) {
  return pattern_of(std::string(folder_of(name)).append(extension_of(name)));
}

class CaseSorter {
 public:
  explicit CaseSorter(const Submitter& submitter) : files_(submitter.files), uses_(files_.size()) {
    for (const SubmittedFile& submitted : files_) last_attempt_ = std::max(last_attempt_, submitted.attempt);
    std::vector<std::size_t> unsettled;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      uses_[i].file = files_[i].file;
      if (!settle(i)) unsettled.push_back(i);
    }
    for (const std::size_t i : unsettled) sort_by_name(i);
    pair_up();
    // The answer to a broken input pairs with it only once that is known for an input.
    if (settle_unpaired()) pair_up();
  }

  CaseFiles result() && {
    CaseFiles sorted{.has_work = !inputs_.empty()};
    sorted.inputs.reserve(inputs_.size());
    for (const std::size_t i : inputs_) sorted.inputs.push_back({files_[i].file});
    for (std::size_t n = 0; n < answers_.size(); ++n) {
      FileUse& use = uses_[answers_[n]];
      if (const std::optional<std::size_t> input = input_of_[n]) {
        sorted.inputs[*input].answers.push_back(use.file);
        use = {use.file, FileRole::kAnswer, message("use.answer-to", sorted.inputs[*input].input->name)};
        continue;
      }
      const CaseName name(name_to_pair(files_[answers_[n]]));
      const bool is_answer = shows_answers(*use.file) || name.says_only_side();
      use = {use.file, FileRole::kUnused, message(is_answer ? kUnpaired : kProse), is_answer};
      sorted.has_work = sorted.has_work || (is_answer && name.side == Side::kAnswer);
    }
    sorted.uses = std::move(uses_);
    return sorted;
  }

 private:
  static bool shows_answers(const File& file) {
    return file.content == ContentKind::kAnswers || file.content == ContentKind::kAnswerRows ||
           file.content == ContentKind::kBadCase || file.content == ContentKind::kNumbers;
  }

  void take_as_input(std::size_t i, std::string_view reason = "", bool doubtful = false) {
    uses_[i] = {files_[i].file, FileRole::kInput, reason.empty() ? Message() : message(reason), doubtful};
    inputs_.push_back(i);
  }

  void leave(std::size_t i, std::string_view reason, bool doubtful = false) {
    uses_[i] = {files_[i].file, FileRole::kUnused, message(reason), doubtful};
  }

  /// Deals with a file whose use does not depend on the others.
  bool settle(std::size_t i) {
    const SubmittedFile& submitted = files_[i];
    const File& file = *submitted.file;
    if (const std::optional<FileUse> use = use_of_unread(submitted)) {
      uses_[i] = *use;
    } else if (submitted.attempt != last_attempt_) {
      leave_earlier_attempt(i);
    } else if (file.kind == File::Kind::kBrokenFolder) {
      take_as_input(i);
      uses_[i] = {&file, FileRole::kInput, *file.fault, true};
    } else if (file.is_stream() || is_plainly_input(file.name)) {
      take_as_input(i);
    } else if (file.content == ContentKind::kCase) {
      const bool in_note = !file.named() && CaseName(submitted.own_name).is_note;
      take_as_input(i, in_note ? "use.case-in-note" : "", in_note);
    } else if (type_of(file.name) == FileType::kSource && !file.named()) {
      leave(i, "use.source");
    } else {
      return false;
    }
    return true;
  }

  /// An attempt replaces those before it. One that lacks an earlier file may have been meant to add to them.
  void leave_earlier_attempt(std::size_t i) {
    if (last_names_.empty()) {
      for (const SubmittedFile& submitted : files_) {
        if (submitted.attempt == last_attempt_) last_names_.insert(submitted.own_name);
      }
    }
    const File& file = *files_[i].file;
    const bool is_work = is_plainly_input(file.name) || file.content == ContentKind::kCase || shows_answers(file);
    if (last_attempt_.starts_with('?')) return leave(i, "use.undated-attempt", is_work);
    leave(i, "use.earlier-attempt", is_work && !last_names_.contains(files_[i].own_name));
  }

  /// Deals with a file that holds no valid case.
  void sort_by_name(std::size_t i) {
    const File& file = *files_[i].file;
    const std::string_view own_name = name_to_pair(files_[i]);
    if (has_answer_extension(own_name)) {
      // That is what a compiler calls its product.
      const bool is_program = file.content == ContentKind::kNotText && last_part(own_name) == "a.out";
      return is_program ? leave(i, "use.tool-file") : answers_.push_back(i);
    }
    if (file.content == ContentKind::kNotText && extension_of(own_name).empty() && !file.named())
      return leave(i, "use.not-text");
    const CaseName name(own_name);
    const bool starts_like_case = file.content == ContentKind::kBadCase;
    const bool like_sibling = siblings().patterns.contains(pattern_of(own_name));
    const bool only_answers = file.content == ContentKind::kAnswers || file.content == ContentKind::kAnswerRows;
    if (name.is_note && !file.named() && !like_sibling && (name.is_note_whatever_it_holds || !only_answers))
      return leave(i, starts_like_case ? "use.numbers" : kProse, starts_like_case);
    if (name.side == Side::kAnswer && !like_sibling) return answers_.push_back(i);
    if (name.side == Side::kInput && !name.side_from_folder) return take_as_input(i, "use.named-as-input");
    if (like_sibling) return take_as_input(i, "use.named-as-siblings");
    if (starts_like_case) return take_as_input(i, "use.starts-as-case");
    if (only_answers) return answers_.push_back(i);
    sort_other_content(i, name);
  }

  /// Deals with a file that is not named for a side, and holds neither a case nor answers.
  void sort_other_content(std::size_t i, const CaseName& name) {
    const File& file = *files_[i].file;
    const std::string_view own_name = name_to_pair(files_[i]);
    const bool text = is_text_name(own_name);
    const bool among_inputs =
        siblings().extensions.contains(folder_and_extension(own_name)) && !extension_of(own_name).empty();
    const bool has_numbers = file.content == ContentKind::kNumbers;
    if (file.named() || (text && (has_numbers || !file.content))) return take_as_input(i);
    if (among_inputs && !text) return take_as_input(i, "use.named-as-siblings");
    if (name.side == Side::kInput && name.says_only_side()) return take_as_input(i, "use.named-as-input");
    if (!file.content) {
      ReadBuffer buffer;
      uses_[i] = {&file, FileRole::kUnused, file.read_start(buffer).fault, true};
    } else if (file.content == ContentKind::kNotText) {
      // A `.txt` may be UTF-16 without its mark.
      text ? take_as_input(i) : leave(i, "use.not-text");
    } else if (file.content == ContentKind::kEmpty) {
      leave(i, "use.empty", among_inputs);
    } else {
      leave(i, has_numbers ? "use.numbers" : kProse, has_numbers);
    }
  }

  /// An answer that has no input may be an input that is broken. Returns whether any was taken for one.
  bool settle_unpaired() {
    const std::size_t known = inputs_.size();
    std::vector<std::size_t> answers;
    for (std::size_t n = 0; n < answers_.size(); ++n) {
      const std::size_t i = answers_[n];
      if (input_of_[n] || !take_unpaired_as_input(i, /*any_input=*/known > 0)) answers.push_back(i);
    }
    answers_ = std::move(answers);
    return inputs_.size() > known;
  }

  bool take_unpaired_as_input(std::size_t i, bool any_input) {
    const File& file = *files_[i].file;
    const std::string_view own_name = name_to_pair(files_[i]);
    const CaseName name(own_name);
    const bool plainly_answer = name.side == Side::kAnswer && name.says_only_side() && !name.side_from_folder;
    if (file.named() && (!any_input || name.side != Side::kAnswer)) {
      take_as_input(i);
    } else if (file.content == ContentKind::kBadCase && !plainly_answer && !has_answer_extension(own_name)) {
      take_as_input(i, "use.starts-as-case", true);
    } else if (file.content == ContentKind::kAnswerRows && name.side != Side::kAnswer &&
               (is_text_name(own_name) || siblings().extensions.contains(folder_and_extension(own_name)))) {
      take_as_input(i, "use.answer-or-input");
    } else {
      return false;
    }
    return true;
  }

  void pair_up() {
    const auto names_of = [&](const std::vector<std::size_t>& positions) {
      std::vector<NameToPair> names;
      names.reserve(positions.size());
      for (const std::size_t i : positions) {
        const File& file = *files_[i].file;
        names.push_back({name_to_pair(files_[i]), files_[i].earlier_name(), file.content && !shows_answers(file)});
      }
      return names;
    };
    std::ranges::sort(inputs_);
    input_of_ = pair_answers(names_of(inputs_), names_of(answers_));
  }

  /// How the files that are surely inputs are named.
  struct Siblings {
    std::set<std::string> patterns;
    std::set<std::string> extensions;
  };

  const Siblings& siblings() {
    if (siblings_) return *siblings_;
    Siblings& found = siblings_.emplace();
    for (const std::size_t i : inputs_) {
      found.patterns.insert(pattern_of(name_to_pair(files_[i])));
      found.extensions.insert(folder_and_extension(name_to_pair(files_[i])));
    }
    return found;
  }

  const std::vector<SubmittedFile>& files_;
  std::vector<FileUse> uses_;
  std::string last_attempt_;
  std::set<std::string_view> last_names_;
  std::optional<Siblings> siblings_;

  // Positions in `files_`.
  std::vector<std::size_t> inputs_;
  std::vector<std::size_t> answers_;
  std::vector<std::optional<std::size_t>> input_of_;  // for each of `answers_`, a position in `inputs_`
};

}  // namespace

Attribution attribution_of_cases(std::string only_submitter) {
  const auto is_work = [](const File& file) {
    if (file.named() || file.broken() || is_plainly_input(file.name) || has_answer_extension(file.name)) return true;
    const bool like_case = file.content == ContentKind::kCase || file.content == ContentKind::kBadCase;
    return like_case && !CaseName(file.below).is_note;
  };
  return {.only_submitter = std::move(only_submitter), .is_work = is_work};
}

CaseFiles sort_case_files(const Submitter& submitter) {
  CaseFiles sorted = CaseSorter(submitter).result();
  if (sorted.inputs.empty()) doubt_unused(sorted.uses, submitter);
  return sorted;
}

ListedInputs all_inputs(Listing& listing, const ForEach& for_each) {
  examine_files(listing, PlainAnswers::kSkipped, for_each);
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

  for (const Submitter& submitter : find_submitters(listing, attribution_of_cases("")).all) {
    for (const FileUse& use : CaseSorter(submitter).result().uses) {
      if (!unsettled.contains(use.file)) continue;
      if (use.role == FileRole::kInput) {
        found.inputs.push_back(use.file);
        --found.skipped;
      } else if (use.reason.key != kUnpaired && (use.doubtful || is_noted(use))) {
        found.noted.push_back(use);
      }
    }
  }
  std::ranges::sort(found.inputs);
  std::ranges::sort(found.noted, {}, &FileUse::file);
  return found;
}

bool is_noted(const FileUse& use) {
  return use.reason.key == kUnpaired || (use.reason.key == kProse && is_text_name(use.file->name));
}

}  // namespace gridrun

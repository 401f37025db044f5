#include "core/cases/case_files.hpp"

#include <algorithm>
#include <set>

#include "core/cases/case_names.hpp"
#include "core/cases/claims.hpp"
#include "core/cases/pairing.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::size_t kMostAnswers = 8;  // for one input

/// A file named by itself has only its path to say whether it is in `input/` or `output/`.
std::string_view name_to_pair(const GroupedFile& grouped) {
  return grouped.file->named() && grouped.own_name == grouped.file->below ? grouped.file->name : grouped.own_name;
}

std::string folder_and_extension(std::string_view name) {
  return pattern_of(std::string(folder_of(name)).append(extension_of(name)));
}

class CaseSorter {
 public:
  CaseSorter(std::span<const GroupedFile> files, const FileReader& read)
      : files_(files), read_(read), uses_(files_.size()) {
    std::vector<std::size_t> unsettled;
    for (std::size_t i = 0; i < files_.size(); ++i) {
      uses_[i].file = files_[i].file;
      if (!settle(i)) unsettled.push_back(i);
    }
    for (const std::size_t i : unsettled) sort_by_name(i);
    pair_up();
    has_sheet_ = is_sheet_of_answers();
    if (has_sheet_) return;
    // The answer to a broken input pairs with it only once that is known for an input.
    if (settle_unpaired()) pair_up();
  }

  CaseFiles result() && {
    CaseFiles sorted{.has_work =
                         !inputs_.empty() || std::ranges::count(uses_, reasons::kRefused, &FileUse::reason) > 0};
    sorted.inputs.reserve(inputs_.size());
    for (const std::size_t i : inputs_) sorted.inputs.push_back({files_[i].file});
    for (std::size_t n = 0; n < answers_.size(); ++n) {
      FileUse& use = uses_[answers_[n]];
      if (has_sheet_) {
        for (std::size_t i = 0; i < inputs_.size(); ++i) sorted.inputs[i] = {sorted.inputs[i].input, {use.file}, i};
        use = {use.file, FileRole::kAnswer, reasons::kAnswerSheet};
        continue;
      }
      // Each answer file is held against every case of its input.
      if (input_of_[n] && sorted.inputs[*input_of_[n]].answers.size() == kMostAnswers) {
        use = {use.file, FileRole::kUnused, reasons::kTooManyAnswers, true, literal(kMostAnswers)};
        continue;
      }
      if (const std::optional<std::size_t> input = input_of_[n]) {
        sorted.inputs[*input].answers.push_back(use.file);
        use = {use.file, FileRole::kAnswer, reasons::kAnswerTo, false, literal(sorted.inputs[*input].input->name)};
        continue;
      }
      const CaseName name(name_to_pair(files_[answers_[n]]));
      const bool is_answer = shows_answers(*use.file) || name.says_only_side();
      use = {use.file, FileRole::kUnused, is_answer ? reasons::kUnpaired : reasons::kProse, is_answer};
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

  void take_as_input(std::size_t i, Reason reason = {}, bool doubtful = false) {
    uses_[i] = {files_[i].file, FileRole::kInput, reason, doubtful};
    inputs_.push_back(i);
  }

  void leave(std::size_t i, Reason reason, bool doubtful = false) {
    uses_[i] = {files_[i].file, FileRole::kUnused, reason, doubtful};
  }

  /// Deals with a file whose use does not depend on the others.
  bool settle(std::size_t i) {
    const GroupedFile& grouped = files_[i];
    const File& file = *grouped.file;
    if (const std::optional<FileUse> use = use_of_unread(grouped)) {
      uses_[i] = *use;
    } else if (file.kind == File::Kind::kBrokenFolder) {
      take_as_input(i, reasons::kFault, true);
      uses_[i].detail = *file.fault;
    } else if (file.is_stream() || is_plainly_input(file.name)) {
      take_as_input(i);
    } else if (file.content == ContentKind::kCase) {
      const bool in_note = !file.named() && !grouped.named_for_owner && CaseName(grouped.own_name).is_note;
      take_as_input(i, in_note ? reasons::kCaseInNote : Reason(), in_note);
    } else if (type_of(file.name) == FileType::kSource && !file.named()) {
      leave(i, reasons::kSource);
    } else {
      return false;
    }
    return true;
  }

  /// Deals with a file that holds no valid case.
  void sort_by_name(std::size_t i) {
    const File& file = *files_[i].file;
    const std::string_view own_name = name_to_pair(files_[i]);
    if (has_answer_extension(own_name)) {
      // That is what a compiler calls its product.
      const bool is_program = file.content == ContentKind::kNotText && last_part(own_name) == "a.out";
      if (is_program) return leave(i, reasons::kToolFile);
      return answers_.push_back(i);
    }
    if (file.content == ContentKind::kNotText && extension_of(own_name).empty() && !file.named())
      return leave(i, reasons::kNotText);
    const CaseName name(own_name);
    const bool starts_like_case = file.content == ContentKind::kBadCase;
    const bool like_sibling = siblings().patterns.contains(pattern_of(own_name));
    const bool only_answers = file.content == ContentKind::kAnswers || file.content == ContentKind::kAnswerRows;
    if (name.is_note && !file.named() && !files_[i].named_for_owner && !like_sibling &&
        (name.is_note_whatever_it_holds || !only_answers))
      return leave(i, starts_like_case ? reasons::kNumbers : reasons::kProse, starts_like_case);
    if (name.side == Side::kAnswer && !like_sibling) return answers_.push_back(i);
    if (name.side == Side::kInput && !name.side_from_folder) return take_as_input(i, reasons::kNamedAsInput);
    if (like_sibling) return take_as_input(i, reasons::kNamedAsSiblings);
    if (starts_like_case) return take_as_input(i, reasons::kStartsAsCase);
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
    if (among_inputs && !text) return take_as_input(i, reasons::kNamedAsSiblings);
    if (name.side == Side::kInput && name.says_only_side()) return take_as_input(i, reasons::kNamedAsInput);
    if (!file.content) {
      uses_[i] = {&file, FileRole::kUnused, reasons::kFault, true, read_(file).fault};
    } else if (file.content == ContentKind::kNotText) {
      // A `.txt` may be UTF-16 without its mark.
      if (text) return take_as_input(i);
      leave(i, reasons::kNotText);
    } else if (file.content == ContentKind::kRefused) {
      leave(i, reasons::kRefused, true);
    } else if (file.content == ContentKind::kEmpty) {
      leave(i, reasons::kEmpty, among_inputs);
    } else {
      leave(i, has_numbers ? reasons::kNumbers : reasons::kProse, has_numbers);
    }
  }

  /// Whether the only answer file has a line for each of the inputs, and those are numbered from 1.
  [[nodiscard]] bool is_sheet_of_answers() const {
    if (answers_.size() != 1 || input_of_[0] || inputs_.size() < 2) return false;
    const GroupedFile& sheet = files_[answers_[0]];
    if (!shows_answers(*sheet.file) || CaseName(name_to_pair(sheet)).side != Side::kAnswer) return false;
    for (std::size_t i = 0; i < inputs_.size(); ++i) {
      const std::vector<std::string> tokens = tokens_of(files_[inputs_[i]].own_name);
      const auto number = std::find_if(tokens.rbegin(), tokens.rend(), is_number);
      if (number == tokens.rend() || *number != std::to_string(i + 1)) return false;
    }
    return answers_in_order(FileText(read_(*sheet.file).bytes).bytes()).size() == inputs_.size();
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
      take_as_input(i, reasons::kStartsAsCase, true);
    } else if (file.content == ContentKind::kAnswerRows && name.side != Side::kAnswer &&
               (is_text_name(own_name) || siblings().extensions.contains(folder_and_extension(own_name)))) {
      take_as_input(i, reasons::kAnswerOrInput);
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
        names.push_back({name_to_pair(files_[i]), files_[i].earlier_name, file.content && !shows_answers(file)});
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

  std::span<const GroupedFile> files_;
  const FileReader& read_;
  std::vector<FileUse> uses_;
  bool has_sheet_ = false;
  std::optional<Siblings> siblings_;

  // Positions in `files_`.
  std::vector<std::size_t> inputs_;
  std::vector<std::size_t> answers_;
  std::vector<std::optional<std::size_t>> input_of_;  // for each of `answers_`, a position in `inputs_`
};

}  // namespace

std::string pattern_of(std::string_view name) {
  std::string pattern;
  for (const char c : lower_case(name)) {
    if (!is_digit(c) || !pattern.ends_with('0')) pattern += is_digit(c) ? '0' : c;
  }
  return pattern;
}

bool needs_examining(std::string_view name) { return !is_plainly_input(name) && type_of(name) == FileType::kUnknown; }

CaseFiles sort_case_files(std::span<const GroupedFile> files, const FileReader& read) {
  return CaseSorter(files, read).result();
}

bool is_case_work(const File& file) {
  if (file.named() || file.broken() || is_plainly_input(file.name) || has_answer_extension(file.name)) return true;
  const bool like_case = file.content == ContentKind::kCase || file.content == ContentKind::kBadCase ||
                         file.content == ContentKind::kRefused;
  return like_case && !CaseName(file.below).is_note;
}

}  // namespace gridrun

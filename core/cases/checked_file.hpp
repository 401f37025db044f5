#pragma once

// The verdicts of one input's cases, and which of a submitter's cases count.

#include <optional>
#include <set>
#include <span>
#include <string>
#include <unordered_set>
#include <vector>

#include "core/cases/answered_file.hpp"
#include "core/cases/case_files.hpp"
#include "core/cases/case_record.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {

/// How inputs and their claims are judged.
struct CheckPolicy {
  bool strict = false;
  bool require_answers = false;
  bool coverage = false;
  Judge judge{};
  bool takes_any_game = false;  // whatever --game says, as for a teacher's own cases
};

inline constexpr std::string_view kClaimsDisagree = "check.claims-disagree";

/// One input with its answers, and with what its answer files claim.
class CheckedFile {
 public:
  CheckedFile(const CaseFile& files, AnsweredFile answered, const FileReader& read, CheckPolicy policy);

  [[nodiscard]] const AnsweredFile& answered() const { return answered_; }

  /// As AnsweredFile::fill, for a fresh record, with the verdict and all else that this file alone decides.
  /// Returns what makes that verdict doubtful, if anything.
  Message fill(CheckedCase& record, std::size_t index) const;

 private:
  struct AnswerFile {
    const File* file = nullptr;
    Message fault;
    /// One for each case. Left empty in the usual event that the file is exactly right.
    std::vector<std::string> claims;
    Message doubt;
  };

  [[nodiscard]] AnswerFile read_answer_file(const File& file, std::optional<std::size_t> line,
                                            const FileReader& read) const;
  [[nodiscard]] Verdict judge_claims(CheckedCase& record, std::size_t index, Message& doubt) const;

  const File* input_;
  CheckPolicy policy_;
  AnsweredFile answered_;
  std::vector<AnswerFile> answer_files_;
};

// Which of a submitter's cases count.

class CaseSelector {
 public:
  /// `given` are the inputs that were handed out.
  CaseSelector(std::span<const AnySetup> given, std::optional<int> max_cases);

  void add_given(const CheckedCase& one);

  /// Sets `excluded` and `like_given`. The cases must come by submitter, and in name order.
  void select(CheckedCase& one);

 private:
  std::set<std::string> given_fingerprints_;
  std::set<std::string> given_layouts_;
  std::optional<int> max_cases_;

  // Of the submitter whose cases are coming in.
  std::string submitter_;
  std::unordered_set<std::string> seen_;  // fingerprints
  int slots_used_ = 0;
};

/// In the module of the page to hand out, this text stands where the value of --max-turns goes.
inline constexpr std::string_view kMaxTurnsPlace = "gridrun-max-turns=00000000";

/// Why a valid case catches nothing: it is of another game, or out of bounds.
std::optional<Exclusion> exclusion_by_content(const AnySetup& setup, Game game, CaseBounds bounds, Judge judge);

}  // namespace gridrun

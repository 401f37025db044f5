#pragma once

#include <span>
#include <string>
#include <vector>

#include "batch/files/case_files.hpp"
#include "batch/runner/answer_files.hpp"

namespace gridrun {

/// How inputs and their claims are judged.
struct CheckPolicy {
  bool strict = false;
  bool require_answers = false;
  bool coverage = false;
  Judge judge{};  // set by check_files()
};

/// One input with its answers, and with what its answer files claim.
class CheckedFile {
 public:
  CheckedFile(const CaseFile& files, AnsweredFile answered, FileBatch& reader, CheckPolicy policy);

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

  [[nodiscard]] AnswerFile read_answer_file(const File& file, std::optional<std::size_t> line, FileBatch& reader) const;
  [[nodiscard]] Verdict judge_claims(CheckedCase& record, std::size_t index, Message& doubt) const;

  const File* input_;
  CheckPolicy policy_;
  AnsweredFile answered_;
  std::vector<AnswerFile> answer_files_;
};

/// One task's work: a result for each input.
std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, CheckPolicy policy, const Context& context,
                                     bool keep_setups = false);

}  // namespace gridrun

#pragma once

#include <span>
#include <string>
#include <vector>

#include "batch/commands/check.hpp"
#include "batch/intake/case_files.hpp"
#include "batch/runner/answered_file.hpp"

namespace gridrun {

/// One input with its answers, and with what its answer files claim.
class CheckedFile {
 public:
  CheckedFile(const CaseFile& files, FileBatch& batch, const CheckOptions& options, const Context& context,
              bool keep_texts);

  [[nodiscard]] const AnsweredFile& answered() const { return answered_; }

  /// As AnsweredFile::fill, with the verdict and all else of `check` but the submitter.
  void fill(CaseRecord& record, std::size_t index) const;

 private:
  struct AnswerFile {
    const File* file = nullptr;
    std::string fault;
    /// One for each case. Left empty in the usual event that the file is exactly right.
    std::vector<std::string> claims;
  };

  [[nodiscard]] AnswerFile read_answer_file(const File& file, FileBatch& batch) const;
  [[nodiscard]] Verdict judge_claims(CaseRecord& record, std::size_t index) const;

  const File* input_;
  const CheckOptions* options_;
  AnsweredFile answered_;
  std::vector<AnswerFile> answer_files_;
};

/// One task's work: a result for each input.
std::vector<CheckedFile> check_files(std::span<const CaseFile> inputs, const CheckOptions& options,
                                     const Context& context, bool keep_texts = false);

}  // namespace gridrun

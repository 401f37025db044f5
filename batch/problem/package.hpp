#pragma once

#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "batch/grading/test_set.hpp"
#include "batch/problem/validators.hpp"
#include "batch/system/write_file.hpp"

namespace gridrun {

/// Where an input or an answer is fetched from.
using Text = std::function<std::string()>;

/// A package whose programs have been built, and checked against each other. Each member may throw Failure.
class Package {
 public:
  /// Checks all of it that `verb` uses.
  Package(const std::string& path, Verb verb, bool skip_invalid, const JudgeOptions& options, const Context& context);

  [[nodiscard]] const PackageFiles& files() const { return files_; }
  [[nodiscard]] const Validators& validators() const { return validators_; }
  [[nodiscard]] const Limits& limits() const { return limits_; }
  [[nodiscard]] const std::vector<NoteRecord>& notes() const { return notes_; }
  [[nodiscard]] const TestSet& own_tests() const { return own_; }
  [[nodiscard]] std::span<const std::unique_ptr<Program>> wrong_solutions() const { return wrong_; }

  /// Tests from files that people have saved, by the same checks as its own. The files must outlast them.
  TestSet tests_from(std::span<const CaseFile> inputs, BadTests bad, bool skip_invalid);

  // Any threads may call the rest.

  /// The form of a saved input that the validators accept: as a judge would have it, if they take that.
  [[nodiscard]] std::pair<std::string, Validity> validated(std::string_view text) const;
  /// What the accepted solution prints, in `output`. Returns why there is none; or nothing.
  Message solve(const std::string& input, std::string& output) const;
  /// Puts a text on disk, until the end of the command.
  Text keep(std::string_view text);
  [[nodiscard]] Test make_test(std::string name, const Text& input, const Text& answer,
                               const ValidatorArguments& arguments) const;

 private:
  struct Draft {
    std::string name;
    std::string path;  // for messages
    Text input;
    Text answer;  // null if the accepted solution is to give it
    const ValidatorArguments* arguments = nullptr;
  };

  void note(const Message& said) { notes_.push_back({.name = files_.name, .message = said}); }
  [[nodiscard]] Message at_file(const Attempt& attempt, const Message& cause) const {
    return at_path(files_.home + attempt.file, cause);
  }
  std::vector<std::unique_ptr<Program>> build(std::span<const Attempt> attempts, const Limits& limits);
  void set_up_validators(Verb verb);
  std::vector<Draft> valid_drafts(std::vector<Draft> drafts, BadTests& bad) const;
  TestSet finish_tests(std::vector<Draft> drafts, BadTests bad, bool skip_invalid);
  void choose_accepted(std::span<const Draft> drafts, bool needs_time_limit);
  void check_wrong_solutions();

  const JudgeOptions& options_;
  const Context& context_;
  Toolchains toolchains_;
  PackageFiles files_;
  std::unique_ptr<JudgeContext> judge_;  // if it has any program
  Limits limits_;
  Validators validators_;
  std::unique_ptr<Program> accepted_;
  std::vector<std::unique_ptr<Program>> wrong_;
  TestSet own_;
  std::vector<NoteRecord> notes_;
  ScratchFolder kept_;
  std::atomic<std::int64_t> kept_count_ = 0;
};

/// With LF for every line end, and one at its end. With `trims`, no line ends in a space.
std::string with_plain_lines(std::string_view text, bool trims);

}  // namespace gridrun

#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "batch/course/sources/problem_names.hpp"
#include "batch/programs/test.hpp"
#include "batch/run/files/inputs.hpp"
#include "batch/run/run.hpp"
#include "core/cases/checked_file.hpp"

namespace gridrun {

/// What programs are graded on.
struct TestSet {
  std::vector<Test> tests;
  std::vector<NoteRecord> skipped;
  /// Makes so many other tests from a seed. It is set only if anyone can get the answers of these.
  std::function<std::vector<Test>(std::uint64_t seed, int count)> fresh_tests;
};

/// A case that is tried once, however many have handed it in.
struct CaseProbe {
  std::vector<CheckedCase*> cases;
  std::vector<std::string> catches;
  Message fault;  // why that is not known
};

/// What is being graded: a built-in game, or a package. Each member may throw Failure.
class Problem {
 public:
  /// Is given a case of a file, and what makes its verdict doubtful, if anything.
  using TakeCase = std::function<void(const CaseFile& files, CheckedCase one, Message doubt)>;

  virtual ~Problem() = default;

  /// Names it in the `start` record, and adds what the teacher should know of it to the notes.
  virtual void describe_in(Results& results) const = 0;
  [[nodiscard]] virtual ProblemNames names() const = 0;
  /// Those of the command line, and its own for the rest.
  [[nodiscard]] virtual Limits limits() const = 0;
  /// For sorting files into inputs and answers. It may be empty.
  virtual Reexamine reexamine() = 0;

  /// As answer_paths().
  virtual std::int64_t answer(const RunOptions& options) = 0;
  /// Validates and answers the inputs, and judges their claims. `take` is called in their order, on one thread at a
  /// time.
  virtual void check(const std::vector<CaseFile>& inputs, CheckPolicy policy, bool keeps_inputs,
                     const TakeCase& take) = 0;
  /// For a valid case whose input has been kept.
  virtual Test test_of(const CheckedCase& one) = 0;

  /// Those under `path`, or if that is empty, its own. One that cannot be trusted is skipped if `skip_invalid`.
  virtual TestSet tests(const std::string& path, bool skip_invalid) = 0;
  /// For an output that is handed in: a result for each of the tests, which are those of one file.
  virtual std::vector<RunResult> judge_output_file(std::span<const Test> tests, std::string_view bytes) = 0;

  // For --strength.

  /// Settles what the class's cases must be in order to catch anything, and excludes the others.
  virtual void exclude_unfit(Results& checked) = 0;
  /// Those of its own tests that the class's cases could be. A program that fails one is known to be wrong.
  virtual std::vector<Test> tests_within(const StartRecord& start) = 0;
  /// Sets the mistakes to its own, and what each probe catches.
  virtual void try_own_mistakes(Results& checked, std::span<CaseProbe> probes, std::span<const Test> given) = 0;
};

}  // namespace gridrun

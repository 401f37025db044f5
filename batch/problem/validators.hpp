#pragma once

// A package's own validators, which run in the sandbox as any program does.

#include <memory>
#include <string>
#include <vector>

#include "batch/problem/package_files.hpp"
#include "batch/programs/program.hpp"

namespace gridrun {

/// What the input validators make of an input.
struct Validity {
  Verdict verdict = Verdict::kValid;  // or INVALID, or JE
  Message cause;
};

/// Any threads may use it, once it has been set up.
class Validators {
 public:
  void add_for_inputs(std::unique_ptr<Program> program) { input_validators_.push_back({std::move(program)}); }
  void add_for_outputs(std::unique_ptr<Program> program);

  /// Learns from some tests how each input validator says that an input is valid. Returns a note for each that it drops
  /// since it cannot be run here. Throws Failure for one that says so of everything.
  std::vector<Message> learn_from(std::span<const PackageTest> tests, const Workers& workers);

  [[nodiscard]] bool validates_inputs() const { return !input_validators_.empty(); }
  [[nodiscard]] Validity validate(std::string_view input, const ValidatorArguments& arguments) const;

  /// As Test::OutputJudge. The default validator stands in if there is no other.
  void judge(const std::function<std::string()>& input, const std::string& answer,
             std::span<const std::string> arguments, std::string_view output, RunResult& run) const;

  /// Differs if the judging of outputs may.
  [[nodiscard]] std::uint64_t hash() const { return hash_; }

 private:
  struct InputValidator {
    std::unique_ptr<Program> program;
    std::optional<int> success;  // its exit status for a valid input; none if no test has shown that
  };

  std::vector<InputValidator> input_validators_;
  std::vector<std::unique_ptr<Program>> output_validators_;
  std::uint64_t hash_ = 0;
};

}  // namespace gridrun

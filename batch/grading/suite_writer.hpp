#pragma once

#include <span>
#include <string>

#include "batch/grading/generated_suite.hpp"

namespace gridrun {

/// Writes a folder of tests: NNN.in, NNN.out and index.tsv. Each member throws Failure if it would have to replace a
/// file with other content, unless `force`.
class SuiteWriter {
 public:
  SuiteWriter(const std::string& folder, bool force, std::size_t count);

  /// Writes the next cases, each with the purpose that the index gives for it. Nothing is written if any of them would
  /// be refused, so that no input is left beside another's answer. The index follows the last of the `count`.
  void write(std::span<const TestCase> cases, std::span<const std::string> purposes, const Workers& workers);

 private:
  std::string folder_;
  bool force_;
  std::size_t left_;
  std::string index_ = "name\tfirst line\tpurpose\n";
};

}  // namespace gridrun

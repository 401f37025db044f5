#pragma once

#include <string>
#include <vector>

#include "batch/judge/attempts.hpp"

namespace gridrun {

/// The submitters under a PATH of programs.
class ClassPrograms {
 public:
  /// With `only_submitter`, all of it is that one's. Throws Failure if there is none.
  ClassPrograms(const std::string& path, const std::string& only_submitter, const std::string& config_path);

  [[nodiscard]] const std::vector<Submitter>& submitters() const { return submitters_; }

  /// Oldest first.
  [[nodiscard]] std::vector<Attempt> attempts_of(const Submitter& submitter, Game game) const {
    return find_attempts(submitter, toolchains_, game);
  }

 private:
  Toolchains toolchains_;
  Listing listing_;
  std::vector<Submitter> submitters_;
};

}  // namespace gridrun

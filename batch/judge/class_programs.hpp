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

  [[nodiscard]] const std::vector<Submitter>& submitters() const { return found_.all; }
  [[nodiscard]] const std::vector<const File*>& unowned() const { return found_.unowned; }

  [[nodiscard]] FoundPrograms programs_of(const Submitter& submitter, Game game) const {
    return find_attempts(submitter, toolchains_, game);
  }

 private:
  [[nodiscard]] bool is_source(const File& file) const;
  [[nodiscard]] bool is_work(const File& file) const;
  void gather_loose_parts();

  Toolchains toolchains_;
  Listing listing_;
  Submitters found_;
};

}  // namespace gridrun

#pragma once

#include <memory_resource>
#include <string>
#include <string_view>
#include <unordered_map>

#include "batch/records/records.hpp"

namespace gridrun {

/// Notices when two submitters hand in the same case.
class DuplicateFinder {
 public:
  /// Sets `same_as`, from the cases that were marked before this one.
  void mark(CaseRecord& one);

 private:
  struct Owner {
    std::string_view submitter;
    std::string_view name;
  };

  // Nothing is freed until the end, which makes an entry several times cheaper.
  std::pmr::monotonic_buffer_resource memory_;
  std::pmr::unordered_map<std::string_view, Owner> first_of_fingerprint_{&memory_};
  std::string_view submitter_;
};

}  // namespace gridrun

#pragma once

#include <map>
#include <set>
#include <string>
#include <string_view>

#include "batch/intake/course_sites.hpp"
#include "batch/intake/names.hpp"
#include "batch/intake/submitters.hpp"

namespace gridrun {

/// Canvas calls a second `a.in` `a-1.in`. But that may also be a name of the submitter's own, so it is taken for a
/// resubmission only if an `a` of any extension was uploaded earlier.
class Resubmissions {
 public:
  explicit Resubmissions(const Submitter& submitter) {
    for (const SubmittedFile& submitted : submitter.files) {
      if (submitted.upload.empty()) continue;
      const auto [place, added] = first_upload_of_stem_.emplace(without_extension(top_of(submitted)), submitted.upload);
      if (uploaded_before(submitted.upload, place->second)) place->second = submitted.upload;
    }
    for (const SubmittedFile& submitted : submitter.files) {
      if (submitted.upload.empty()) continue;
      std::string_view& latest = latest_upload_of_name_[first_name(submitted)];
      if (uploaded_before(latest, submitted.upload)) latest = submitted.upload;
    }
  }

  [[nodiscard]] bool superseded(const SubmittedFile& submitted) const {
    return !submitted.upload.empty() && latest_upload_of_name_.at(first_name(submitted)) != submitted.upload;
  }

  /// The file's name as the submitter gave it.
  std::string_view name_of(const SubmittedFile& submitted) {
    if (submitted.upload.empty()) return submitted.own_name;
    return *names_.insert(first_name(submitted).append(submitted.own_name.substr(top_of(submitted).size()))).first;
  }

 private:
  /// What was uploaded: the file, or the zip that it is in.
  static std::string_view top_of(const SubmittedFile& submitted) {
    return submitted.own_name.substr(0, submitted.own_name.find('/'));
  }

  [[nodiscard]] std::string first_name(const SubmittedFile& submitted) const {
    const std::string_view top = top_of(submitted);
    const auto stem = resubmitted_stem(without_extension(top));
    const auto earlier = stem ? first_upload_of_stem_.find(*stem) : first_upload_of_stem_.end();
    if (earlier == first_upload_of_stem_.end() || !uploaded_before(earlier->second, submitted.upload))
      return std::string(top);
    return std::string(earlier->first).append(extension_of(top));
  }

  std::map<std::string_view, std::string_view> first_upload_of_stem_;
  std::map<std::string, std::string_view> latest_upload_of_name_;
  std::set<std::string> names_;
};

}  // namespace gridrun

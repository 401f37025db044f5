#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/intake/listing.hpp"

namespace gridrun {

struct SubmittedFile {
  const File* file = nullptr;
  std::string_view own_name;  // below the submitter's folder, without a course site's prefix
  std::string_view upload;    // as in SiteName
  bool late = false;
};

struct Submitter {
  std::string name;  // unlike every other's
  std::string id;
  bool late = false;
  /// Stands for the files that are in no one's folder, and is worth a row only if there is work among them.
  bool loose = false;
  std::vector<SubmittedFile> files;  // in name order
};

struct Attribution {
  /// Takes all the files as this submitter's, unless it is empty.
  std::string only_submitter;
  /// Whether a file is something to grade. A folder with no such file of its own is ignored if it holds just one
  /// folder.
  std::function<bool(const File&)> is_work;
  /// Whether a file in no one's folder is a submitter of its own.
  std::function<bool(const File&)> stands_alone;
};

/// Says whose each file is, by the rules of docs/formats.md. The submitters come in natural name order.
std::vector<Submitter> find_submitters(const Listing& listing, const Attribution& attribution);

/// Whether the upload `first` was made before `second`.
bool uploaded_before(std::string_view first, std::string_view second);

}  // namespace gridrun

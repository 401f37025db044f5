#pragma once

#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "batch/intake/course_sites.hpp"
#include "batch/intake/listing.hpp"

namespace gridrun {

struct SubmittedFile {
  const File* file = nullptr;
  std::string_view own_name;  // below the submitter's folder, without a course site's prefix
  std::string attempt;        // as in SiteName
  SiteName::Part part = SiteName::Part::kUpload;
  bool may_be_renamed = false;  // by Canvas
  bool borrowed = false;        // it is accounted for under another submitter

  /// The name that the submitter may have given it, if that is not `own_name`.
  [[nodiscard]] std::string earlier_name() const { return may_be_renamed ? without_canvas_suffix(own_name) : ""; }
};

struct Submitter {
  std::string name;  // unlike every other's
  std::string id;
  bool late = false;
  SiteIdentity identity;
  Message doubt;  // about whose the files are
  /// Stands for the files that are in no one's folder, and is worth a row only if there is work among them.
  bool loose = false;
  bool stands_alone = false;         // it is one file, in no one's folder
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

struct Submitters {
  std::vector<Submitter> all;        // in natural name order
  std::vector<const File*> unowned;  // such as the download itself
};

/// Says whose each file is, by the rules of docs/class.md. Throws Failure if a site's own index cannot be read.
Submitters find_submitters(const Listing& listing, const Attribution& attribution);

}  // namespace gridrun

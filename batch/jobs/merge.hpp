#pragma once

#include <string>
#include <vector>

#include "batch/jobs/context.hpp"

namespace gridrun {

struct MergeOptions {
  std::vector<std::string> paths;
};

/// `report`: yields the records of saved runs as one whole run would have.
ExitStatus do_job(const MergeOptions& options, const Context& context);

}  // namespace gridrun

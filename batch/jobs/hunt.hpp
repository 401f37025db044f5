#pragma once

#include <string>

#include "batch/jobs/court_options.hpp"
#include "batch/jobs/gen.hpp"

namespace gridrun {

struct Search {
  double seconds = 30;
  std::uint64_t seed = kDefaultSeed;
};

struct HuntOptions {
  std::string program;
  std::string out;
  bool force = false;
  CourtOptions court;
  Search search;
};

/// Finds an input that a program gets wrong, shrinks it, and gathers the evidence that explains it.
ExitStatus do_job(const HuntOptions& options, const Context& context);

}  // namespace gridrun

#pragma once

#include "batch/run/context.hpp"

namespace gridrun {

struct MistakesOptions {};

/// Lists the catalogue of the context's game.
ExitStatus run_command(const MistakesOptions& options, const Context& context);

}  // namespace gridrun

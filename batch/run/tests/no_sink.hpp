#pragma once

#include "batch/results/records.hpp"

namespace gridrun {

class NoSink final : public RecordSink {
  void write(const Record& /*record*/) override {}
};

}  // namespace gridrun

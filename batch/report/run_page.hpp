#pragma once

#include <memory>
#include <string>

#include "batch/report/page.hpp"
#include "batch/results/records.hpp"

namespace gridrun {

/// A row of a table of cases, as page/cases.js takes it.
PageData case_row(const CaseRecord& one, Verdict verdict, const std::string& detail);

/// Writes the page of `run`, `solve` or `gen` when the `end` record comes.
std::unique_ptr<RecordSink> make_run_page(std::string path, Messages messages);

}  // namespace gridrun

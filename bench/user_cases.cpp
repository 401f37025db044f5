#include <fmt/format.h>

#include "batch/intake/case_files.hpp"
#include "batch/system/failure.hpp"
#include "bench/benchmarks.hpp"
#include "core/format/case_reader.hpp"
#include "core/text/encoding.hpp"

namespace gridrun::bench {

std::vector<AnySetup> read_user_cases(const std::string& path) {
  constexpr std::size_t kMostCases = 1000;
  std::vector<AnySetup> kept;
  std::size_t seen = 0;
  std::size_t stride = 1;
  const auto keep = [&](const AnySetup& setup) {
    if (seen++ % stride == 0) kept.push_back(setup);
    if (kept.size() < kMostCases) return;
    for (std::size_t i = 0; i < kMostCases / 2; ++i) kept[i] = kept[2 * i];
    kept.resize(kMostCases / 2);
    stride *= 2;
  };

  Listing listing({path});
  const auto one_by_one = [](std::size_t count, const auto& body) {
    for (std::size_t i = 0; i < count; ++i) body(i);
  };
  ReadBuffer buffer;
  for (const File* file : all_inputs(listing, one_by_one).inputs) {
    const Content content = file->read(buffer);
    const FileText text(content.bytes);
    CaseReader reader(text.bytes());
    for (Case read; reader.next(read);) keep(read.setup);
    if (reader.error())
      fmt::print(stderr, "{:?}: a bad case was left out; `gridrun run` says why\n", file->display_path());
  }
  if (kept.empty()) throw Failure(at_path(path, message("file.no-inputs")));
  fmt::print(stderr, "timing {} of {} cases\n", kept.size(), seen);
  return kept;
}

}  // namespace gridrun::bench

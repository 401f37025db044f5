#include <fmt/format.h>

#include <map>

#include "batch/run/files/inputs.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "batch/system/write_file.hpp"
#include "bench/benchmarks.hpp"
#include "core/cases/case_reader.hpp"
#include "core/text/encoding.hpp"

namespace gridrun::bench {
namespace {

void for_each_input(const std::string& path, const std::function<void(const File&, std::string_view)>& take) {
  Listing listing({path});
  ReadBuffer buffer;
  for (const File* file : all_inputs(listing, one_by_one).inputs)
    take(*file, FileText(read_whole(*file, buffer).bytes).bytes());
}

}  // namespace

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

  for_each_input(path, [&](const File& file, std::string_view text) {
    CaseReader reader(text);
    for (Case read; reader.next(read);) keep(read.setup);
    if (reader.error())
      fmt::print(stderr, "{:?}: a bad case was left out; `gridrun run` says why\n", file.display_path());
  });
  if (kept.empty()) throw Failure(at_path(path, message("file.no-inputs")));
  fmt::print(stderr, "timing {} of {} cases\n", kept.size(), seen);
  return kept;
}

void split_by_game(const std::string& path, const std::string& folder) {
  int files = 0;
  for_each_input(path, [&](const File& /*file*/, std::string_view text) {
    std::map<Game, std::string> parts;
    CaseReader reader(text);
    LineCursor cursor(text);
    std::string* part = nullptr;
    const auto copy_up_to = [&](int line) {
      const std::string_view rest = cursor.rest();
      while (!cursor.at_end() && cursor.lines_taken() + 1 < line) cursor.take();
      if (part != nullptr) part->append(rest.data(), cursor.rest().data());
    };
    for (Case read; reader.next(read); part = &parts[game_of(read.setup)]) copy_up_to(read.line);
    copy_up_to(INT_MAX);
    for (const auto& [game, own] : parts) write_report(fmt::format("{}/{}/{}.in", folder, name_of(game), ++files), own);
  });
}

}  // namespace gridrun::bench

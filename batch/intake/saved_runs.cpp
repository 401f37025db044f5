#include "batch/intake/saved_runs.hpp"

#include <fmt/core.h>

#include "batch/intake/listing.hpp"
#include "batch/intake/names.hpp"
#include "batch/records/jsonl.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

/// Results may be far larger than any input.
constexpr std::size_t kMaxResultBytes = std::size_t{16} << 30;

constexpr std::string_view kRecordOpening = R"({"schema":)";

bool is_results_name(std::string_view name) { return equals_ignoring_case(extension_of(name), ".jsonl"); }

class RunReader {
 public:
  RunReader(std::string path, std::vector<SavedRun>& runs)
      : path_(std::move(path)), runs_(runs), earlier_runs_(runs.size()) {}

  void read(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
      text.remove_prefix(line.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
      ++line_;
      if (line.find_first_not_of(" \t") != std::string_view::npos) read_line(line, text.empty());
    }
    if (runs_.size() == earlier_runs_) runs_.push_back({.path = path_});
  }

 private:
  void read_line(std::string_view line, bool last) {
    try {
      if (std::optional<Record> record = from_jsonl(line)) return add(std::move(*record));
      if (in_run()) ++runs_.back().unknown_records;
    } catch (const BrokenLine& error) {
      // A run that is killed may leave part of a line, and another run may have been appended to that.
      const std::size_t next_start = line.rfind(R"({"schema":1,"kind":"start")");
      const bool begun = line.starts_with(kRecordOpening) || kRecordOpening.starts_with(line);
      if (begun && next_start != std::string_view::npos && next_start > 0)
        return read_line(line.substr(next_start), last);
      if (!begun || !last) fail(error.what());
      if (!in_run()) runs_.push_back({.path = path_});
    } catch (const std::invalid_argument& error) {
      fail(error.what());
    }
  }

  void add(Record record) {
    if (auto* start = std::get_if<StartRecord>(&record)) {
      runs_.push_back({.path = path_, .line = line_, .start = std::move(*start)});
    } else if (!in_run()) {
      fail("a record outside any run; expected a `start` record before it");
    } else if (const auto* end = std::get_if<EndRecord>(&record)) {
      runs_.back().end = *end;
    } else {
      runs_.back().records.push_back(std::move(record));
    }
  }

  [[nodiscard]] bool in_run() const { return runs_.size() > earlier_runs_ && !runs_.back().end; }
  [[noreturn]] void fail(std::string_view message) const {
    throw Failure(fmt::format("{}:{}: {}", path_, line_, message));
  }

  std::string path_;
  std::vector<SavedRun>& runs_;
  std::size_t earlier_runs_;
  int line_ = 0;
};

}  // namespace

std::vector<SavedRun> read_saved_runs(const std::vector<std::string>& paths) {
  const Listing listing(paths, is_results_name);
  std::vector<SavedRun> runs;
  ReadBuffer buffer(kMaxResultBytes);
  for (const File& file : listing.files()) {
    if (!file.named() && !file.broken() && !is_results_name(file.name)) continue;
    Content content = file.read(buffer);
    if (!content.fault.empty()) throw Failure(file.shown_path() + ": " + content.fault);
    // A cut in the middle of a character must not make the rest look like another encoding.
    if (content.bytes.starts_with('{')) {
      while (static_cast<unsigned char>(content.bytes.back()) >= 0x80) content.bytes.remove_suffix(1);
    }
    const DecodedText decoded(content.bytes);
    if (decoded.problem()) throw Failure(file.shown_path() + ": " + decoded.problem()->message);
    RunReader(file.shown_path(), runs).read(decoded.text());
  }
  return runs;
}

}  // namespace gridrun

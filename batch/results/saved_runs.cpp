#include "batch/results/saved_runs.hpp"

#include <algorithm>
#include <climits>
#include <map>

#include "batch/results/jsonl.hpp"
#include "batch/run/files/listing.hpp"
#include "batch/system/failure.hpp"
#include "core/text/encoding.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

/// Results may be far larger than any input.
constexpr std::size_t kMaxResultBytes = std::size_t{16} << 30;

constexpr std::string_view kRecordOpening = R"({"schema":)";
constexpr std::string_view kRunOpening = R"({"schema":1,"kind":"start")";

bool is_results_name(std::string_view name) { return equals_ignoring_case(extension_of(name), ".jsonl"); }

/// A board is drawn by indexing with these numbers, so a stored turn is validated.
bool can_be_drawn(const TurnRecord& frame, int board_size) {
  constexpr int kLargestBoard = 1000;
  const auto in_range = [](std::initializer_list<int> numbers) {
    return std::min(numbers) >= 0 && std::max(numbers) <= INT_MAX / 4;
  };
  const auto is_near = [](int place) { return place >= -kLargestBoard && place <= 2 * kLargestBoard; };
  const auto good_event = [&](const FrameEvent& event) {
    return on_board(event.from, board_size) && in_range({event.piece, event.other, event.amount}) &&
           is_near(event.to.row) && is_near(event.to.column);
  };
  const auto good_scent = [&](const FrameScent& scent) {
    return on_board(scent.at, board_size) && in_range({scent.owner, scent.life});
  };
  const auto good_piece = [&](const Piece& piece) {
    const int facing = piece.facing.value_or(1);
    return (!piece.at || on_board(*piece.at, board_size)) && in_range({piece.id, piece.score.value_or(0)}) &&
           facing >= 1 && facing <= 4;
  };
  return board_size >= 1 && board_size <= kLargestBoard && frame.turn >= 0 && !frame.pieces.empty() &&
         std::ranges::all_of(frame.events, good_event) && std::ranges::all_of(frame.scents, good_scent) &&
         std::ranges::all_of(frame.pieces, good_piece);
}

/// `submitter` is the one whose record came last.
void upgrade_note(NoteRecord& note, const std::string& submitter) {
  // Those on the roster were named for its file, and their wordings have all been retired.
  note.about_roster |= !note.failure && note.name == note.path && note.submitter.empty() && note.message.key.empty();
  note.incomplete |= note.failure;
  // A note on loose files named a submitter who had no row.
  if (note.submitter != submitter) note.submitter.clear();
}

/// Brings the results of versions before 0.3.0 up to today's form, so that nothing else need know of them.
void upgrade(SavedRun& run) {
  StartRecord& start = *run.start;
  if (!is_one_of(start.version, "0.1.0 0.2.0") || (start.verb != Verb::kCheck && start.verb != Verb::kGrade)) return;
  // Only a regrade was saved as one submitter.
  if (!start.whole_class) start.whole_class = start.shard.count > 1 || !run.end || run.end->submitters > 1;
  // Without a count for each submitter, a lost case could be anyone's.
  const bool lacks_cases = run.end && count_of<CheckedCase>(run.records) < run.end->cases;
  std::map<std::string, std::int64_t> cases;
  for (const Record& record : run.records) {
    if (const auto* one = std::get_if<CheckedCase>(&record)) ++cases[one->submitter];
  }
  std::string submitter;
  SubmitterRecord* last_uncounted = nullptr;
  for (Record& record : run.records) {
    if (auto* who = record_as<Standing>(record)) {
      submitter = who->submitter;
      if (who->work.files.empty()) who->work.files = who->absent ? Work::kNone : "unknown";
    }
    if (auto* who = std::get_if<SubmitterRecord>(&record); who != nullptr && !who->cases && !who->absent) {
      who->cases = lacks_cases ? -1 : cases[who->submitter];
      last_uncounted = who;
    }
    if (auto* note = std::get_if<NoteRecord>(&record)) upgrade_note(*note, submitter);
  }
  if (!run.end && last_uncounted != nullptr) last_uncounted->cases = -1;
}

class RunReader {
 public:
  RunReader(std::string path, std::vector<SavedRun>& runs)
      : path_(std::move(path)), runs_(runs), earlier_runs_(runs.size()) {}

  /// A run that is killed may leave part of a line, or of a character, and another run may have been appended to that.
  void read(std::string_view bytes) {
    while (!bytes.empty()) {
      std::string_view run = bytes.substr(0, bytes.find(kRunOpening, bytes.find('{') + 1));
      bytes.remove_prefix(run.size());
      // Part of a character must not make the rest look like another encoding.
      while (run.starts_with('{') && static_cast<unsigned char>(run.back()) >= 0x80) run.remove_suffix(1);
      const FileText text(run);
      if (text.error()) throw Failure(at_path(path_, text.error()->message));
      read_lines(text.utf8());
      if (!run.ends_with('\n') && !run.ends_with('\r')) --line_;
    }
    if (runs_.size() == earlier_runs_) runs_.push_back({.path = path_});
  }

 private:
  void read_lines(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
      text.remove_prefix(line.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
      ++line_;
      if (line.find_first_not_of(" \t") != std::string_view::npos) read_line(line, text.empty());
    }
  }

  void read_line(std::string_view line, bool last) {
    try {
      if (std::optional<Record> record = from_jsonl(line)) return add(std::move(*record));
      if (in_run()) ++runs_.back().unknown_records;
    } catch (const BadRecord& bad) {
      const bool begun = line.starts_with(kRecordOpening) || kRecordOpening.starts_with(line);
      if (!bad.cut_off || !begun || !last) fail(bad.cause);
      if (!in_run()) runs_.push_back({.path = path_});
    }
  }

  void add(Record record) {
    if (auto* start = std::get_if<StartRecord>(&record)) {
      runs_.push_back({.path = path_, .line = line_, .start = std::move(*start)});
    } else if (!in_run()) {
      fail(message("saved.outside-run"));
    } else if (const auto* end = std::get_if<EndRecord>(&record)) {
      runs_.back().end = *end;
    } else if (const auto* frame = std::get_if<TurnRecord>(&record);
               frame != nullptr && !can_be_drawn(*frame, runs_.back().start.value_or(StartRecord{}).board_size)) {
      fail(message("saved.bad-turn"));
    } else {
      runs_.back().records.push_back(std::move(record));
    }
  }

  [[nodiscard]] bool in_run() const { return runs_.size() > earlier_runs_ && !runs_.back().end; }
  [[noreturn]] void fail(const Message& cause) const { throw Failure(at_line(path_, line_, cause)); }

  std::string path_;
  std::vector<SavedRun>& runs_;
  std::size_t earlier_runs_;
  int line_ = 0;
};

}  // namespace

std::vector<SavedRun> read_saved_runs(const std::vector<std::string>& paths) {
  const Listing listing(paths, {.wanted = is_results_name});
  std::vector<SavedRun> runs;
  ReadBuffer buffer(kMaxResultBytes);
  for (const File& file : listing.files()) {
    if (file.only_listed()) continue;
    if (!file.named() && !file.broken() && !is_results_name(file.name)) continue;
    const Content content = read_whole(file, buffer);
    if (!content.fault.empty()) throw Failure(at_path(file.path, content.fault));
    RunReader(file.display_path(), runs).read(content.bytes);
  }
  for (SavedRun& run : runs) {
    if (run.start) upgrade(run);
  }
  return runs;
}

}  // namespace gridrun

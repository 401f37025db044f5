#include <climits>

#include "batch/results/cache_entries.hpp"
#include "batch/results/json_fields.hpp"
#include "batch/results/jsonl.hpp"
#include "batch/system/failure.hpp"
#include "core/sim/geometry.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kRecordOpening = R"({"schema":)";
constexpr std::string_view kRunOpening = R"({"schema":1,"kind":"start")";

/// A board is drawn by indexing with these numbers, so a stored turn is validated.
bool can_be_drawn(const Frame& frame, int board_size) {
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

/// Puts each record of a run in its place in the tree.
class TreeBuilder {
 public:
  explicit TreeBuilder(SavedRun& run) : run_(run), results_(run.results) {}

  /// Returns false for a kind that this version does not know. Throws BadRecord.
  bool add(std::string_view kind, const Parsed& object) {
    const FieldReader field(object);
    if (kind == "case" && object.contains("verdict")) {
      auto one = field.as<CheckedCase>();
      submitter_named(one.submitter).cases.push_back(std::move(one));
      ++run_.found.cases;
    } else if (kind == "case") {
      results_.rows.emplace_back(field.as<CaseRecord>());
    } else if (kind == "submitter" || kind == "submission") {
      add_mark(field, /*is_attempt=*/kind == "submission");
    } else if (kind == "note") {
      add_note(field.as<NoteRecord>());
    } else if (kind == "file") {
      add_file(field);
    } else if (kind == "test") {
      attempt_of(field).tests.push_back(field.as<TestRecord>());
    } else if (kind == "counterexample") {
      (object.contains("submitter") ? attempt_of(field).counterexample : results_.counterexample) =
          field.as<CounterexampleRecord>();
    } else {
      return add_to_top(kind, field);
    }
    return true;
  }

  /// Brings the results of versions before 0.3.0 up to today's form, so that nothing else need know of them.
  void upgrade() {
    if (!is_old()) return;
    StartRecord& start = results_.start;
    const std::optional<EndRecord>& end = run_.end;
    // Only a regrade was saved as one submitter.
    if (!start.whole_class) start.whole_class = start.shard.count > 1 || !end || end->submitters > 1;
    // Without a count for each submitter, a lost case could be anyone's.
    const bool lacks_cases = end && run_.found.cases < end->cases;
    for (SavedSubmitter& one : run_.submitters) {
      if (one.who.work.files.empty()) one.who.work.files = "unknown";
      const bool may_be_cut_off = !end && &one == &run_.submitters.back();
      if (one.has_mark && !one.stated_cases && !lacks_cases && !may_be_cut_off) one.stated_cases = one.cases.size();
    }
    for (Submitter& one : run_.absences.students) one.who.work.files = Work::kNone;
  }

 private:
  [[nodiscard]] bool is_old() const { return results_.has_marks() && is_one_of(results_.start.version, "0.1.0 0.2.0"); }

  /// A submitter's records come together.
  SavedSubmitter& submitter_named(const std::string& name) {
    if (run_.submitters.empty() || run_.submitters.back().who.submitter != name) {
      run_.submitters.push_back({{.who = {.submitter = name, .label = name}}});
      next_attempt_ = {};
    }
    return run_.submitters.back();
  }

  /// An attempt's own record comes after its tests and its counterexample.
  SubmissionRecord& attempt_of(const FieldReader& field) {
    std::string name;
    field.required("submitter", name);
    submitter_named(name);
    return next_attempt_;
  }

  void add_mark(const FieldReader& field, bool is_attempt) {
    Submitter read;
    mark_fields(field, read.who, read.computed, read.mark);
    ++(is_attempt ? run_.found.submissions : run_.found.submitters);
    if (read.who.absent) return run_.absences.students.push_back(std::move(read));
    SavedSubmitter& one = submitter_named(read.who.submitter);
    one.has_mark = true;
    field("cases", one.stated_cases);
    if (is_attempt) {
      field("attempt", next_attempt_.attempt);
      field("latest", one.has_mark);
      SubmissionRecord::fields(field, next_attempt_);
      next_attempt_.doubt = read.computed.doubt;
      read.computed.score = next_attempt_.score();
      one.attempts.push_back(std::exchange(next_attempt_, {}));
    }
    one.who = std::move(read.who);
    one.computed = std::move(read.computed);
    one.mark = std::move(read.mark);
  }

  void add_note(NoteRecord note) {
    if (is_old()) {
      // Those on the roster were named for its file, and their wordings have all been retired.
      note.about_roster |=
          !note.failure && note.name == note.path && note.submitter.empty() && note.message.key.empty();
      note.incomplete |= note.failure;
      // A note on loose files named a submitter who had no row.
      if (run_.submitters.empty() || note.submitter != run_.submitters.back().who.submitter) note.submitter.clear();
    }
    if (!note.submitter.empty()) return submitter_named(note.submitter).notes.push_back(std::move(note));
    if (note.about_roster) return run_.absences.notes.push_back(std::move(note));
    if (results_.has_marks() || results_.start.verb == Verb::kHunt) return results_.notes.push_back(std::move(note));
    results_.rows.emplace_back(std::move(note));
  }

  void add_file(const FieldReader& field) {
    std::string name;
    field("submitter", name);
    if (name.empty()) return results_.files.push_back(field.as<FileRecord>());
    SavedSubmitter& one = submitter_named(name);
    one.files.push_back(field.as<FileRecord>());
    if (one.who.roster_rows.empty()) field("roster_rows", one.who.roster_rows);
  }

  bool add_to_top(std::string_view kind, const FieldReader& field) {
    if (kind == "mistake") {
      results_.mistakes.push_back(field.as<MistakeRecord>());
    } else if (kind == "input") {
      results_.tests.push_back(field.as<InputRecord>());
    } else if (kind == "copies") {
      results_.copies.push_back(field.as<CopiesRecord>());
    } else if (kind == "baseline") {
      results_.baseline = field.as<BaselineRecord>();
    } else if (kind == "search") {
      results_.search = field.as<SearchRecord>();
    } else if (kind == "difference") {
      results_.difference = field.as<DifferenceRecord>();
    } else if (kind == "turn") {
      if (!can_be_drawn(results_.turns.emplace_back(field.as<Frame>()), results_.start.board_size))
        throw BadRecord{message("saved.bad-turn")};
    } else if (kind == "end") {
      run_.end = field.as<EndRecord>();
    } else {
      return false;
    }
    return true;
  }

  SavedRun& run_;
  Results& results_;
  SubmissionRecord next_attempt_;
};

class RunReader {
 public:
  RunReader(const std::string& path, std::deque<SavedRun>& runs) : path_(path), runs_(runs) {}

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
    end_run();
  }

 private:
  void read_lines(std::string_view text) {
    while (!text.empty()) {
      const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
      text.remove_prefix(line.size());
      text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
      ++line_;
      try {
        if (line.find_first_not_of(" \t") != std::string_view::npos) read_line(line, text.empty());
      } catch (const BadRecord& bad) {
        throw Failure(at_line(path_, line_, bad.cause));
      }
    }
  }

  void read_line(std::string_view line, bool is_last) {
    // No record nests deeply, and a line that does is not built in memory.
    constexpr int kMaxDepth = 16;
    const auto shallow = [](int depth, Parsed::parse_event_t /*event*/, Parsed& /*value*/) {
      return depth <= kMaxDepth;
    };
    const Parsed object = Parsed::parse(line, shallow, /*allow_exceptions=*/false);
    if (object.is_object()) return add(object);
    const bool is_cut_off = is_last && (line.starts_with(kRecordOpening) || kRecordOpening.starts_with(line));
    if (!is_cut_off) throw BadRecord{message("saved.broken-line")};
    if (!tree_) runs_.push_back({.path = path_});
  }

  void add(const Parsed& object) {
    const FieldReader field(object);
    int schema = 0;
    std::string kind;
    field.required("schema", schema);
    field.required("kind", kind);
    if (schema != kSchema) throw BadRecord{message("saved.schema", schema, kSchema)};
    if (kind == "start") {
      end_run();
      tree_.emplace(runs_.emplace_back(SavedRun{path_, line_, {field.as<StartRecord>()}}));
    } else if (!tree_) {
      if (SavedRun none; TreeBuilder(none).add(kind, object)) throw BadRecord{message("saved.outside-run")};
    } else if (!tree_->add(kind, object)) {
      ++runs_.back().unknown_records;
    } else if (kind == "end") {
      end_run();
    }
  }

  void end_run() {
    if (tree_) tree_->upgrade();
    tree_.reset();
  }

  const std::string& path_;
  std::deque<SavedRun>& runs_;
  std::optional<TreeBuilder> tree_;  // of the run that has not ended
  int line_ = 0;
};

}  // namespace

void read_jsonl(const std::string& path, std::string_view bytes, std::deque<SavedRun>& runs) {
  const std::size_t earlier_runs = runs.size();
  RunReader(path, runs).read(bytes);
  if (runs.size() == earlier_runs) runs.push_back({.path = path});
}

std::optional<CacheEntry> from_cache_line(std::string_view line) {
  const Parsed object = Parsed::parse(line, nullptr, /*allow_exceptions=*/false);
  try {
    return FieldReader(object).as<CacheEntry>();
  } catch (const BadRecord&) {
    return std::nullopt;
  }
}

}  // namespace gridrun

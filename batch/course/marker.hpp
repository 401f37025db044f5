#pragma once

#include "batch/course/plan.hpp"
#include "batch/results/recorder.hpp"

namespace gridrun {

/// Passes on the results of `check`, `grade` or `report`, and is the one place where a result becomes a mark.
class Marker {
 public:
  /// `game` is the class's.
  Marker(RecordSink& sink, StartRecord start, std::optional<Game> game, const Course& course);

  void write(Record record);
  void skip(std::int64_t files) { recorder_.skip(files); }
  /// Those who handed in nothing come after the others.
  ExitStatus finish(const Absences& absences);

 private:
  void mark(Standing& who) const;
  void describe_work(Standing& who) const;
  void decide(Standing& who) const;

  StartRecord start_;
  Recorder recorder_;
  const Course& course_;
  std::string assignment_;  // as in Work
};

/// What each of the hand-in's files was taken for. A dry run has no other record, so there these name the owners.
std::vector<FileRecord> file_records(const HandIn& hand_in, bool dry_run);

}  // namespace gridrun

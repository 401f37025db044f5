#include "batch/jobs/check.hpp"

#include <algorithm>
#include <iterator>

#include "batch/intake/case_files.hpp"
#include "batch/intake/neighbours.hpp"
#include "batch/jobs/checked_file.hpp"
#include "batch/jobs/no_inputs.hpp"
#include "batch/records/duplicates.hpp"
#include "core/text/encoding.hpp"

namespace gridrun {
namespace {

struct Pile {
  const Submitter* submitter = nullptr;
  CaseFiles files;
};

/// Writes the records of piles in order: a submitter, the cases, and then the notes about stray files.
class PileRecorder {
 public:
  PileRecorder(Recorder& recorder, const std::vector<Pile>& piles) : recorder_(recorder), piles_(piles) {}

  void write(std::size_t pile, const File& input, const CheckedFile& checked) {
    pass_piles_before(pile);
    const AnsweredFile& answered = checked.answered();
    introduce(piles_[pile], !answered.prose);
    auto& one = std::get<CaseRecord>(record_);
    one.submitter = piles_[pile].submitter->name;
    for (std::size_t index = 0; index < answered.record_count(); ++index) {
      checked.fill(one, index);
      duplicates_.mark(one);
      recorder_.write(record_);
    }
    if (answered.prose) {
      ++prose_files_;
      write_note(piles_[pile], prose_note(input));
    }
  }

  void pass_piles_before(std::size_t pile) {
    for (; current_ < pile; ++current_, introduced_ = false) {
      const CaseFiles& files = piles_[current_].files;
      introduce(piles_[current_], !files.unpaired_answers.empty());
      recorder_.pass_over(files.others);
      for (const File* file : files.unpaired_answers) write_note(*file, "an answer file that has no input");
      for (const File* file : files.superseded) write_note(*file, "passed over, since it was handed in again later");
    }
  }

  [[nodiscard]] std::size_t prose_files() const { return prose_files_; }

 private:
  void introduce(const Pile& pile, bool has_work) {
    const Submitter& submitter = *pile.submitter;
    if (introduced_ || (submitter.loose && !has_work)) return;
    introduced_ = true;
    recorder_.write(SubmitterRecord{submitter.name, submitter.id, submitter.late});
  }

  void write_note(const File& file, const char* message) {
    write_note(piles_[current_], {.name = std::string(file.name), .path = file.shown_path(), .message = message});
  }

  void write_note(const Pile& pile, NoteRecord note) {
    note.submitter = pile.submitter->name;
    recorder_.pass_over(1);
    recorder_.write(note);
  }

  Recorder& recorder_;
  const std::vector<Pile>& piles_;
  std::size_t current_ = 0;
  bool introduced_ = false;
  std::size_t prose_files_ = 0;
  DuplicateFinder duplicates_;
  Record record_ = CaseRecord{};
};

}  // namespace

ExitStatus do_job(const CheckOptions& options, const Context& context) {
  context.workers.start_in_background();
  const Listing listing(with_neighbouring_answers(options.paths), is_case_name);
  const std::vector<Submitter> submitters =
      find_submitters(listing, attribution_of_cases(composed(to_utf8(options.submitter))));

  std::vector<Pile> piles;
  std::size_t all_inputs = 0;
  for (std::size_t i = 0; i < submitters.size(); ++i) {
    CaseFiles files = pair_case_files(submitters[i]);
    all_inputs += files.inputs.size();
    if (context.shard.takes(i)) piles.push_back({&submitters[i], std::move(files)});
  }
  if (all_inputs == 0) fail_for_lack_of_inputs(options.paths);

  std::vector<CaseFile> work;
  std::vector<std::size_t> pile_of;
  work.reserve(all_inputs);
  for (std::size_t pile = 0; pile < piles.size(); ++pile) {
    std::ranges::move(piles[pile].files.inputs, std::back_inserter(work));
    pile_of.resize(work.size(), pile);
  }
  context.progress.total = std::ssize(work);

  StartRecord start = context.start("check");
  start.strict = options.strict;
  start.require_answers = options.require_answers;
  start.coverage = options.coverage;
  Recorder recorder(context.sink, start);
  PileRecorder pile_recorder(recorder, piles);
  context.workers.for_each_in_order(
      work, kInputsPerTask, [&](std::span<const CaseFile> inputs) { return check_files(inputs, options, context); },
      [&](const CaseFile& files, const CheckedFile& checked) {
        pile_recorder.write(pile_of[&files - work.data()], *files.input, checked);
        ++context.progress.done;
      });
  pile_recorder.pass_piles_before(piles.size());

  if (pile_recorder.prose_files() == all_inputs) fail_for_lack_of_inputs(options.paths);
  return recorder.finish();
}

}  // namespace gridrun

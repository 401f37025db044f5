// The teacher's pages of a class. page/check.js and page/grade.js give the form of their data.

#include <map>

#include "batch/report/page_data.hpp"
#include "batch/report/wording.hpp"
#include "core/text/table.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

/// What the teacher has yet to do about the mark; or empty.
const char* kind_of_need(const Submitter& one) {
  if (one.mark.lapsed) return "lapsed";
  if (need_of(one).empty()) return "";
  return one.who.is_unmatched() ? "unmatched" : "review";
}

Message describe_cell(const CellOutcome& cell) {
  if (cell.why_not.empty()) return message("cell.written");
  // The reason of one that waits is its review.
  return list_of(
      {message(cell.is_written ? "cell.partly-written" : "cell.not-written"), cell.waits ? Message() : cell.why_not},
      ": ");
}

/// What page/marks.js takes.
PageData mark_data(const Submitter& one, const StartRecord& start, const Messages& messages) {
  const Mark& mark = one.mark;
  std::vector<Message> remarks{describe_lateness(one)};
  if (!mark.decided.empty()) remarks.push_back(message("mark.decided", joined(mark.decided, ", ")));
  if (mark.has_decided("comment")) remarks.push_back(literal('"' + one.who.decision->comment + '"'));
  return {{"submitter", one.who.submitter},
          {"id", one.who.id},
          {"owners", messages(describe_owners(one.who))},
          {"score", score_text(mark)},
          {"arithmetic", messages(arithmetic_of(one, start))},
          {"points", points_text(shown_points(mark))},
          {"cell", mark.cell ? messages(describe_cell(*mark.cell)) : ""},
          {"remarks", messages(remarks)},
          {"review", messages(mark.cell && mark.cell->waits ? mark.cell->why_not : mark.review)},
          {"need", kind_of_need(one)},
          {"absent", one.who.absent}};
}

void add_scores(PageData& data, const Results& results, const Messages& messages) {
  const std::vector<double> scores = class_scores(results);
  data["spread"] = {{"about", messages(describe_scores(scores))}, {"counts", spread_of(scores)}};
}

void add_copies(PageData& data, std::span<const CopiesRecord> groups, const Messages& messages) {
  for (const CopiesRecord& group : groups) {
    PageData cases = PageData::array();
    for (const SharedCase& shared : group.cases) cases.push_back(joined(shared.names, ", "));
    data["copies"].push_back(
        {{"submitters", group.submitters}, {"shared", messages(describe_copies(group))}, {"cases", cases}});
  }
}

void add_strength(PageData& data, const Results& results, const Messages& messages) {
  const StartRecord& start = results.start;
  PageData mistakes = PageData::array();
  for (const MistakeRecord& mistake : results.mistakes) {
    mistakes.push_back({{"name", messages(label_of(mistake, start))},
                        {"detail", messages(detail_of(mistake, start))},
                        {"catchable", mistake.catchable},
                        {"caughtBy", mistake.caught_by}});
  }
  data["strength"] = {{"programs", start.programs}, {"mistakes", mistakes}};
  if (!results.baseline) return;
  data["baseline"] = {{"facts", PageData::array()}, {"warnings", PageData::array()}};
  for (const Message& fact : describe_baseline(*results.baseline, start))
    data["baseline"]["facts"].push_back(messages(fact));
  for (const Message& warning : warnings_about(*results.baseline, start))
    data["baseline"]["warnings"].push_back(messages(warning));
}

/// As places in the game's list.
std::vector<std::size_t> situations_reached_by(const InputRecord& test) {
  const ParsedFile parsed = parse(test.input);
  const Situations reached = parsed.setups.empty() ? Situations() : situations_of(parsed.setups.front());
  std::vector<std::size_t> places;
  for (std::size_t i = 0; i < reached.size(); ++i) {
    if (reached[i]) places.push_back(i);
  }
  return places;
}

/// `tests` is the page's list of them. Only one that someone fails is given in full.
PageData attempt_data(const SubmissionRecord& attempt, const Results& results,
                      const std::map<std::string_view, std::size_t>& positions, PageData& tests,
                      const Messages& messages) {
  std::vector<int> verdicts;
  PageData failures = PageData::array();
  for (const TestRecord& test : attempt.tests) {
    const auto known = positions.find(test.name);
    if (known == positions.end()) continue;
    const std::size_t position = known->second;
    verdicts.resize(results.tests.size(), -1);
    verdicts[position] = static_cast<int>(test.verdict);
    if (test.verdict == Verdict::kAc) continue;
    PageData& failure = failures.emplace_back(failure_data(test, messages));
    failure["test"] = position;
    failure["facts"] = joined({failure["facts"], messages(describe_judge_message(test))}, " · ");
    if (!tests[position].contains("input"))
      tests[position].update(
          {{"input", results.tests[position].input}, {"expected", results.tests[position].expected}});
  }
  return {{"attempt", attempt.attempt},
          {"file", attempt.file},
          {"language", attempt.language},
          {"verdict", name_of(attempt.verdict)},
          {"passed", attempt.passed},
          {"message", messages(attempt.message)},
          {"notes", messages(attempt.notes)},
          {"results", verdicts},
          {"failures", std::move(failures)},
          {"explanation", attempt.counterexample
                              ? explanation_data(*attempt.counterexample, messages, /*with_replay=*/false)
                              : PageData()}};
}

}  // namespace

std::string check_page(const Results& results, const Messages& messages) {
  PageData data = page_header(results.start, results.start.game);
  add_notes(data, results, messages);
  data["situations"] = PageData::object();
  data["submitters"] = PageData::array();
  const std::vector<Message> notes = notes_on_submitters(results, results.copied_pairs);
  for (const Submitter& one : results.submitters) {
    PageData own = mark_data(one, results.start, messages);
    own.update({{"heat", heat_row(one, results.mistakes)},
                {"notes", messages(notes[data["submitters"].size()])},
                {"coverage", PageData::object()},
                {"cases", PageData::array()}});
    for (const auto& [game, coverage] : coverage_of(one)) {
      own["coverage"][name_of(game)] = {{"cases", coverage.cases}, {"counts", coverage.counts}};
      data["situations"][name_of(game)] = situation_names(game);
    }
    for (const CheckedCase& checked : one.cases) {
      name_judge(data, results.start.judge, checked.game);
      own["cases"].push_back(
          case_row(checked, checked.verdict, messages(list_of({detail_of(checked), warnings_of(checked)}))));
    }
    data["submitters"].push_back(std::move(own));
  }
  add_scores(data, results, messages);
  add_copies(data, results.copied_pairs, messages);
  if (results.start.strength) add_strength(data, results, messages);
  return make_page(data, messages, "check.js");
}

std::string grade_page(const Results& results, const Messages& messages) {
  const std::optional<Game> game = results.start.game;
  PageData data = page_header(results.start, results.start.game);
  add_notes(data, results, messages);
  data.update({{"game", game ? name_of(*game) : ""},
               {"situations", game ? situation_names(*game) : std::span<const std::string_view>()},
               {"verdicts", kVerdictNames},
               {"tests", PageData::array()},
               {"latest", PageData::array()}});
  std::map<std::string_view, std::size_t> positions;
  for (const InputRecord& test : results.tests) {
    positions[test.name] = data["tests"].size();
    data["tests"].push_back(
        {{"name", test.name}, {"situations", game ? situations_reached_by(test) : std::vector<std::size_t>()}});
    if (!results.start.weights.empty()) data["tests"].back()["weight"] = test.weight;
  }
  for (const Submitter& one : results.submitters) {
    PageData earlier = PageData::array();
    for (const SubmissionRecord& attempt : one.attempts) {
      PageData own = attempt_data(attempt, results, positions, data["tests"], messages);
      if (&attempt != &one.attempts.back()) {
        earlier.emplace_back(std::move(own)).update(mark_data(one.as_of_earlier(attempt), results.start, messages));
        continue;
      }
      own["earlier"] = std::exchange(earlier, {});
      data["latest"].emplace_back(std::move(own)).update(mark_data(one, results.start, messages));
    }
  }
  add_scores(data, results, messages);
  add_copies(data, results.copies, messages);
  return make_page(data, messages, "grade.js");
}

}  // namespace gridrun

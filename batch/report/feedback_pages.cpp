// A submitter's own page. page/check_feedback.js and page/grade_feedback.js give the form of its data.

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "batch/report/explanation.hpp"
#include "batch/report/feedback_folder.hpp"
#include "batch/report/page_data.hpp"
#include "batch/report/pages.hpp"
#include "batch/report/wording.hpp"
#include "core/cases/replay_data.hpp"
#include "core/testgen/mistake_search.hpp"

namespace gridrun {
namespace {

/// The mark in sentences, and the files that could not be read.
PageData own_mark_data(const Submitter& one, const StartRecord& start, const Messages& messages) {
  const Mark& mark = one.mark;
  std::vector<Message> remarks;
  if (shown_points(mark) && mark.full_points)
    remarks.push_back(message("mark.points", points_text(mark.points), points_text(mark.full_points)));
  if (mark.cell && !mark.cell->why_not.empty())
    remarks.push_back(
        message(mark.cell->is_written ? "cell.own-partly" : "cell.own-not", mark.cell->why_not_for_student));
  remarks.push_back(describe_lateness(one));
  if (one.computed.score && mark.score != one.computed.score)
    remarks.push_back(message("mark.replaced", percentage(*one.computed.score)));
  PageData data{{"title", one.who.submitter},
                {"owners", one.who.owner_doubt.empty() ? messages(describe_owners(one.who)) : ""},
                {"score", score_text(mark)},
                {"arithmetic", messages(arithmetic_of(one, start))},
                {"standing", messages(remarks)},
                {"comment", mark.has_decided("comment") ? one.who.decision->comment : ""},
                {"notRead", PageData::array()}};
  for (const FileRecord& file : one.files) {
    if (file.not_read) data["notRead"].push_back(messages(at_path(file.path, file.reason)));
  }
  return data;
}

bool has_different_weights(std::span<const MistakeRecord> mistakes) {
  std::set<double> weights;
  for (const MistakeRecord& mistake : mistakes) {
    if (mistake.catchable) weights.insert(mistake.weight);
  }
  return weights.size() > 1;
}

/// By topic, the mistakes that earn the submitter less than full credit.
PageData hints_for(const Submitter& one, const std::vector<MistakeRecord>& mistakes, const Messages& messages) {
  std::set<std::string> would_catch;
  for (const CheckedCase& checked : one.cases) {
    if (checked.would_catch) would_catch.insert(checked.would_catch->begin(), checked.would_catch->end());
  }
  PageData topics = PageData::array();
  const std::string row = heat_row(one, mistakes);
  const bool weights_differ = has_different_weights(mistakes);
  for (std::size_t i = 0; i < row.size(); ++i) {
    if (row[i] == '-') continue;
    const std::string topic = messages(mistakes[i].topic);
    if (topics.empty() || topics.back()["topic"] != topic) {
      const PageData none = PageData::array();
      topics.push_back({{"topic", topic}, {"total", 0}, {"missed", none}, {"forfeited", none}, {"partial", none}});
    }
    PageData& own = topics.back();
    own["total"] = own["total"].get<int>() + 1;
    const Message description =
        weights_differ ? message("strength.weighs", mistakes[i].description, fmt::format("{}", mistakes[i].weight))
                       : mistakes[i].description;
    if (row[i] == '.')
      own[would_catch.contains(mistakes[i].name) ? "forfeited" : "missed"].push_back(messages(description));
    if (row[i] != '+') continue;
    const PartCredit& part = *std::ranges::find(one.strength->partial, mistakes[i].name, &PartCredit::name);
    own["partial"].push_back(messages("strength.part-credit", description, percentage(100 * part.credit), part.size,
                                      kFullCreditFactor * mistakes[i].least_size));
  }
  return topics;
}

std::string describe_catches(const Strength& strength, const Results& results, const Messages& messages) {
  std::vector<Message> sentences{message(results.start.programs ? "strength.own-programs" : "strength.own-mistakes",
                                         strength.caught, strength.catchable)};
  const auto given = std::ranges::count(results.mistakes, true, &MistakeRecord::given);
  if (given > 0) sentences.push_back(message("strength.own-given", given));
  if (!strength.partial.empty()) sentences.push_back(message("strength.own-partial", strength.partial.size()));
  if (has_different_weights(results.mistakes)) sentences.push_back(message("strength.own-weighted"));
  return messages(list_of(sentences, " "));
}

void add_cases(PageData& data, const Results& results, const Submitter& one, const Messages& messages) {
  int replays_left = 10;  // the largest take over a megabyte each
  data["cases"] = PageData::array();
  for (const CheckedCase& checked : one.cases) {
    name_judge(data, results.start.judge, checked.game);
    const Message detail = list_of({detail_of(checked, Reader::kSubmitter), warnings_of(checked)});
    data["cases"].push_back(
        {{"name", checked.name}, {"verdict", name_of(checked.verdict)}, {"detail", messages(detail)}});
    if (checked.verdict == Verdict::kWa && checked.input && replays_left-- > 0)
      data["cases"].back()["replay"] = replay_data(*checked.input);
  }
  data["notes"] = messages(own_notes_on(one, results.start));
  // A program's name could be a classmate's.
  data["topics"] = results.start.programs ? PageData::array() : hints_for(one, results.mistakes, messages);
  if (one.strength) data["strength"] = describe_catches(*one.strength, results, messages);
}

struct FailedTest {
  const TestRecord* result = nullptr;
  const InputRecord* given = nullptr;
};

/// The smallest first.
std::vector<FailedTest> failed_tests(const SubmissionRecord& attempt, std::span<const InputRecord> tests) {
  std::map<std::string_view, const InputRecord*> by_name;
  for (const InputRecord& test : tests) by_name[test.name] = &test;
  std::multimap<std::size_t, FailedTest> by_size;
  for (const TestRecord& test : attempt.tests) {
    const auto given = by_name.find(test.name);
    if (test.verdict != Verdict::kAc && given != by_name.end())
      by_size.emplace(given->second->input.size(), FailedTest{&test, given->second});
  }
  std::vector<FailedTest> failed;
  for (const auto& [size, test] : by_size) failed.push_back(test);
  return failed;
}

/// `is_shown` says whether the page has an input that fails in this way.
Message advice_for(std::string_view kind, bool is_game, bool is_shown) {
  const std::string key = fmt::format("verdict.next.{}", kind);
  if (!is_shown && is_message_key(key + "-hidden")) return message(key + "-hidden");
  return message(!is_game && is_message_key(key + "-of-package") ? key + "-of-package" : key);
}

/// One for each way of failing, with the notes of its smallest test. What the hunt explains comes first, and the rest
/// are in the order of those tests.
PageData problems_of(const SubmissionRecord& attempt, std::span<const FailedTest> failed, int reveal, bool is_game,
                     const Messages& messages) {
  const auto in_words = [](Verdict verdict) { return message(fmt::format("verdict.{}", name_of(verdict))); };
  const auto problem = [&](const Message& cause, const Message& words, const std::vector<Message>& notes,
                           const Message& next) {
    return PageData{
        {"cause", messages(cause)}, {"words", messages(words)}, {"notes", messages(notes)}, {"next", messages(next)}};
  };
  PageData problems = PageData::array();
  if (failed.empty() && attempt.verdict != Verdict::kAc)
    problems.push_back(
        problem({}, in_words(attempt.verdict), {}, advice_for(name_of(attempt.verdict), is_game, /*is_shown=*/true)));

  std::vector<const CounterexampleRecord*> explained;
  if (attempt.counterexample) {
    explained.push_back(&*attempt.counterexample);
    for (const CounterexampleRecord& other : attempt.counterexample->also) explained.push_back(&other);
  }
  std::multimap<std::ptrdiff_t, PageData> ordered;
  for (int i = 0; i < std::ssize(failed); ++i) {
    const TestRecord& test = *failed[i].result;
    const auto is_alike = [&](const auto* other) {
      return other->verdict == test.verdict && other->output_fault == test.output_fault;
    };
    if (std::ranges::any_of(failed.first(i), is_alike, &FailedTest::result)) continue;
    const auto found = std::ranges::find_if(explained, is_alike);
    const Message words = message("feedback.problem", in_words(test.verdict),
                                  std::ranges::count_if(failed, is_alike, &FailedTest::result));
    ordered.emplace(found - explained.begin(),
                    problem(found == explained.end() ? Message() : main_cause(**found), words,
                            i < reveal ? test.notes : test.notes_if_hidden,
                            advice_for(test.output_fault ? name_of(*test.output_fault) : name_of(test.verdict), is_game,
                                       i < reveal || (reveal > 0 && found != explained.end()))));
  }
  for (auto& [place, each] : ordered) problems.push_back(std::move(each));
  return problems;
}

std::vector<std::string> remarks_on(const SubmissionRecord& attempt, std::span<const FailedTest> failed,
                                    const StartRecord& start, const Messages& messages) {
  std::vector<std::string> remarks;
  const bool ran_program = attempt.language != "outputs" && (attempt.passed > 0 || !failed.empty());
  if (const std::optional<Limits> limits = attempt.limits ? attempt.limits : start.limits; limits && ran_program) {
    remarks.push_back(messages(attempt.limits ? "feedback.limits" : "feedback.base-limits",
                               fmt::format("{:g}", limits->seconds), limits->memory_mib, limits->output_mib));
  }
  if (attempt.total_weight)
    remarks.push_back(
        messages("feedback.weighted", points_text(attempt.passed_weight), points_text(attempt.total_weight)));
  const std::int64_t not_run = attempt.total - attempt.passed - std::ssize(failed);
  if (!failed.empty() && not_run > 0) remarks.push_back(messages("feedback.not-run", not_run));
  // The notes of failed tests are given with the problems.
  std::vector<Message> notes = attempt.notes;
  for (const FailedTest& test : failed) {
    for (const Message& note : test.result->notes) std::erase(notes, note);
  }
  if (!notes.empty()) remarks.push_back(messages("page.notes") + ": " + messages(notes));
  return remarks;
}

/// A page holds nothing of a test that it does not reveal: not what the program printed either, which could be the
/// input.
void add_attempts(PageData& data, const Results& results, const Submitter& one, int reveal, const Messages& messages) {
  const SubmissionRecord& last = one.attempts.back();
  const std::vector<FailedTest> failed = failed_tests(last, results.tests);
  const std::size_t revealed = std::min<std::size_t>(reveal, failed.size());
  const std::size_t hidden = failed.size() - revealed;
  data.update({{"file", last.file},
               {"passed", messages("feedback.passed", last.passed, last.total)},
               {"problems", problems_of(last, failed, reveal, results.start.problem.empty(), messages)},
               {"message", messages(last.message)},
               {"remarks", remarks_on(last, failed, results.start, messages)},
               {"revealed", PageData::array()},
               {"hidden", hidden == 0 ? "" : messages("feedback.hidden", hidden)},
               {"earlier", PageData::array()}});
  for (const auto& [test, given] : std::span(failed).first(revealed)) {
    data["revealed"]
        .emplace_back(failure_data(*test, messages))
        .update({{"name", test->name},
                 {"verdict", name_of(test->verdict)},
                 {"input", given->input},
                 {"expected", given->expected}});
  }
  for (const SubmissionRecord& attempt : std::span(one.attempts).first(one.attempts.size() - 1)) {
    data["earlier"].push_back({{"attempt", attempt.attempt},
                               {"file", attempt.file},
                               {"verdict", name_of(attempt.verdict)},
                               {"score", score_text({.score = attempt.score()})}});
  }
  if (last.counterexample && reveal > 0)
    data["explanation"] = explanation_data(*last.counterexample, messages, /*with_replay=*/true);
}

}  // namespace

std::string feedback_page(const Results& results, const Submitter& one, int reveal, const Messages& messages) {
  PageData data = page_header(results.start, results.start.game);
  data.update(own_mark_data(one, results.start, messages));
  if (one.who.absent) {
    data.update({{"notes", messages("roster.absent")}, {"cases", PageData::array()}, {"topics", PageData::array()}});
    return make_page(data, messages, "check_feedback.js", subject_of(one).tag());
  }
  if (results.start.verb == Verb::kCheck) {
    add_cases(data, results, one, messages);
    return make_page(data, messages, "check_feedback.js", subject_of(one).tag());
  }
  add_attempts(data, results, one, reveal, messages);
  return make_page(data, messages, "grade_feedback.js", subject_of(one).tag());
}

}  // namespace gridrun

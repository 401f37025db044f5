// What `check` would make of one student's files.

#include <map>

#include "core/cases/case_names.hpp"
#include "core/cases/checked_file.hpp"
#include "core/cases/file_parser.hpp"
#include "core/cases/replay_data.hpp"
#include "core/games/case_text.hpp"
#include "core/games/games.hpp"
#include "core/handout/request.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun::handout {
namespace {

// Every file is checked again at each keystroke, so the page takes less than `check` does.
constexpr int kMostFileMib = 1;
constexpr int kMostTotalMib = 8;
constexpr int kMostFiles = 1000;
constexpr int kMostCases = 2000;

bool is_hidden(std::string_view name) {
  for (; !name.empty(); name = after_first_part(name)) {
    if (is_skipped_part(first_part(name))) return true;
    if (folder_of(name).empty()) break;
  }
  return false;
}

/// Why the page does not hold a file; or empty.
Message why_left_out(std::string_view name, double size) {
  if (type_of(name) == FileType::kArchive) return message("handout.archive");
  return size > kMostFileMib << 20 ? message("handout.too-large", kMostFileMib) : Message();
}

/// The files of a request, in the order in which `check` takes them.
class SentFiles {
 public:
  explicit SentFiles(const Request& request) {
    std::string_view rest = request.bytes;
    for (const PageData& sent : request.fields.at("files")) {
      const auto& name = sent.at("name").get_ref<const std::string&>();
      const std::string_view bytes = rest.substr(0, sent.at("sent"));
      rest.remove_prefix(bytes.size());
      if (Message why = why_left_out(name, sent.at("size")); !why.empty()) {
        left_out.emplace_back(name, std::move(why));
        continue;
      }
      contents_[name] = {bytes};
      File& file = files_.emplace_back(File{.path = name, .name = name, .below = name});
      if (needs_examining(name)) file.content = content_kind(bytes.substr(0, kStartBytes));
    }
    sort_naturally(files_, [](const File& file) { return file.name; });
  }

  [[nodiscard]] bool has(std::string_view name) const { return contents_.contains(name); }

  [[nodiscard]] FileReader reader() const {
    return [this](const File& file) { return contents_.at(file.name); };
  }

  [[nodiscard]] CaseFiles sorted() const {
    std::vector<GroupedFile> group;
    group.reserve(files_.size());
    for (const File& file : files_) group.push_back({&file, file.name});
    return sort_case_files(group, reader());
  }

  std::vector<std::pair<std::string_view, Message>> left_out;

 private:
  std::map<std::string_view, Content> contents_;
  std::vector<File> files_;
};

std::vector<AnySetup> given_cases(const Request& request) {
  std::vector<AnySetup> given;
  for (const PageData& one : request.settings().at("given"))
    given.push_back(parse_exact(one.at("text").get<std::string>()).value());
  return given;
}

/// Where an answer that is typed for an input goes; or empty, if its answers are not one file's whole content.
std::string answer_file_of(const CaseFile& input, const AnsweredFile& answered, const SentFiles& files) {
  if (answered.record_count() > 1 || input.sheet_line || input.answers.size() > 1) return "";
  if (!input.answers.empty()) return std::string(input.answers.front()->name);
  if (!answered.cases.empty() && !answered.claim(0).empty()) return "";
  const std::string name = answer_name_for(input.input->name);
  return files.has(name) ? "" : name;
}

/// How many numbers the answer has is no secret: the statement says so.
Message fault_in_form(std::string_view claim, const AnyAnswer& answer) {
  const WordCount count = count_words(claim);
  const auto size = std::ssize(numbers_of(answer));
  return count.words == size && count.numbers == size ? Message() : message("handout.claim-form", claim, size);
}

class OwnCheck {
 public:
  OwnCheck(const Request& request, AnyAnswer (*solve)(const AnySetup&, Judge))
      : request_(request),
        solve_(solve),
        files_(request),
        policy_{.strict = request.flag("strict"),
                .require_answers = request.flag("requireAnswers"),
                .judge = request.judge()},
        scoring_{.by_catches = request.flag("strength"),
                 .by_validity = request.flag("scoresValid"),
                 .require_answers = policy_.require_answers},
        selector_(given_cases(request), request.bound("maxCases")) {}

  PageData reply() && {
    const CaseFiles sorted = files_.sorted();
    for (const CaseFile& input : sorted.inputs) {
      if (allowance_ >= 0) add_input(input);
    }
    for (const FileUse& use : sorted.uses) add_file(use.file->name, name_of(use.role), use.describe());
    for (const auto& [name, why] : files_.left_out) add_file(name, "left-out", why);
    const std::optional<int> least = request_.bound("minCases");
    reply_["summary"] =
        request_.say(list_of({message("handout.will-count", earning_),
                              least > good_ ? message("strength.too-few", good_, *least) : Message(),
                              files_.left_out.empty() ? Message() : message("handout.left-out", files_.left_out.size()),
                              allowance_ < 0 ? message("handout.too-many-cases", kMostCases) : Message()}));
    reply_["good"] = good_;
    return std::move(reply_);
  }

 private:
  void add_file(std::string_view name, std::string_view role, const Message& reason) {
    reply_["files"].push_back(
        {{"file", name}, {"name", request_.say(literal(name))}, {"role", role}, {"reason", request_.say(reason)}});
  }

  void add_input(const CaseFile& input) {
    const Extras extras{.hashes = true, .deviation = true, .doubts = true, .setup = true};
    const FileReader read = files_.reader();
    AnsweredFile answered;
    FileParser parser(read(*input.input), request_.game(), Isa::kPortable, extras, &allowance_);
    for (bool more = true; more; pending_.deliver()) more = parser.fill(pending_, answered);
    for (std::size_t i = 0; i < answered.cases.size(); ++i) {
      const AnySetup& setup = *answered.setups[i];
      answered.cases[i].answer = solve_ != nullptr ? solve_(setup, policy_.judge) : placeholder_answer(setup);
    }

    if (request_.fields.at("open").at("file") == std::string(input.input->name)) describe_open(input, answered);
    const CheckedFile checked(input, std::move(answered), read, policy_);
    for (std::size_t index = 0; index < checked.answered().record_count(); ++index) {
      CheckedCase one;
      const Message doubt = checked.fill(one, index);
      add_case(one, index, doubt);
    }
  }

  void describe_open(const CaseFile& input, const AnsweredFile& answered) {
    reply_["answerFile"] = answer_file_of(input, answered, files_);
    if (answered.cases.size() != 1 || answered.error || !answered.deviation) return;
    // A claim in the input needs a file of its own.
    const std::string_view claim = answered.claim(0);
    const std::string answer_file = answer_name_for(input.input->name);
    if (!claim.empty() && (!input.answers.empty() || files_.has(answer_file))) return;
    reply_["inExactForm"][std::string(input.input->name)] = to_string(*answered.setups.front());
    if (!claim.empty()) reply_["inExactForm"][answer_file] = std::string(claim) + '\n';
  }

  /// Whether it can be seen to be wrong without the answer. Either judge may accept each of two answers.
  [[nodiscard]] bool is_surely_wrong(const CheckedCase& one) const {
    const bool has_two = std::ranges::count(one.notes, kClaimsDisagree, &Message::key) > 0;
    return !fault_in_form(*one.claimed, *one.answer).empty() || (has_two && policy_.judge != Judge::kEither);
  }

  [[nodiscard]] Message describe_claim(const CheckedCase& one, const Message& doubt) const {
    if (!one.claimed || one.error) return {};
    if (solve_ != nullptr && one.verdict == Verdict::kWa)
      return message("check.wrong-claim", *one.claimed, to_string(*one.answer));
    if (Message misformed = fault_in_form(*one.claimed, *one.answer); !misformed.empty()) return misformed;
    return doubt.empty() ? message("handout.claim", *one.claimed) : Message();
  }

  void add_case(CheckedCase& one, std::size_t index, const Message& doubt) {
    // Whether a claim is right is the assignment. So each is taken to be.
    const bool is_unchecked = solve_ == nullptr && one.claimed && !one.error && !is_surely_wrong(one);
    if (is_unchecked) one.verdict = Verdict::kAc;
    selector_.select(one);
    const CaseBounds bounds{request_.bound("maxPieces"), request_.max_turns};
    if (!one.excluded && !one.error)
      one.excluded = exclusion_by_content(*one.input, request_.game(), bounds, request_.judge());
    earning_ += scoring_.earns(one) ? 1 : 0;
    good_ += scoring_.counts_as_good(one) ? 1 : 0;

    std::vector<Message> details{one.error ? with_line(*one.error) : Message(),
                                 one.excluded ? describe(*one.excluded) : Message(), describe_claim(one, doubt)};
    for (const Diagnostic& warning : one.warnings) details.push_back(with_line(warning));
    details.insert(details.end(), one.notes.begin(), one.notes.end());
    if (std::ranges::count(details, doubt) == 0) details.push_back(doubt);

    PageData& row = reply_["cases"].emplace_back(PageData{{"file", one.file},
                                                          {"index", index},
                                                          {"name", request_.say(literal(one.name))},
                                                          {"verdict", is_unchecked ? "CLAIMED" : name_of(one.verdict)},
                                                          {"counts", scoring_.earns(one)},
                                                          {"ifRight", is_unchecked && scoring_.needs_right_claims()},
                                                          {"line", one.error ? one.error->line : 0},
                                                          {"detail", request_.say(list_of(details))}});
    if (one.input && request_.fields.at("open") == PageData{{"file", one.file}, {"index", index}})
      row.update({{"exact", to_string(*one.input)}, {"board", starting_board(*one.input)}});
  }

  const Request& request_;
  AnyAnswer (*solve_)(const AnySetup&, Judge);
  SentFiles files_;
  CheckPolicy policy_;
  CaseScoring scoring_;
  CaseSelector selector_;
  PendingCases pending_;
  CaseAllowance allowance_ = kMostCases;

  int earning_ = 0;
  int good_ = 0;  // for --min-cases
  PageData reply_{{"cases", PageData::array()}, {"files", PageData::array()}, {"answerFile", ""}};
};

}  // namespace

PageData decide_on_file(const Request& request) {
  const std::string name = request.fields.at("name");
  const double size = request.fields.at("size");
  const bool is_read = why_left_out(name, size).empty();
  const bool is_too_much = request.fields.at("count") >= kMostFiles ||
                           (is_read && request.fields.at("total").get<double>() + size > kMostTotalMib << 20);
  return {{"listed", !is_hidden(name)},
          {"read", is_read},
          {"fault", is_too_much ? request.say(message("handout.too-many-files", kMostFiles, kMostTotalMib)) : ""}};
}

PageData check_own_files(const Request& request, AnyAnswer (*solve)(const AnySetup&, Judge)) {
  return OwnCheck(request, solve).reply();
}

}  // namespace gridrun::handout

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

/// Why the page does not read a file that `check` would; or empty.
Message fault_of(std::string_view name, double size) {
  if (type_of(name) == FileType::kArchive) return message("handout.archive");
  return size > kMostFileMib << 20 && may_be_text(name) ? message("handout.too-large", kMostFileMib) : Message();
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
      const Content& content = contents_[name] = {bytes, fault_of(name, sent.at("size"))};
      File& file = files_.emplace_back(File{.path = name, .name = name, .below = name});
      if (!content.fault.empty()) {
        file.fault = &content.fault;
        file.kind = type_of(name) == FileType::kArchive ? File::Kind::kBrokenFolder : File::Kind::kBroken;
      } else if (needs_examining(name)) {
        file.content = content_kind(bytes.substr(0, kStartBytes));
      }
    }
    sort_naturally(files_, [](const File& file) { return file.name; });
  }

  [[nodiscard]] FileReader reader() const {
    return [this](const File& file) { return contents_.at(file.name); };
  }

  [[nodiscard]] CaseFiles sorted() const {
    std::vector<GroupedFile> group;
    group.reserve(files_.size());
    for (const File& file : files_) group.push_back({&file, file.name});
    return sort_case_files(group, reader());
  }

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
std::string answer_file_of(const CaseFile& input, const AnsweredFile& answered) {
  if (answered.record_count() > 1 || input.sheet_line || input.answers.size() > 1) return "";
  if (!input.answers.empty()) return std::string(input.answers.front()->name);
  if (!answered.cases.empty() && !answered.claim(0).empty()) return "";
  return std::string(without_extension(input.input->name)) + ".out";
}

/// How many numbers the answer has is no secret: the statement says so.
Message fault_in_form(std::string_view claim, const AnyAnswer& answer) {
  const WordCount count = count_words(claim);
  const auto size = std::ssize(numbers_of(answer));
  return count.words == size && count.numbers == size ? Message() : message("handout.claim-form", claim, size);
}

class OwnCheck {
 public:
  explicit OwnCheck(const Request& request)
      : request_(request),
        policy_{.strict = request.flag("strict"),
                .require_answers = request.flag("requireAnswers"),
                .judge = request.judge()},
        selector_(given_cases(request), request.bound("maxCases")) {}

  PageData reply() && {
    const SentFiles files(request_);
    const CaseFiles sorted = files.sorted();
    for (const CaseFile& input : sorted.inputs) {
      if (allowance_ >= 0) add_input(input, files.reader());
    }
    for (const FileUse& use : sorted.uses) {
      reply_["files"].push_back({{"file", use.file->name},
                                 {"name", request_.say(literal(use.file->name))},
                                 {"role", name_of(use.role)},
                                 {"reason", request_.say(use.describe())}});
    }
    const std::optional<int> least = request_.bound("minCases");
    reply_["summary"] = request_.say(list_of(
        {message("handout.will-count", good_), least > good_ ? message("strength.too-few", good_, *least) : Message(),
         allowance_ < 0 ? message("handout.too-many-cases", kMostCases) : Message()}));
    return std::move(reply_);
  }

 private:
  [[nodiscard]] std::string open_file() const { return request_.fields.at("open").at("file"); }

  void add_input(const CaseFile& input, const FileReader& read) {
    const Extras extras{.hashes = true, .deviation = true, .doubts = true, .setup = true};
    AnsweredFile answered;
    FileParser parser(read(*input.input), request_.game(), best_isa(), extras, &allowance_);
    for (bool more = true; more;) {
      more = parser.fill(pending_, answered);
      pending_.solve({request_.judge()}, {}, extras);
      pending_.deliver();
    }

    if (input.input->name == open_file()) reply_["answerFile"] = answer_file_of(input, answered);
    const CheckedFile checked(input, std::move(answered), read, policy_);
    for (std::size_t index = 0; index < checked.answered().record_count(); ++index) {
      CheckedCase one;
      const Message doubt = checked.fill(one, index);
      add_case(one, index, doubt);
    }
  }

  void add_case(CheckedCase& one, std::size_t index, const Message& doubt) {
    // Whether a claim is right is the assignment. So each is taken to be.
    const bool hides_answer = !request_.flag("practice") && one.claimed && !one.error;
    const Message misformed = hides_answer ? fault_in_form(*one.claimed, *one.answer) : Message();
    const bool is_unchecked = hides_answer && misformed.empty();
    if (is_unchecked) one.verdict = Verdict::kAc;
    selector_.select(one);
    const CaseBounds bounds{request_.bound("maxPieces"), request_.bound("maxTurns")};
    if (!one.excluded && !one.error)
      one.excluded = exclusion_by_content(*one.input, request_.game(), bounds, request_.judge());
    const bool counts = !one.excluded && is_good(one, policy_.require_answers);
    good_ += counts ? 1 : 0;

    const bool is_plain_claim = one.claimed && doubt.empty();
    std::vector<Message> details{one.error ? with_line(*one.error) : Message(),
                                 one.excluded ? describe(*one.excluded) : Message()};
    if (!misformed.empty()) {
      details.push_back(misformed);
    } else if (!is_unchecked && one.verdict == Verdict::kWa) {
      details.push_back(message("check.wrong-claim", *one.claimed, to_string(*one.answer)));
    } else if (is_plain_claim) {
      details.push_back(message("handout.claim", *one.claimed));
    }
    for (const Diagnostic& warning : one.warnings) details.push_back(with_line(warning));
    details.insert(details.end(), one.notes.begin(), one.notes.end());
    if (std::ranges::count(details, doubt) == 0) details.push_back(doubt);

    PageData& row = reply_["cases"].emplace_back(PageData{{"file", one.file},
                                                          {"index", index},
                                                          {"name", request_.say(literal(one.name))},
                                                          {"verdict", is_unchecked ? "CLAIMED" : name_of(one.verdict)},
                                                          {"counts", counts},
                                                          {"line", one.error ? one.error->line : 0},
                                                          {"detail", request_.say(list_of(details))}});
    if (!one.input || request_.fields.at("open") != PageData{{"file", one.file}, {"index", index}}) return;
    row.update({{"exact", to_string(*one.input)},
                {"claim", is_plain_claim ? *one.claimed : ""},
                {"board", starting_board(*one.input)}});
  }

  const Request& request_;
  CheckPolicy policy_;
  CaseSelector selector_;
  PendingCases pending_;
  CaseAllowance allowance_ = kMostCases;

  int good_ = 0;
  PageData reply_{{"cases", PageData::array()}, {"files", PageData::array()}, {"answerFile", ""}};
};

}  // namespace

PageData decide_on_file(const Request& request) {
  const std::string name = request.fields.at("name");
  const double size = request.fields.at("size");
  const bool is_read = may_be_text(name) && fault_of(name, size).empty();
  const bool is_too_much = request.fields.at("count") >= kMostFiles ||
                           (is_read && request.fields.at("total").get<double>() + size > kMostTotalMib << 20);
  return {{"listed", !is_hidden(name)},
          {"read", is_read},
          {"fault", is_too_much ? request.say(message("handout.too-many-files", kMostFiles, kMostTotalMib)) : ""}};
}

PageData check_own_files(const Request& request) { return OwnCheck(request).reply(); }

}  // namespace gridrun::handout

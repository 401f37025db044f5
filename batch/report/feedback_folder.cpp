#include "batch/report/feedback_folder.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <fstream>
#include <set>

#include "batch/report/pages.hpp"
#include "batch/system/write_file.hpp"
#include "core/text/hash.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"

namespace gridrun {
namespace {

constexpr std::string_view kTagStart = R"(<meta name="gridrun-feedback" content=")";

/// None for any other file.
std::optional<FeedbackSubject> subject_in(const std::filesystem::path& path) {
  std::string head(256, '\0');
  std::ifstream(path).read(head.data(), std::ssize(head));
  const std::size_t tag = head.find(kTagStart);
  if (tag == std::string::npos) return std::nullopt;
  const std::string_view rest = std::string_view(head).substr(tag + kTagStart.size());
  Words words(rest.substr(0, rest.find('"')));
  return FeedbackSubject{std::string(words.next()), std::string(words.next()), std::string(words.next())};
}

/// Saved results may hold any text in place of a hash, so this never goes into a page as it is.
std::string hashed(std::string_view text) {
  if (text.empty() || text == Work::kNone) return std::string(Work::kNone);
  std::string hash;
  write_hash(hash_of(text), hash);
  return hash;
}

}  // namespace

std::string FeedbackSubject::tag() const { return fmt::format("{}{} {} {}\">\n", kTagStart, assignment, work, owners); }

FeedbackSubject subject_of(const Submitter& one) {
  std::string owners;
  for (const RosterRow& row : one.who.roster_rows) owners += row.text() + '\n';
  return {hashed(one.mark.work.assignment), hashed(one.who.work.files),
          hashed(one.who.owner_doubt.empty() ? owners : "")};
}

Message write_feedback(const std::string& folder, const Results& results, int reveal, const Messages& messages) {
  UniqueFileNames names;
  std::set<std::string> written;
  std::set<std::string> subjects;  // the works and the owners
  std::string assignment;
  for (const Submitter& one : results.submitters) {
    if (!one.gets_page()) continue;
    const std::string name = names.next_for(one.who.submitter) + ".html";
    write_report(fmt::format("{}/{}", folder, name), feedback_page(results, one, reveal, messages));
    const FeedbackSubject subject = subject_of(one);
    written.insert(without_case(name));
    subjects.insert({subject.work, subject.owners});
    assignment = subject.assignment;
  }
  // A shard's or a regrade's pages lie beside those of the rest of the class.
  if (results.start.whole_class != true || results.start.shard.count > 1) return {};
  subjects.erase(std::string(Work::kNone));
  int others = 0;
  std::error_code error;
  for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(folder, error)) {
    const bool is_other_page = entry.path().extension() == ".html" && entry.is_regular_file(error) &&
                               !written.contains(without_case(display_name(entry.path().filename().string())));
    const std::optional<FeedbackSubject> old = is_other_page ? subject_in(entry.path()) : std::nullopt;
    if (!old) continue;
    const bool is_replaced =
        old->assignment == assignment && (subjects.contains(old->work) || subjects.contains(old->owners));
    if (!is_replaced || !std::filesystem::remove(entry.path(), error)) ++others;
  }
  return others == 0 ? Message() : at_path(folder, message("summary.note", message("feedback.others", others)));
}

}  // namespace gridrun

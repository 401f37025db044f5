#include "batch/report/replay_reports.hpp"

#include <nlohmann/json.hpp>

#include "batch/report/explanation.hpp"
#include "batch/report/narration.hpp"
#include "batch/report/replay_data.hpp"
#include "batch/system/write_file.hpp"
#include "core/sim/trace.hpp"
#include "core/text/append.hpp"

namespace gridrun {
namespace {

std::string describe(const DifferenceRecord& difference, const std::string& game, const Messages& messages) {
  const std::string turn = messages(game + ".turn", difference.turn);
  if (difference.line == 0) return messages("replay.no-line", turn);
  const std::string piece = messages(game + (difference.piece == 0 ? ".piece-0" : ".piece"), difference.piece);
  return messages("replay.differs", turn, piece, difference.line, difference.got, difference.expected);
}

std::optional<Section> describe(const SearchRecord& search, const Messages& messages) {
  if (search.verdict == Verdict::kCe) return Section{"CE: " + messages("verdict.CE"), {}, search.message};
  if (search.verdict == Verdict::kAc) return Section{messages("hunt.none"), {messages("hunt.none-note", search.tried)}};
  return std::nullopt;
}

class ReplayText final : public SinkOf<ReplayText> {
 public:
  ReplayText(Console& console, const ReportOptions& options)
      : console_(console), messages_(options.language), trace_(options.trace) {}

  void on(const StartRecord& start) { start_ = start; }
  void on(const DifferenceRecord& difference) { console_.print(describe(difference, start_.game, messages_) + "\n\n"); }

  void on(const TurnRecord& frame) {
    std::string text;
    if (!trace_) {
      if (!any_turn_) text = messages_(start_.game + ".key") + "\n\n";
      text += draw_turn(frame, start_.game, start_.board_size, messages_) + '\n';
    } else if (frame.turn > 0) {
      append_row(text, trace_of(frame));
    }
    any_turn_ = true;
    console_.print(text);
  }

  void on(const CaseRecord& one) {
    if (!one.answer || trace_) return;
    // Only a comparison that finds no difference has no turn to show.
    if (!any_turn_) console_.print(messages_("replay.same") + '\n');
    console_.print(messages_("page.answer") + ": " + *one.answer + '\n');
  }

 private:
  Console& console_;
  Messages messages_;
  bool trace_;
  StartRecord start_;
  bool any_turn_ = false;
};

class HuntText final : public SinkOf<HuntText> {
 public:
  HuntText(Console& console, Language language) : console_(console), messages_(language) {}

  void on(const CounterexampleRecord& found) { console_.print(as_text(explain(found, messages_))); }

  void on(const SearchRecord& search) {
    if (const std::optional<Section> section = describe(search, messages_)) console_.print(as_text({*section}));
  }

 private:
  Console& console_;
  Messages messages_;
};

class ReplayPage final : public SinkOf<ReplayPage> {
 public:
  ReplayPage(std::string path, Language language) : path_(std::move(path)), messages_(language) {}

  void on(const StartRecord& start) {
    game_ = start.game;
    frames_.emplace(start.game, start.board_size);
    data_ = {{"version", start.version}, {"judge", start.judge}, {"sections", PageData::array()}};
  }

  void on(const DifferenceRecord& difference) { add({describe(difference, game_, messages_)}); }

  void on(const TurnRecord& frame) {
    frames_->add(frame);
    any_turn_ = true;
  }

  void on(const CaseRecord& one) {
    data_["title"] = one.name;
    add({one.error ? one.error->message : messages_("page.answer") + ": " + one.answer.value_or("")});
    if (any_turn_) data_["replay"] = frames_->json();
  }

  void on(const CounterexampleRecord& found) { data_.update(explanation_data(found, messages_, /*with_replay=*/true)); }

  void on(const SearchRecord& search) {
    data_["title"] = search.file;
    if (const std::optional<Section> section = describe(search, messages_)) add(*section);
  }

  void on(const EndRecord& /*end*/) {
    write_report(path_, make_page(std::move(data_), messages_, {"board.js", "player.js", "replay.js"}));
  }

 private:
  void add(const Section& section) { data_["sections"].push_back(json_of(section)); }

  std::string path_;
  Messages messages_;
  std::string game_;
  std::optional<ReplayData> frames_;
  bool any_turn_ = false;
  PageData data_;
};

}  // namespace

std::unique_ptr<RecordSink> make_replay_text(Console& console, const ReportOptions& options) {
  return std::make_unique<ReplayText>(console, options);
}

std::unique_ptr<RecordSink> make_hunt_text(Console& console, Language language) {
  return std::make_unique<HuntText>(console, language);
}

std::unique_ptr<RecordSink> make_replay_page(std::string path, Language language) {
  return std::make_unique<ReplayPage>(std::move(path), language);
}

}  // namespace gridrun

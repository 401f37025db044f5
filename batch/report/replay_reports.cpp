#include "batch/report/replay_reports.hpp"

#include <nlohmann/json.hpp>

#include "batch/report/explanation_data.hpp"
#include "batch/report/narration.hpp"
#include "batch/system/write_file.hpp"
#include "core/cases/replay_data.hpp"
#include "core/games/games.hpp"
#include "core/sim/frame.hpp"
#include "core/text/escape.hpp"
#include "core/text/lines.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

std::optional<Section> describe(const SearchRecord& search, const Messages& messages) {
  if (search.verdict == Verdict::kCe) return Section{"CE: " + messages("verdict.CE"), {}, messages(search.message)};
  if (search.verdict == Verdict::kAc) return Section{messages("hunt.none"), {messages("hunt.none-note", search.tried)}};
  return std::nullopt;
}

/// Empty for the right rules.
Message describe_rules(const StartRecord& start) {
  if (start.mistake.empty() || !start.game) return {};
  return message("replay.mistake", title_of_mistake(*start.game, start.mistake),
                 describe_mistake(*start.game, start.mistake));
}

/// The result of a wrong rule is not called the right answer.
const char* answer_key(const StartRecord& start) { return start.mistake.empty() ? "page.answer" : "replay.result"; }

class ReplayText final : public SinkOf<ReplayText> {
 public:
  ReplayText(Console& console, const ReportOptions& options)
      : console_(console), messages_(options.messages()), trace_(options.trace) {}

  void on(const StartRecord& start) {
    game_ = start.game.value_or(Game());
    answer_key_ = answer_key(start);
    board_size_ = start.board_size;
    if (const Message rule = describe_rules(start); !rule.empty() && !trace_)
      console_.print(escaped(messages_(rule)) + "\n\n");
  }

  void on(const DifferenceRecord& difference) {
    console_.print(messages_(describe_difference(difference, game_)) + "\n\n");
  }

  void on(const TurnRecord& frame) {
    std::string text;
    if (!trace_) {
      if (!any_turn_) text = messages_(std::string(name_of(game_)) + ".key") + "\n\n";
      text += draw_turn(frame, game_, board_size_, messages_) + '\n';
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
    console_.print(messages_(answer_key_) + ": " + to_string(*one.answer) + '\n');
  }

 private:
  Console& console_;
  Messages messages_;
  bool trace_;
  Game game_{};
  std::string_view answer_key_;
  int board_size_ = 0;
  bool any_turn_ = false;
};

class HuntText final : public SinkOf<HuntText> {
 public:
  HuntText(Console& console, Messages messages) : console_(console), messages_(messages) {}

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
  ReplayPage(std::string path, Messages messages) : path_(std::move(path)), messages_(messages) {}

  void on(const StartRecord& start) {
    game_ = start.game.value_or(Game());
    answer_key_ = answer_key(start);
    frames_.emplace(start.game.value_or(Game()), start.board_size);
    data_ = page_header(start, start.game);
    data_["sections"] = PageData::array();
    if (const Message rule = describe_rules(start); !rule.empty()) add({messages_(rule)});
  }

  void on(const DifferenceRecord& difference) {
    add({messages_(describe_difference(difference, game_))});
    data_["turn"] = difference.turn;
  }

  void on(const TurnRecord& frame) {
    frames_->add(frame);
    any_turn_ = true;
  }

  void on(const CaseRecord& one) {
    data_["title"] = one.name;
    if (one.error) add({messages_(one.error->message)});
    if (one.answer) add({messages_(answer_key_) + ": " + to_string(*one.answer)});
    if (any_turn_) data_["replay"] = *frames_;
  }

  void on(const CounterexampleRecord& found) { data_.update(explanation_data(found, messages_, /*with_replay=*/true)); }

  void on(const SearchRecord& search) {
    data_["title"] = search.file;
    if (const std::optional<Section> section = describe(search, messages_)) add(*section);
  }

  void on(const EndRecord& /*end*/) { write_report(path_, make_page(data_, messages_, "replay.js")); }

 private:
  void add(const Section& section) { data_["sections"].push_back(section_data(section)); }

  std::string path_;
  Messages messages_;
  Game game_{};
  std::string_view answer_key_;
  std::optional<ReplayData> frames_;
  bool any_turn_ = false;
  PageData data_;
};

}  // namespace

std::unique_ptr<RecordSink> make_replay_text(Console& console, const ReportOptions& options) {
  return std::make_unique<ReplayText>(console, options);
}

std::unique_ptr<RecordSink> make_hunt_text(Console& console, Messages messages) {
  return std::make_unique<HuntText>(console, messages);
}

std::unique_ptr<RecordSink> make_replay_page(std::string path, Messages messages) {
  return std::make_unique<ReplayPage>(std::move(path), messages);
}

}  // namespace gridrun

#include "batch/report/check_reports.hpp"

#include <fmt/format.h>

#include "batch/report/check_summary.hpp"
#include "batch/report/strength_text.hpp"
#include "batch/report/verdict_colour.hpp"
#include "core/games/games.hpp"
#include "core/text/escape.hpp"

namespace gridrun {
namespace {

class CheckText final : public RecordSink {
 public:
  CheckText(Console& console, Messages messages) : console_(console), messages_(messages) {}

  void write(const Record& record) override {
    summary_.write(record);
    if (const auto* one = std::get_if<CheckedCase>(&record); one != nullptr) {
      line_.clear();
      append_escaped(line_, one->name);
      line_.append("\t").append(coloured(console_, one->verdict));
      if (const std::string detail = messages_(detail_of(*one)); !detail.empty()) append_escaped(line_ += '\t', detail);
      console_.print(line_ += '\n');
    } else if (std::holds_alternative<EndRecord>(record) && !summary_.entries().empty()) {
      console_.print('\n' + summary_.table(messages_, /*spelled_out=*/false).translated(messages_.language()).text());
      print_coverage();
      print_copies();
      if (summary_.start().strength) console_.print('\n' + describe_strength(summary_, messages_));
    }
  }

 private:
  void print_copies() {
    if (!summary_.copies().empty()) console_.print('\n' + messages_("copies.title") + '\n');
    for (const CopiesRecord& group : summary_.copies()) {
      console_.print("  " + escaped(joined(group.submitters, ", ") + ": " + messages_(describe_copies(group))) + '\n');
    }
  }

  void print_coverage() {
    for (const CheckSummary::Entry& entry : summary_.entries()) {
      for (const auto& [game, coverage] : entry.coverage) {
        console_.print(
            fmt::format("\n{}, {}\n", escaped(entry.who.submitter), messages_(fmt::format("{}.title", name_of(game)))));
        const auto print = [&, own = game](const char* key, std::vector<std::string> names) {
          // Brackets tell one title of several words from the next.
          for (std::string& name : names) {
            name = messages_(title_of_situation(own, name));
            if (name.find(' ') != std::string::npos) name = fmt::format("[{}]", name);
          }
          if (!names.empty()) console_.print(fmt::format("  {:8} {}\n", messages_(key) + ':', wrapped(names, 11)));
        };
        print("check.reached", coverage.reached);
        print("check.missed", coverage.missed);
      }
    }
  }

  Console& console_;
  Messages messages_;
  CheckSummary summary_;
  std::string line_;
};

class CheckCsv final : public RecordSink {
 public:
  CheckCsv(Console& console, Messages messages) : console_(console), messages_(messages) {}

  void write(const Record& record) override {
    summary_.write(record);
    if (std::holds_alternative<EndRecord>(record))
      console_.print(summary_.table(messages_, /*spelled_out=*/true).csv());
  }

 private:
  Console& console_;
  Messages messages_;
  CheckSummary summary_;
};

}  // namespace

std::unique_ptr<RecordSink> make_check_text(Console& console, Messages messages) {
  return std::make_unique<CheckText>(console, messages);
}

std::unique_ptr<RecordSink> make_check_csv(Console& console, Messages messages) {
  return std::make_unique<CheckCsv>(console, messages);
}

}  // namespace gridrun

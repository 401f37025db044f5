#include "batch/report/run_page.hpp"

#include <nlohmann/json.hpp>

#include "batch/report/check_summary.hpp"
#include "batch/system/write_file.hpp"
#include "gridrun/parse.hpp"

namespace gridrun {
namespace {

class RunPage final : public SinkOf<RunPage> {
 public:
  RunPage(std::string path, Messages messages) : path_(std::move(path)), messages_(messages) {}

  void on(const StartRecord& start) {
    judge_ = start.judge;
    data_ = page_header(start, start.game);
    data_["cases"] = PageData::array();
  }

  void on(const CaseRecord& one) {
    name_judge(data_, judge_, one.game);
    data_["cases"].push_back(case_row(one, one.error ? Verdict::kInvalid : Verdict::kValid, messages_(detail_of(one))));
  }

  void on(const NoteRecord& note) { add_note(data_, note, messages_); }

  void on(const EndRecord& /*end*/) { write_report(path_, make_page(data_, messages_, "run.js")); }

 private:
  std::string path_;
  Messages messages_;
  Judge judge_{};
  PageData data_;
};

}  // namespace

PageData case_row(const CaseRecord& one, Verdict verdict, const std::string& detail) {
  return {one.name, name_of(verdict), one.game ? name_of(*one.game) : "", one.answer ? to_string(*one.answer) : "",
          detail};
}

std::unique_ptr<RecordSink> make_run_page(std::string path, Messages messages) {
  return std::make_unique<RunPage>(std::move(path), messages);
}

}  // namespace gridrun

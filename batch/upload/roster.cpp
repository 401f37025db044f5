#include "batch/upload/roster.hpp"

#include <algorithm>
#include <charconv>

#include "batch/intake/names.hpp"
#include "batch/report/escape.hpp"
#include "batch/system/failure.hpp"
#include "batch/system/read_buffer.hpp"
#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"

namespace gridrun {
namespace {

// Of two columns of a kind, the one that comes first here is preferred.
constexpr std::string_view kIdTitles =
    "identifier 식별자 id username orgdefinedid studentid studentnumber studentno 학번 아이디 idnumber sid userid "
    "sisuserid "
    "sisloginid login githubusername rosteridentifier studentrepositoryname email emailaddress 이메일 이메일주소";
constexpr std::string_view kNameTitles =
    "student fullname 전체이름 name 성명 이름 studentname 학생 학생명 학생이름 submitter";
constexpr std::string_view kGroupTitles = "group groupname team 모둠 그룹 조 팀";
constexpr std::string_view kMarkTitles = "grade 성적 score points mark marks 점수";

std::string title_of(std::string_view cell) {
  std::string title;
  for (const std::string& token : tokens_of(cell)) title += token;
  return title;
}

std::ptrdiff_t known_titles(const SheetRow& row) {
  return std::ranges::count_if(row.cells, [](const std::string& cell) {
    const std::string title = title_of(cell);
    return is_one_of(title, kIdTitles) || is_one_of(title, kNameTitles) || is_one_of(title, "firstname lastname");
  });
}

/// The number that `text` starts with. A spreadsheet may have written a comma for the point.
std::optional<double> decimal_at(std::string_view text) {
  std::string plain(trimmed(text));
  std::ranges::replace(plain, ',', '.');
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  return error == std::errc() && value > 0 && value < 1e9 ? std::optional(value) : std::nullopt;
}

/// Canvas's `Title (ASSIGNMENTID)`.
bool has_assignment_id(std::string_view header) {
  const std::size_t open = header.rfind(" (");
  return header.ends_with(')') && open != std::string_view::npos &&
         is_number(header.substr(open + 2, header.size() - open - 3));
}

/// The header without what a site adds to the assignment's title.
std::string_view assignment_of(std::string_view header) {
  if (has_assignment_id(header)) return header.substr(0, header.rfind(" ("));
  return header.substr(0, std::min({header.find(" [Total Pts"), header.find(" |"), header.find(" Points Grade")}));
}

std::string with_plain_line_ends(std::string cell) {
  std::erase(cell, '\r');
  return cell;
}

/// Canvas's rows that are no one's.
bool is_heading_row(std::string_view name) { return is_one_of(title_of(name), "pointspossible 가능한점수 배점"); }

}  // namespace

Roster::Roster(std::string path) : path_(std::move(path)) {
  read_rows();
  std::ranges::transform(rows_.front().cells, std::back_inserter(titles_), title_of);
  const auto has = [&](std::string_view titles) { return !columns_titled(titles).empty(); };
  if (has("student") && has("id")) site_ = Site::kCanvas;
  if (has("identifier 식별자") && has("grade 성적")) site_ = Site::kMoodle;
  for (std::size_t row = 1; row < rows_.size(); ++row) add_student(row);
  if (students_.empty()) throw Failure(at_line(path_, rows_.front().line, message("roster.no-students")));
}

/// The header is the row with the most known titles, under the separator that gives it the most.
void Roster::read_rows() {
  const std::string bytes = read_required_file(path_);
  const FileText file(bytes);
  if (file.error() || bytes.starts_with("PK\3\4")) throw Failure(at_path(path_, message("roster.not-text")));
  const std::string text = file.utf8();
  if (const std::size_t bad = text.find("\\x"); bad != std::string::npos && bytes.find("\\x") == std::string::npos) {
    const auto line = std::ranges::count(std::string_view(text).substr(0, bad), '\n') + 1;
    throw Failure(at_line(path_, static_cast<int>(line), message("roster.encoding")));
  }
  const auto merit = [](const SheetRow& row) {
    return std::pair(known_titles(row), known_titles(row) > 0 ? row.cells.size() : 0);
  };
  std::optional<Message> fault;
  for (const char separator : {',', ';', '\t', '|'}) {
    try {
      std::vector<SheetRow> rows = read_sheet(text, separator, path_);
      rows.erase(rows.begin(), std::ranges::max_element(rows, {}, merit));
      if (!rows.empty() && (rows_.empty() || merit(rows.front()) > merit(rows_.front()))) rows_ = std::move(rows);
    } catch (const Failure& failure) {
      if (!fault) fault = failure.cause();
    }
  }
  if (rows_.empty() || known_titles(rows_.front()) == 0)
    throw Failure(fault.value_or(at_path(path_, message("roster.no-header"))));

  const std::size_t width = rows_.front().cells.size();
  for (SheetRow& row : rows_) {
    while (row.cells.size() > width && row.cells.back().empty()) row.cells.pop_back();
    if (row.cells.size() > width)
      throw Failure(at_line(path_, row.line, message("roster.too-many-cells", row.cells.size(), width)));
    row.cells.resize(width);
  }
}

void Roster::add_student(std::size_t row) {
  Student student{row, cell(row, kNameTitles), {}, cell(row, kGroupTitles)};
  if (const std::string last = cell(row, "lastname surname 성"); !last.empty() && cell(row, "student fullname").empty())
    student.name = std::string(trimmed(cell(row, "firstname 이름") + ' ' + last));
  for (const std::size_t column : columns_titled(kIdTitles)) {
    std::string id = display_name(trimmed(rows_[row].cells[column]));
    // Moodle writes `Participant 7`, and Brightspace `#7`.
    const bool participant = site_ == Site::kMoodle && is_one_of(titles_[column], "identifier 식별자");
    id.erase(0, participant ? id.find_last_not_of("0123456789") + 1 : id.find_first_not_of('#'));
    if (id.ends_with(".0") && is_number(without_extension(id))) id.resize(id.size() - 2);  // as a script may save it
    if (!id.empty()) student.ids.push_back(std::move(id));
  }
  const std::vector<std::string> status = tokens_of(cell(row, "status 상태"));
  student.late = site_ == Site::kMoodle && std::ranges::count(status, "late") > 0;
  if (!student.ids.empty() ? !is_heading_row(student.name) : !student.name.empty() && site_ != Site::kCanvas)
    students_.push_back(std::move(student));
}

std::vector<std::size_t> Roster::columns_titled(std::string_view titles) const {
  std::vector<std::size_t> columns;
  Words words(titles);
  for (std::string_view title = words.next(); !title.empty(); title = words.next()) {
    if (const auto found = std::ranges::find(titles_, title); found != titles_.end())
      columns.push_back(found - titles_.begin());
  }
  return columns;
}

std::string Roster::cell(std::size_t row, std::string_view titles) const {
  const std::vector<std::size_t> columns = columns_titled(titles);
  return columns.empty() ? "" : display_name(trimmed(rows_[row].cells[columns.front()]));
}

bool Roster::holds_marks(std::size_t column) const {
  const std::string_view header = trimmed(rows_.front().cells[column]);
  return assignment_of(header) != header || is_one_of(titles_[column], kMarkTitles);
}

void Roster::choose_column(const std::string& title) {
  std::vector<std::string>& header = rows_.front().cells;
  const auto columns_where = [&](auto fits) {
    std::vector<std::size_t> columns;
    for (std::size_t column = 0; column < header.size(); ++column) {
      if (fits(column)) columns.push_back(column);
    }
    return columns;
  };
  const std::string wanted = title_of(display_name(title));
  const std::vector<std::size_t> offered = columns_where([&](std::size_t column) { return holds_marks(column); });
  std::vector<std::size_t> fitting =
      title.empty() ? offered : columns_where([&](std::size_t column) { return titles_[column] == wanted; });
  if (fitting.empty() && !title.empty())
    fitting = columns_where([&](std::size_t column) { return title_of(assignment_of(header[column])) == wanted; });
  if (fitting.size() == 1) {
    column_ = fitting.front();
    return;
  }
  // Canvas would take any added column for a new assignment, so its title must be the teacher's.
  if (offered.empty() && (!title.empty() || site_ != Site::kCanvas)) {
    column_ = header.size();
    for (SheetRow& row : rows_) row.cells.emplace_back();
    header.back() = title.empty() ? "points" : display_name(title);
    return;
  }
  std::vector<Message> choices;
  for (const std::size_t column : fitting.empty() ? offered : fitting)
    choices.push_back(literal('"' + header[column] + '"'));
  throw Failure(
      at_line(path_, rows_.front().line,
              choices.empty() ? message("roster.no-column") : message("roster.which-column", list_of(choices, ", "))));
}

std::optional<double> Roster::maximum() const {
  const auto number_in_row = [&](std::size_t row, std::string_view text) {
    const std::optional<double> number = decimal_at(text);
    if (number || trimmed(text).empty()) return number;
    throw Failure(at_line(path_, rows_[row].line, message("roster.bad-maximum", clipped(text, 30))));
  };
  const std::string_view header = rows_.front().cells[column_];
  for (const std::string_view label : {"Total Pts:", "MaxPoints:"}) {
    const std::size_t at = header.find(label);
    if (at != std::string_view::npos) return number_in_row(0, header.substr(at + label.size()));
  }
  for (std::size_t row = 1; row < rows_.size(); ++row) {
    if (is_heading_row(cell(row, kNameTitles))) return number_in_row(row, rows_[row].cells[column_]);
  }
  return number_in_row(students_.front().row, cell(students_.front().row, "maximumgrade 최대성적"));
}

std::string Roster::csv() const {
  // A site would store the apostrophe that keeps a formula as text, so the teacher's own comments go without one.
  const std::vector<std::size_t> comments = columns_titled("feedbackcomments 피드백코멘트");
  std::string text(kCsvMark);
  for (const SheetRow& row : rows_) {
    for (std::size_t column = 0; column < row.cells.size(); ++column) {
      const std::string& cell = row.cells[column];
      const bool harmless = cell.find_first_not_of("-0123456789.,") == std::string::npos ||
                            (std::ranges::count(comments, column) > 0 && cell.starts_with("- "));
      text += csv_quoted(harmless ? cell : as_spreadsheet_text(with_plain_line_ends(cell))) + ',';
    }
    text.back() = '\n';
  }
  return text;
}

}  // namespace gridrun

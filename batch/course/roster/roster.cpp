#include "batch/course/roster/roster.hpp"

#include <algorithm>
#include <charconv>
#include <map>

#include "core/text/encoding.hpp"
#include "core/text/lines.hpp"
#include "core/text/names.hpp"
#include "core/text/table.hpp"

namespace gridrun {
namespace {

/// A title only breaks ties and says what to show: a column of any other title may name the owners too.
constexpr auto kTitles = std::to_array<std::pair<Holds, std::string_view>>({
    {Holds::kId,
     "identifier 식별자 id username orgdefinedid studentid studentnumber studentno 학번 아이디 idnumber sid userid "
     "sisuserid sisloginid login githubusername rosteridentifier studentrepositoryname email emailaddress 이메일 "
     "이메일주소"},
    {Holds::kName, "student fullname 전체이름 name 성명 이름 studentname 학생 학생명 학생이름 submitter"},
    {Holds::kFirstName, "firstname givenname"},
    {Holds::kLastName, "lastname surname familyname 성"},
    {Holds::kTeam, "group groupname team teamname 모둠 그룹 조 팀 팀명 gruppe groupe grupo équipe equipo"},
    {Holds::kStatus, "status 상태"},
    {Holds::kMark, "grade 성적 score points mark marks 점수"},
    {Holds::kMaximum, "maximumgrade 최대성적"},
    {Holds::kScale, "scale 척도"},
    {Holds::kSection, "section class 분반 반"},

    {Holds::kOther, "지각 학년 학과 전공 late year major department role marker feedbackcomments 피드백코멘트"},
});

constexpr std::string_view kSummaryTitles =
    "total totals sum average averages classaverage mean median 합계 총계 총점 소계 계 평균 중앙값 최고점 최저점 summe "
    "gesamt "
    "mittelwert durchschnitt moyenne promedio 合計 平均";

/// What a column of this title holds, and the title's place in its list.
std::pair<Holds, std::size_t> look_up_whole(std::string_view title) {
  const std::string plain = normalised(title.substr(0, 200));
  for (const auto& [holds, titles] : kTitles) {
    if (is_one_of(plain, titles)) return {holds, (' ' + std::string(titles) + ' ').find(' ' + plain + ' ')};
  }
  return {};
}

/// Either part of `학번(Student ID)` is enough. But `Score (midterm)` holds other marks, which must not be replaced.
std::pair<Holds, std::size_t> look_up(std::string_view title) {
  if (assignment_of(trimmed(title)) != trimmed(title)) return {Holds::kMark, 0};
  const std::size_t second = std::min(title.find_first_of("(/[\n"), title.size());
  const std::array parts{look_up_whole(title), look_up_whole(title.substr(0, second)),
                         look_up_whole(title.substr(second))};
  for (const auto& part : parts) {
    const bool is_enough = &part == parts.data() || part.first <= Holds::kTeam || parts[1].first == parts[2].first;
    if (part.first != Holds::kUnknown && is_enough) return part;
  }
  return {};
}

bool has_long_number(std::string_view cell) { return std::ranges::count_if(cell, is_digit) >= 4; }

bool is_maximum_row(const SheetRow& row) {
  return std::ranges::any_of(row.cells, [](const std::string& cell) {
    return cell.size() < 30 && is_one_of(normalised(cell), "pointspossible 가능한점수 배점 만점");
  });
}

/// As `1,004` or `20 241 001` does.
bool has_grouped_digits(std::string_view plain) {
  Words groups(plain);
  bool fits = groups.next().size() <= 3;
  for (std::string_view group; !(group = groups.next()).empty();) fits = fits && group.size() == 3;
  return fits && plain.find_first_not_of("0123456789 ") == std::string_view::npos;
}

class StudentReader {
 public:
  explicit StudentReader(Roster& roster) : roster_(roster) {
    for (std::size_t column = 0; column < roster.columns.size(); ++column) {
      if (roster.columns[column] <= Holds::kTeam) naming_.push_back(column);
    }
    std::vector<std::size_t> places;
    for (const std::string& title : roster.sheet.header()) places.push_back(look_up(title).second);
    std::ranges::stable_sort(naming_, {}, [&](std::size_t column) { return places[column]; });
  }

  void read(std::size_t row) {
    row_ = &roster_.sheet.rows[row];
    const auto is_filled = [](const std::string& cell) { return !trimmed(cell).empty(); };
    const std::string first = normalised(*std::ranges::find_if(row_->cells, is_filled));
    const auto is_decimal = [](const std::string& cell) { return decimal_in(cell).has_value(); };
    const bool is_canvas_heading = roster_.site == Site::kCanvas && id().empty();
    const bool is_maximum =
        is_maximum_row(*row_) || (is_canvas_heading && std::ranges::any_of(row_->cells, is_decimal));
    if (is_maximum && !roster_.maximum_row) roster_.maximum_row = row;
    if (is_maximum || is_canvas_heading || row_->cells == roster_.sheet.header()) return;
    // A footer, such as `Printed on 1 May`, is a phrase alone in its row, where an id should be.
    if (std::ranges::count_if(row_->cells, is_filled) == 1 && roster_.column(Holds::kName) &&
        cell(Holds::kId).find(' ') != std::string::npos && id().find(' ') != std::string::npos)
      return;
    Student student{{{name(), id()}, row_->line, roster_.students.size()}, {row}, cell(Holds::kStatus)};
    const bool has_both = !student.row.name.empty() && std::ranges::any_of(student.row.id, is_digit);
    if (is_one_of(first, kSummaryTitles) && !(has_both && normalised(student.row.name) != first)) return;
    for (const Holds other : {Holds::kUnknown, Holds::kTeam}) {
      if (student.row.text().empty()) student.row.name = cell(other);
    }
    student.is_test = roster_.site == Site::kCanvas &&
                      is_one_of(normalised(student.row.name), "studenttest teststudent 학생테스트 테스트학생");
    if (normalised(student.row.text()).empty()) return;
    // One id with two names is more likely a slip, and so stays a doubt.
    const bool has_id = roster_.column(Holds::kId) && !student.row.id.empty() && !is_rounded_number(student.row.id);
    const auto [place, added] = places_.try_emplace(folded(student.row.text()), student.row.student);
    if (has_id && !added) return roster_.students[place->second].sheet_rows.push_back(row);
    roster_.students.push_back(std::move(student));
  }

 private:
  /// The first that is not empty, and fits.
  [[nodiscard]] std::string cell(Holds what, const std::function<bool(std::string_view)>& fits = {}) const {
    constexpr std::size_t kLongest = 1000;
    if (what > Holds::kTeam) return roster_.column(what) ? row_->cells[*roster_.column(what)] : "";
    for (const std::size_t column : naming_) {
      const std::string_view text = trimmed(row_->cells[column]);
      if (roster_.columns[column] != what || text.empty() || (fits && !fits(text))) continue;
      if (text.size() <= kLongest) return display_name(text);
      if (what != Holds::kUnknown) roster_.sheet.fail(*row_, message("roster.long-name", kLongest));
    }
    return "";
  }

  [[nodiscard]] std::string name() const {
    const auto is_text = [](std::string_view text) { return !std::ranges::any_of(text, is_digit); };
    const std::string whole = cell(roster_.column(Holds::kName) ? Holds::kName : Holds::kUnknown,
                                   roster_.column(Holds::kName) ? nullptr : +is_text);
    const std::string joined(trimmed(cell(Holds::kFirstName) + ' ' + cell(Holds::kLastName)));
    return roster_.column(Holds::kName) || joined.empty() ? whole : joined;
  }

  [[nodiscard]] std::string id() const {
    const std::string text = roster_.column(Holds::kId) ? cell(Holds::kId) : cell(Holds::kUnknown, has_long_number);
    // Moodle writes `Participant 7`.
    if (roster_.site == Site::kMoodle) return text.substr(text.find_last_not_of("0123456789") + 1);
    return is_rounded_number(text) ? text : plain_id(text);
  }

  Roster& roster_;
  std::vector<std::size_t> naming_;  // the columns that may name an owner; of two of a kind, the preferred one first
  const SheetRow* row_ = nullptr;
  std::map<std::string, std::size_t> places_;  // of the students, by id and name
};

std::optional<Site> site_of(const Roster& roster) {
  std::vector<std::string> titles;
  std::ranges::transform(roster.sheet.header(), std::back_inserter(titles), normalised);
  if (has_any_of(titles, "identifier 식별자") && has_any_of(titles, "grade 성적")) return Site::kMoodle;
  const auto is_assignment = [](const std::string& title) {
    return title.ends_with(')') && assignment_of(title) != title;
  };
  const bool exported = has_any_of(titles, "sisuserid sisloginid") ||
                        std::ranges::any_of(roster.sheet.rows, is_maximum_row) ||
                        (has_any_of(titles, "section") && std::ranges::any_of(roster.sheet.header(), is_assignment));
  if (has_any_of(titles, "student lastname") && has_any_of(titles, "id") && exported) return Site::kCanvas;
  return std::nullopt;
}

std::vector<std::size_t> columns_where(const Roster& roster, const std::function<bool(std::size_t)>& fits) {
  std::vector<std::size_t> columns;
  for (std::size_t column = 0; column < roster.columns.size(); ++column) {
    if (fits(column)) columns.push_back(column);
  }
  return columns;
}

std::optional<double> maximum_in(const Sheet& sheet, const SheetRow& row, std::string_view text) {
  if (trimmed(text).empty()) return std::nullopt;
  const std::optional<double> number = decimal_in(text);
  // Where commas are not the separator they may well mark decimals, so `1.000` and `1,000` could each be 1 or 1000.
  const std::size_t sign = text.find_first_of(".,");
  const bool ambiguous = sheet.separator == ';' && sign <= 3 && sign + 4 == text.size();
  if (ambiguous || !(number > 0 && number < 1e9)) sheet.fail(row, message("roster.bad-maximum", clipped(text, 30)));
  return number;
}

/// `Quiz` and `20` of `Quiz (20 points)`; or all of the title, and nothing.
std::pair<std::string_view, std::string_view> split_maximum(std::string_view title) {
  const std::size_t open = std::min(title.rfind('('), title.size());
  const std::string_view inside = title.substr(std::min(open + 1, title.size()));
  const std::string_view number = inside.substr(0, inside.find_first_not_of("0123456789.,"));
  if (number.empty() || !is_one_of(normalised(inside.substr(number.size())), "점 점만점 points pts marks"))
    return {title, {}};
  return {title.substr(0, open), number};
}

/// By the whole title, or else by its part that names the assignment.
std::vector<std::size_t> columns_titled(const Roster& roster, const std::string& title) {
  const std::string wanted = normalised(display_name(title));
  std::vector<std::size_t> whole;
  std::vector<std::size_t> in_part;
  for (std::size_t column = 0; column < roster.columns.size() && !title.empty(); ++column) {
    const std::string& own = roster.sheet.header()[column];
    if (normalised(own) == wanted) whole.push_back(column);
    if (normalised(split_maximum(assignment_of(own)).first) == wanted) in_part.push_back(column);
  }
  return whole.empty() ? in_part : whole;
}

}  // namespace

Roster::Roster(const std::string& path)
    : sheet(read_sheet(path, [](std::string_view title) { return look_up(title).first != Holds::kUnknown; })) {
  for (const std::string& title : sheet.header()) columns.push_back(look_up(title).first);
  if (std::ranges::count(columns, Holds::kUnknown) == std::ssize(columns) &&
      std::ranges::any_of(sheet.header(), is_number))
    sheet.fail(sheet.rows.front(), message("roster.no-header"));
  // Beside a family name, `이름` is the given one.
  if (column(Holds::kLastName) && !column(Holds::kFirstName) && column(Holds::kName))
    columns[*column(Holds::kName)] = Holds::kFirstName;
  site = site_of(*this);

  StudentReader reader(*this);
  for (std::size_t row = 1; row < sheet.rows.size(); ++row) reader.read(row);
  if (students.empty()) sheet.fail(sheet.rows.front(), message("roster.no-students"));

  if (!sheet.note.empty()) notes.push_back(at_path(path, sheet.note));
  for (const Student& student : students) {
    const std::vector<std::string>& cells = sheet.rows[student.sheet_rows.front()].cells;
    const auto rounded = std::ranges::find_if(cells, is_rounded_number);
    if (rounded == cells.end() || columns[rounded - cells.begin()] > Holds::kId) continue;
    notes.push_back(at_line(path, student.row.line, message("sheet.rounded", *rounded)));
    break;
  }
}

std::optional<std::size_t> Roster::column(Holds what) const {
  const auto found = std::ranges::find(columns, what);
  return found != columns.end() ? std::optional(found - columns.begin()) : std::nullopt;
}

std::string_view assignment_of(std::string_view title) {
  // Canvas's `Title (ASSIGNMENTID)`.
  const std::size_t open = title.rfind(" (");
  if (title.ends_with(')') && open != std::string_view::npos &&
      is_number(title.substr(open + 2, title.size() - open - 3)))
    return title.substr(0, open);
  return title.substr(0, std::min({title.find(" [Total Pts"), title.find(" |"), title.find(" Points Grade")}));
}

std::string plain_id(std::string_view cell) {
  std::string id(trimmed(cell));
  if (is_rounded_number(id)) return "";
  id.erase(0, id.find_first_not_of('#'));  // Brightspace's
  if (id.ends_with(".0") && is_number(without_extension(id))) id.resize(id.size() - 2);
  if (id.find_first_of(",. \xC2") != std::string::npos && has_grouped_digits(folded(id))) return normalised(id);
  const std::size_t exponent = lower_case(id).find("e+");
  if (exponent == std::string::npos || id.find_first_not_of("0123456789.,") != exponent || exponent < 2) return id;
  return id.front() + id.substr(2, std::min<std::size_t>(exponent - 2, number_in(id.substr(exponent + 2)).value_or(0)));
}

ColumnChoice choose_mark_column(Roster& roster, const std::string& column, const std::string& title) {
  Sheet& sheet = roster.sheet;
  if (roster.site == Site::kMoodle && roster.column(Holds::kScale))
    sheet.fail(sheet.rows.front(), message("roster.scale"));
  const auto for_marks = columns_where(roster, [&](std::size_t one) { return roster.columns[one] == Holds::kMark; });
  const auto unknown = columns_where(roster, [&](std::size_t one) {
    return roster.columns[one] == Holds::kUnknown && !trimmed(sheet.header()[one]).empty();
  });
  std::vector<std::size_t> fitting = columns_titled(roster, column.empty() ? title : column);
  if (fitting.empty() && column.empty() && for_marks.size() == 1) {
    const std::string_view own = trimmed(sheet.header()[for_marks.front()]);
    if (title.empty() || assignment_of(own) == own) fitting = for_marks;
  }
  const auto is_no_name = [](Holds holds) { return holds > Holds::kTeam && holds != Holds::kLate; };
  if (fitting.empty() && unknown.empty() && std::ranges::none_of(roster.columns, is_no_name)) {
    fitting = {roster.columns.size()};
    roster.columns.emplace_back();
    for (SheetRow& row : sheet.rows) row.cells.emplace_back();
    sheet.rows.front().cells.back() = column.empty() ? "points" : display_name(column);
  }
  if (fitting.size() != 1) return {.candidates = !fitting.empty() ? fitting : !for_marks.empty() ? for_marks : unknown};
  roster.columns[fitting.front()] = Holds::kMark;
  return {fitting.front()};
}

void read_lateness(Roster& roster, const std::string& title) {
  const std::vector<std::size_t> columns = columns_titled(roster, title);
  if (!title.empty() && columns.size() != 1)
    roster.sheet.fail(roster.sheet.rows.front(), message("roster.no-late-column", display_name(title)));
  for (Student& student : roster.students) {
    const bool says_late = has_any_of(tokens_of(student.status), "late") || has_any_part(student.status, "늦 지각");
    if (roster.site == Site::kMoodle && says_late) student.late = true;
    if (columns.empty()) continue;
    roster.columns[columns.front()] = Holds::kLate;
    for (const std::size_t place : student.sheet_rows) {
      const SheetRow& row = roster.sheet.rows[place];
      const std::string cell = without_case(row.cells[columns.front()]);
      if (trimmed(cell).empty()) continue;
      student.late = is_one_of(trimmed(cell), "o ○ x ×") ? is_one_of(trimmed(cell), "o ○") : yes_or_no(cell);
      if (!student.late) roster.sheet.fail(row, message("roster.bad-late", clipped(row.cells[columns.front()], 30)));
    }
  }
}

std::optional<bool> yes_or_no(std::string_view cell) {
  const std::string word = normalised(cell);
  if (is_one_of(word, "yes y true 1 late 예 네")) return true;
  return is_one_of(word, "no n false 0 아니오 아니요") ? std::optional(false) : std::nullopt;
}

std::optional<double> maximum_of(const Roster& roster, std::size_t column) {
  const Sheet& sheet = roster.sheet;
  const std::string_view title = sheet.header()[column];
  for (const std::string_view label : {"Total Pts:", "MaxPoints:"}) {
    if (title.find(label) == std::string_view::npos) continue;
    std::string_view rest = title.substr(title.find(label) + label.size());
    rest.remove_prefix(std::min(rest.find_first_of("0123456789"), rest.size()));  // as in `up to 100`
    return maximum_in(sheet, sheet.rows.front(), trimmed(rest.substr(0, rest.find_first_not_of("0123456789., "))));
  }
  if (const auto maximum = maximum_in(sheet, sheet.rows.front(), split_maximum(title).second)) return maximum;
  if (const auto row = roster.maximum_row) return maximum_in(sheet, sheet.rows[*row], sheet.rows[*row].cells[column]);
  const SheetRow& row = sheet.rows[roster.students.front().sheet_rows.front()];
  const std::optional<std::size_t> maximum = roster.column(Holds::kMaximum);
  return maximum ? maximum_in(sheet, row, row.cells[*maximum]) : std::nullopt;
}

MarkCell read_mark_cell(std::string_view cell) {
  const std::string plain = normalised(cell);
  if (plain.starts_with("needsgrading") || plain == "채점필요") return MarkCell::kEmpty;
  if (is_number(plain)) return MarkCell::kNumber;
  return trimmed(cell).empty() || is_one_of(trimmed(cell), "- – — \u00A0") ? MarkCell::kEmpty : MarkCell::kWord;
}

std::optional<double> decimal_in(std::string_view text) {
  std::string plain = without_case(trimmed(text));
  std::erase_if(plain, [](char c) { return c == ' ' || c == '\''; });
  const std::size_t last = plain.find_last_of(".,");
  const bool only_thousands =
      last != std::string::npos && plain.find('.') == std::string::npos && last + 4 == plain.size();
  if (last != std::string::npos && !only_thousands) plain[last] = '/';
  std::erase_if(plain, [](char c) { return c == '.' || c == ','; });
  if (last != std::string::npos) std::ranges::replace(plain, '/', '.');
  if (plain.empty()) return std::nullopt;
  double value = 0;
  const auto [end, error] = std::from_chars(plain.data(), plain.data() + plain.size(), value);
  return error == std::errc() && end == plain.data() + plain.size() && is_digit(plain.back()) ? std::optional(value)
                                                                                              : std::nullopt;
}

}  // namespace gridrun

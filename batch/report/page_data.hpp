#pragma once

// What the pages' data have in common. Only they include this, which spares the rest the JSON library.

#include <nlohmann/json.hpp>

#include "batch/results/results.hpp"

namespace gridrun {

using PageData = nlohmann::json;

/// What page/common.js takes from every page's data.
PageData page_header(const StartRecord& start, std::optional<Game> game);

/// A page lists what could not be done, and the decisions that have lapsed, above its results, and other notes below.
void add_notes(PageData& data, const Results& results, const Messages& messages);

/// Has the footer name the judge, if that matters to this game.
void name_judge(PageData& data, Judge judge, std::optional<Game> game);

/// `script` is the file of page/ that builds it. `head` is markup of gridrun's own.
std::string make_page(const PageData& data, const Messages& messages, std::string_view script,
                      std::string_view head = "");

/// A row of a table of cases, as page/cases.js takes it.
PageData case_row(const CaseRecord& one, Verdict verdict, const std::string& detail);

/// What the program made of the test; and nothing of the test itself, which many programs may share.
PageData failure_data(const TestRecord& test, const Messages& messages);

/// A replay opens at the turn where the program goes wrong, if that is known, and otherwise at the start.
PageData explanation_data(const CounterexampleRecord& found, const Messages& messages, bool with_replay);

// class_pages.cpp
std::string check_page(const Results& results, const Messages& messages);
std::string grade_page(const Results& results, const Messages& messages);

}  // namespace gridrun

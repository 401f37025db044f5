#pragma once

#include <nlohmann/json.hpp>
#include <string>
#include <string_view>

#include "batch/report/messages.hpp"
#include "batch/results/records.hpp"
#include "core/cases/replay_data.hpp"

namespace gridrun {

using PageData = nlohmann::json;

/// What page/common.js takes from every page's data.
PageData page_header(const StartRecord& start, std::optional<Game> game);

/// A page lists what could not be done, and the decisions that have lapsed, above its results, and other notes below.
void add_note(PageData& data, const NoteRecord& note, const Messages& messages);

/// Has the footer name the judge, if that matters to this game.
void name_judge(PageData& data, Judge judge, std::optional<Game> game);

/// One self-contained page, which a script of page/ builds from `data`. Users' text is only ever in the data.
std::string make_page(const PageData& data, const Messages& messages, std::string_view script);

/// The same for the page to hand out, which alone may run WebAssembly.
std::string make_handout_page(const PageData& data, const Messages& messages);

}  // namespace gridrun

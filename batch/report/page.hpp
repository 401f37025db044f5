#pragma once

#include <initializer_list>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>

#include "batch/report/messages.hpp"

namespace gridrun {

using PageData = nlohmann::json;

/// One self-contained page, which `scripts` of page/ build from `data`. Users' text is only ever in the data.
std::string make_page(PageData data, const Messages& messages, std::initializer_list<std::string_view> scripts);

}  // namespace gridrun

#include "batch/programs/precompiled_headers.hpp"

#include "core/text/lines.hpp"

namespace gridrun {

std::string costly_first_header(std::string_view source) {
  constexpr std::string_view kDirective = "#include";
  const std::size_t at = source.find(kDirective);
  if (at == std::string_view::npos) return "";
  const std::string_view included = trimmed(source.substr(at + kDirective.size()));
  for (const char* header : {"bits/stdc++.h", "iostream"}) {
    if (included.starts_with('<' + std::string(header) + '>')) return header;
  }
  return "";
}

const Files* PrecompiledHeaders::find(const std::vector<std::string>& command, const std::string& header,
                                      const std::function<Files()>& precompile) {
  constexpr int kWorthwhileRequest = 3;
  std::unique_lock lock(lock_);
  Entry& entry = entries_[{command, header}];
  if (++entry.requests == kWorthwhileRequest) {
    lock.unlock();
    Files files = precompile();
    lock.lock();
    entry.files = std::move(files);
  }
  return entry.files ? &*entry.files : nullptr;
}

}  // namespace gridrun

#include "batch/records/records.hpp"

#include "core/text/lines.hpp"

namespace gridrun {

std::optional<Shard> Shard::parse(std::string_view text) {
  const std::size_t slash = text.find('/');
  if (slash == std::string_view::npos) return std::nullopt;
  const Shard shard{number_in(text.substr(0, slash)).value_or(0), number_in(text.substr(slash + 1)).value_or(0)};
  if (shard.index < 1 || shard.index > shard.count || shard.count == kHugeNumber) return std::nullopt;
  return shard;
}

std::string Shard::text() const { return std::to_string(index) + '/' + std::to_string(count); }

}  // namespace gridrun

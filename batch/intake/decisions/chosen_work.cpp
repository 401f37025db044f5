#include "batch/intake/decisions/chosen_work.hpp"

#include <algorithm>

#include "core/pairing/names.hpp"

namespace gridrun {

bool choose_work(HandIn& hand_in, std::span<const Attempt> attempts) {
  std::optional<Decision>& decision = hand_in.who.decision;
  if (!decision || decision->use.empty()) return false;
  std::string use = decision->use.substr(0, decision->use.find_last_not_of("/\\") + 1);
  std::ranges::replace(use, '\\', '/');
  const auto is_within = [&](std::string_view name) {
    return name.starts_with(use) && first_part(name.substr(use.size())).empty();
  };
  // A review names a file as its submitter did, so that will do too.
  const bool by_whole_name =
      std::ranges::any_of(hand_in.files, [&](const SubmittedFile& one) { return is_within(one.file->name); });
  const auto name_of = [&](const SubmittedFile& one) { return by_whole_name ? one.file->name : one.own_name; };

  // The latest time of the chosen work, and of the rest.
  std::array<std::optional<std::string>, 2> by_site;
  std::array<std::string, 2> by_folder;
  for (const SubmittedFile& one : hand_in.files) {
    const int side = is_within(name_of(one)) ? 0 : 1;
    by_site[side] = std::max(by_site[side].value_or(""), one.attempt.starts_with('?') ? "" : one.attempt);
  }
  for (const Attempt& attempt : attempts) {
    const int side = is_within(name_of(
                         *std::ranges::lower_bound(hand_in.files, attempt.originals.front(), {}, &SubmittedFile::file)))
                         ? 0
                         : 1;
    if (attempt.rank != Rank::kHelper && !attempt.time.starts_with('?'))
      by_folder[side] = std::max(by_folder[side], attempt.time);
  }
  if (!by_site[0] || by_site[1] > by_site[0] || (!by_folder[0].empty() && by_folder[1] > by_folder[0])) {
    decision->lapse = message(by_site[0] ? "decision.newer-attempt" : "decision.file-gone", decision->use);
    return false;
  }
  for (SubmittedFile& one : hand_in.files) {
    one.set_aside = !is_within(name_of(one));
    one.chosen = name_of(one) == use && !one.file->only_listed();
  }
  return true;
}

void settle_set_aside(HandIn& hand_in) {
  for (FileUse& use : hand_in.uses) {
    const SubmittedFile& one = *std::ranges::lower_bound(hand_in.files, use.file, {}, &SubmittedFile::file);
    if (one.set_aside && use.role == FileRole::kUnused && !use.file->only_listed())
      use = {use.file, use.role, Reason::kSetAside};
    if (one.chosen && use.role != FileRole::kUnused) use.doubtful = false;
  }
}

}  // namespace gridrun

#pragma once

#include <sys/mman.h>

#include <cstdint>

namespace gridrun {

/// For a block that is about to be filled from its start: one fault for 2 MiB costs a third of 512 small ones. The
/// first pages stay small, so that a block that is hardly used costs no more.
inline void prefer_huge_pages(void* block, std::size_t bytes) {
  constexpr std::size_t kHugePage = std::size_t{2} << 20;
  constexpr std::size_t kKeptSmall = std::size_t{256} << 10;
  const std::size_t skipped = kKeptSmall + -(reinterpret_cast<std::uintptr_t>(block) + kKeptSmall) % kHugePage;
  if (bytes >= skipped + kHugePage)
    madvise(static_cast<char*>(block) + skipped, (bytes - skipped) / kHugePage * kHugePage, MADV_HUGEPAGE);
}

}  // namespace gridrun

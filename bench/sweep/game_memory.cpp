#include "bench/sweep/game_memory.hpp"

#include <bit>
#include <vector>

namespace gridrun::bench {
namespace {

constexpr std::size_t kLineBytes = 64;
constexpr std::size_t kPageBytes = 4096;

constexpr std::size_t rounded_up(std::size_t bytes, std::size_t unit) { return (bytes + unit - 1) / unit * unit; }

}  // namespace

std::byte* shared_memory(std::size_t bytes) {
  struct alignas(kLineBytes) Line {
    std::byte bytes[kLineBytes];
  };
  static std::vector<Line> lines;
  if (lines.size() * kLineBytes < bytes) {
    lines = std::vector<Line>();  // freed first, so that the two never add up
    lines.resize(bytes / kLineBytes + 1);
  }
  return lines.front().bytes;
}

GameMemory::GameMemory(Arrangement arrangement, std::size_t games, std::size_t pieces, std::size_t piece_bytes)
    : games_(games),
      block_bits_(
          std::countr_zero(arrangement.games_per_block > 0 ? arrangement.games_per_block : std::bit_ceil(games))),
      piece_structs_(arrangement.piece_structs),
      pieces_(pieces),
      piece_bytes_(piece_bytes) {}

std::size_t GameMemory::add_column(std::size_t bytes_for_game, std::size_t alignment) {
  const std::size_t offset = rounded_up(used_, alignment);
  const std::size_t bytes = bytes_for_game << block_bits_;
  // Columns a whole number of pages apart would all compete for one set of the L1 cache.
  used_ = offset + bytes + (bytes % kPageBytes == 0 ? kLineBytes : 0);
  block_bytes_ = rounded_up(used_, kLineBytes);
  return offset;
}

Column<std::byte> GameMemory::add_piece_column(std::size_t bytes_for_piece) {
  if (!piece_structs_) return {add_column(pieces_ * bytes_for_piece, kLineBytes), pieces_ * bytes_for_piece};
  if (next_in_struct_.game_stride == 0)
    next_in_struct_ = {add_column(pieces_ * piece_bytes_, kLineBytes), pieces_ * piece_bytes_};
  const Column<std::byte> column = next_in_struct_;
  next_in_struct_.offset += bytes_for_piece;
  return column;
}

}  // namespace gridrun::bench

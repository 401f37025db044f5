#pragma once

// The fields of many games in one block of memory. A layout only chooses their addresses, so every layout runs the
// very same instructions.

#include <cstddef>
#include <string_view>

#include "core/sim/flat_grid.hpp"

namespace gridrun::bench {

/// Games are kept in blocks. A block has a column for each field, with that field of each of its games.
struct Arrangement {
  std::string_view name;
  std::size_t games_per_block = 0;  // a power of two; or 0 for one block of all
  bool piece_structs = false;       // a piece's fields lie together, and not in a column each
};

/// A game's block, and its place there.
struct GamePlace {
  std::byte* block;
  std::size_t index;
};

template <class T>
struct Column {
  T& operator()(GamePlace game) const { return *reinterpret_cast<T*>(game.block + offset + game.index * game_stride); }

  std::size_t offset = 0;
  std::size_t game_stride = 0;
};

/// One field of one game's pieces.
template <class T>
struct PieceField {
  T& operator[](Index piece) const { return *reinterpret_cast<T*>(first + piece * stride); }

  std::byte* first;
  Index stride;
};

template <class T>
struct PieceColumn {
  PieceField<T> operator()(GamePlace game) const { return {&first(game), piece_stride}; }

  Column<std::byte> first;
  Index piece_stride = 0;
};

/// The sweeps' memory, which only one of them uses at a time. It is kept, since faulting it in takes longer than a
/// sweep.
std::byte* shared_memory(std::size_t bytes);

class GameMemory {
 public:
  /// `piece_bytes` is the size of a struct of all a piece's fields.
  GameMemory(Arrangement arrangement, std::size_t games, std::size_t pieces, std::size_t piece_bytes);

  template <class T>
  Column<T> add() {
    return {add_column(sizeof(T), alignof(T)), sizeof(T)};
  }

  /// The widest fields must come first.
  template <class T>
  PieceColumn<T> add_for_pieces() {
    return {add_piece_column(sizeof(T)), static_cast<Index>(piece_structs_ ? piece_bytes_ : sizeof(T))};
  }

  // For use once every field has been added.
  [[nodiscard]] std::size_t bytes() const { return (((games_ - 1) >> block_bits_) + 1) * block_bytes_; }
  void allocate() { memory_ = shared_memory(bytes()); }
  [[nodiscard]] GamePlace operator[](std::size_t game) const {
    return {memory_ + (game >> block_bits_) * block_bytes_, game & ((std::size_t{1} << block_bits_) - 1)};
  }

 private:
  std::size_t add_column(std::size_t bytes_for_game, std::size_t alignment);
  Column<std::byte> add_piece_column(std::size_t bytes_for_piece);

  std::size_t games_;
  int block_bits_;
  bool piece_structs_;
  std::size_t pieces_;
  std::size_t piece_bytes_;
  Column<std::byte> next_in_struct_;
  std::size_t used_ = 0;  // of a block
  std::size_t block_bytes_ = 0;
  std::byte* memory_ = nullptr;
};

}  // namespace gridrun::bench

#pragma once

#include <array>
#include <string_view>

namespace gridrun::bench {

/// A layout's name, what it is, and what the product uses it for.
inline constexpr auto kLayoutNotes = std::to_array<std::array<std::string_view, 3>>({
    {"textbook", "The control: objects, priority queues, and a linked list in each cell.", ""},
    {"aos", "Array of structs: a struct for each game, which has a flat grid and a struct for each piece.", ""},
    {"soa", "Struct of arrays: as aos, but a game has an array for each field of its pieces.",
     "both games, on a processor without vectors"},
    {"soa-nested", "As soa, but each row of the grid is an allocation of its own.", ""},
    {"soa-simd", "As soa, with vector instructions within one game.",
     "shark, and rudolph games too few to fill the lanes"},
    {"blocks", "As soa, but 16 games share a block, which has a column for each field.", ""},
    {"columns", "As blocks, but each field has one column for all the games.", ""},
    {"soa-lanes",
     "For rudolph, a game in each lane of a vector, and no grid. For shark, a cell of one board in each lane.",
     "rudolph"},
});

}  // namespace gridrun::bench

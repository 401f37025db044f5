#pragma once

// What a class's results need on a terminal, and not in a pipe: a width, and brevity.

#include <string>
#include <vector>

#include "batch/results/results.hpp"
#include "core/text/table.hpp"

namespace gridrun {

/// A line that is wider is broken, at a space if it has one, and goes on after an indent.
std::string fitted(std::string_view text, int width);

/// The widest columns of words are cut short until it fits.
Table fitted(Table table, int width);

/// Notes, of which many of one kind become the first and a count.
class FoldedNotes {
 public:
  /// `note` tells its kind, and `line` is what would be printed.
  void add(const Message& note, Message line);
  [[nodiscard]] std::vector<Message> lines() const;

 private:
  struct Kind {
    std::string keys;
    std::vector<Message> first_lines;
    int count = 0;
  };

  std::vector<Kind> kinds_;
};

/// The marks and decisions that wait for the teacher; or empty.
std::string describe_needs(const Results& results, const Messages& messages);

}  // namespace gridrun

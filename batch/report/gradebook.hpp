#pragma once

// A mark as every table and page shows it, whichever verb gave it.

#include "batch/report/page.hpp"
#include "core/text/table.hpp"

namespace gridrun {

std::string score_text(const Standing& who);

class Gradebook {
 public:
  /// The verb's own cells, each after its title.
  using Cells = std::vector<std::pair<std::string, std::string>>;

  /// Only the titles of `any_row` are used.
  Gradebook(const Cells& any_row, Messages messages);

  void add(const Standing& who, const Cells& cells);
  [[nodiscard]] const Table& table() const { return table_; }

 private:
  Table table_;
  Messages messages_;
};

/// What page/marks.js takes.
PageData mark_data(const Standing& who, const Messages& messages);

/// The same for the submitter's own page: in sentences, and naming no one else. `not_read` are files of theirs.
PageData own_mark_data(const Standing& who, std::span<const FileRecord> not_read, const Messages& messages);

}  // namespace gridrun

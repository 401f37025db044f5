#pragma once

#include <string>
#include <vector>

#include "batch/records/records.hpp"
#include "batch/report/page.hpp"

namespace gridrun {

/// Packs frames for page/frames.js, which unpacks them. As JSON the largest games would take tens of megabytes.
class ReplayData {
 public:
  ReplayData(Game game, int board_size) : game_(game), board_size_(board_size) {}

  void add(const Frame& frame);
  [[nodiscard]] PageData json() const;

 private:
  void put(int number);
  void put_signed(int number);
  void put(Point cell);

  Game game_;
  int board_size_;
  std::vector<std::string> types_;
  std::vector<FrameScent> last_scents_;
  std::string numbers_;
};

/// The whole of a right game.
PageData replay_data(const AnySetup& setup);

}  // namespace gridrun

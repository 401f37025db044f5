#pragma once

#include <string_view>
#include <utility>

namespace gridrun {

/// Owns a file descriptor.
class Descriptor {
 public:
  Descriptor() = default;
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor();

  [[nodiscard]] int get() const { return number_; }
  explicit operator bool() const { return number_ >= 0; }

  /// Some file systems report a full disk only here. False with errno set.
  bool close();

 private:
  int number_ = -1;
};

/// False with errno set.
bool write_all(int descriptor, std::string_view bytes);

/// Raises the limit on open files as far as it may go.
void allow_many_descriptors();

}  // namespace gridrun

#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "batch/system/descriptor.hpp"
#include "core/text/message.hpp"

namespace gridrun {

enum class Existing { kKeep, kReplace };

/// Whether something is at `path` other than a file with this content.
bool holds_other_content(const std::string& path, std::string_view content);

/// Writes a file whole or not at all, and makes its folders. Returns false if it kept a file with other content.
/// Throws Failure if it cannot write.
[[nodiscard]] bool write_file(const std::string& path, std::string_view content, Existing existing);

/// The same, for reports: they always replace what was there.
void write_report(const std::string& path, std::string_view content);

/// Writes a file's content to a descriptor. Returns false, with errno set, if it cannot.
using ContentWriter = std::function<bool(int descriptor)>;

/// `content` must outlast it.
ContentWriter writer_of(std::string_view content);

/// Replaces all of the files, each given by its path, or none. Throws Failure.
void replace_together(std::initializer_list<std::pair<std::string, ContentWriter>> files);

/// While it lasts, no other gridrun holds one on the folder, which it makes if need be. Throws Failure.
class FolderLock {
 public:
  explicit FolderLock(const std::string& path);

 private:
  Descriptor folder_;
};

/// What to say of a file that was kept.
Message describe_kept(const std::string& path);

/// A new folder among the temporary files, which is removed with all that is in it. Throws Failure.
class ScratchFolder {
 public:
  ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder();

  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  std::string path_;
};

}  // namespace gridrun

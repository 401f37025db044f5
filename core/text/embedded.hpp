#pragma once

#include <span>
#include <string_view>

namespace gridrun {

/// A file that embed.cmake has built in, so that the installed program needs none.
struct EmbeddedFile {
  std::string_view name;  // after that of its folder
  std::string_view content;
};

/// core/text/messages/*.tsv
std::span<const EmbeddedFile> message_files();

}  // namespace gridrun

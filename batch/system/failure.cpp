#include "batch/system/failure.hpp"

#include <system_error>

namespace gridrun {

Message describe_errno(int code) {
  // Those that a user's files can cause. The C library's own translations need a locale that few machines have.
  switch (code) {
    case ENOENT: return message("errno.no-such-file");
    case EACCES: return message("errno.permission");
    case EISDIR: return message("errno.is-a-folder");
    case ENOTDIR: return message("errno.not-a-folder");
    case ELOOP: return message("errno.link-loop");
    case ENOSPC: return message("errno.no-space");
    default: return literal(std::generic_category().message(code));
  }
}

}  // namespace gridrun

#include "batch/system/scratch_folder.hpp"

#include <cstdlib>
#include <filesystem>

#include "batch/system/failure.hpp"

namespace gridrun {

ScratchFolder::ScratchFolder() {
  std::error_code error;
  const std::filesystem::path temporary = std::filesystem::temp_directory_path(error);
  if (error) throw Failure(at_path("TMPDIR", describe_errno(error.value())));
  path_ = std::filesystem::absolute(temporary / "gridrun-XXXXXX");
  if (mkdtemp(path_.data()) == nullptr) throw Failure(at_path(path_, message("file.unwritable", describe_errno())));
}

ScratchFolder::~ScratchFolder() {
  std::error_code nothing_to_be_done;
  std::filesystem::remove_all(path_, nothing_to_be_done);
}

}  // namespace gridrun

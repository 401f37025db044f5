// The floor of `./dev bench --whole`: it only reads a folder's files, or only inflates an archive's, on one thread and
// with the libraries that gridrun uses.

#include <fcntl.h>
#include <unistd.h>

#include <iostream>

#include "batch/files/archive_reader.hpp"
#include "batch/files/folder_reader.hpp"
#include "batch/files/zip_directory.hpp"
#include "batch/system/read_ring.hpp"

namespace gridrun {
namespace {

std::size_t read_files(const char* path) {
  const Descriptor folder(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  const std::size_t parts = read_folder(folder.get(), ".", false).parts;
  ReadRing ring;
  ReadBuffer buffer;
  std::size_t bytes = 0;
  for (std::size_t part = 0; part < parts; ++part) {
    const FolderEntries entries = read_folder(folder.get(), ".", false, {part, parts});
    for (std::string_view rest = entries.names; !rest.empty();) {
      std::vector<ReadRing::Request> requests;
      for (; !rest.empty() && requests.size() < ReadRing::kMostFiles; rest.remove_prefix(rest.find('\0') + 1))
        requests.push_back({folder.get(), rest.data()});
      ring.read(requests);
      for (const ReadRing::Request& one : requests)
        bytes += (one.bytes.empty() ? buffer.read_file(one.folder, one.path, true).bytes : one.bytes).size();
    }
  }
  return bytes;
}

std::size_t inflate_zip(ByteRange zip) {
  const ZipDirectory directory(zip, INT64_MAX, one_by_one);
  ReadBuffer buffer;
  std::size_t bytes = 0;
  for (const ZipDirectory::Part& part : directory.parts()) {
    for (const ArchiveHeader& entry : part.headers)
      bytes += read_packed(zip.descriptor, entry.offset, entry.size, entry.packing, buffer).bytes.size();
  }
  return bytes;
}

/// Stepping over the entries of a compressed tar inflates them.
std::size_t inflate_tar(ByteRange tar) {
  std::size_t bytes = 0;
  for (ArchiveReader reader(tar); const auto header = reader.next();) bytes += header->size;
  return bytes;
}

}  // namespace
}  // namespace gridrun

int main(int argc, char** argv) {
  using namespace gridrun;
  try {
    if (argc != 2) throw std::invalid_argument("expected a folder, a zip or a tar.gz");
    const std::string_view path = argv[1];
    const Descriptor file(open(argv[1], O_RDONLY | O_CLOEXEC));
    const ByteRange archive{file.get(), 0, lseek(file.get(), 0, SEEK_END)};
    std::cout << (path.ends_with(".zip")  ? inflate_zip(archive)
                  : path.ends_with(".gz") ? inflate_tar(archive)
                                          : read_files(argv[1]))
              << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "gridrun-floor: " << error.what() << '\n';
    return 2;
  }
}

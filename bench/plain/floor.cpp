// The floor of `./dev bench --whole`: it only reads a file or a folder's files, or only inflates an archive's, on one
// thread and with the libraries that gridrun uses.

#include <fcntl.h>
#include <unistd.h>

#include <deque>
#include <iostream>

#include "batch/run/files/archive_reader.hpp"
#include "batch/run/files/folder_reader.hpp"
#include "batch/run/files/read_file.hpp"
#include "batch/run/files/zip_directory.hpp"
#include "batch/system/read_ring.hpp"

namespace gridrun {
namespace {

std::size_t read_files(const char* path) {
  const Descriptor folder(open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  ReadRing ring;
  ReadBuffer buffer;
  std::size_t bytes = 0;
  read_folder(folder.get(), ".", false, [&](std::span<const FolderEntry> entries) {
    while (!entries.empty()) {
      std::vector<ReadRing::Request> requests;
      for (; !entries.empty() && requests.size() < ReadRing::kMostFiles; entries = entries.subspan(1))
        requests.push_back({folder.get(), entries.front().name.data()});
      ring.read(requests);
      for (const ReadRing::Request& one : requests)
        bytes += (one.bytes.empty() ? buffer.read_file(one.folder, one.path, true).bytes : one.bytes).size();
    }
  });
  return bytes;
}

std::size_t read_in_windows(Descriptor file) {
  FileWindow window(std::move(file));
  std::size_t bytes = 0;
  for (Content content{.has_more = true}; content.has_more; bytes += content.bytes.size())
    content = window.advance(content.bytes.size());
  return bytes;
}

std::size_t inflate_zip(ByteRange zip) {
  const ZipDirectory directory(zip, INT64_MAX);
  std::deque<File> entries;
  std::vector<const File*> files;
  for (const ArchiveHeader& header : directory.headers()) {
    files.push_back(&entries.emplace_back(File{.offset = header.offset,
                                               .size = static_cast<std::uint32_t>(header.size),
                                               .packing = header.packing,
                                               .descriptor = zip.descriptor,
                                               .kind = File::Kind::kInArchive}));
  }
  FileBatch reader(files);
  std::size_t bytes = 0;
  for (const File* file : files) bytes += reader.read(*file).bytes.size();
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
    if (argc != 2) throw std::invalid_argument("expected a folder, a .in file, a zip or a tar.gz");
    const std::string_view path = argv[1];
    Descriptor file(open(argv[1], O_RDONLY | O_CLOEXEC));
    const ByteRange archive{file.get(), 0, lseek(file.get(), 0, SEEK_END)};
    lseek(file.get(), 0, SEEK_SET);
    std::cout << (path.ends_with(".zip")  ? inflate_zip(archive)
                  : path.ends_with(".gz") ? inflate_tar(archive)
                  : path.ends_with(".in") ? read_in_windows(std::move(file))
                                          : read_files(argv[1]))
              << '\n';
    return 0;
  } catch (const std::exception& error) {
    std::cerr << "gridrun-floor: " << error.what() << '\n';
    return 2;
  }
}

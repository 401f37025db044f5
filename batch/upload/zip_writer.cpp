#include "batch/upload/zip_writer.hpp"

#include <ctime>
#include <memory>

#include "batch/files/archive_library.hpp"
#include "batch/system/failure.hpp"

namespace gridrun {

std::string zip_of(const std::map<std::string, std::string>& files) {
  const ArchiveLibrary& library = ArchiveLibrary::get();
  const Utf8Locale locale;
  std::string bytes;
  const std::unique_ptr<archive, int (*)(archive*)> zip(library.write_new(), library.write_free);
  const auto check = [&](bool done) {
    if (!done) throw Failure("file.unwritable", library.error_string(zip.get()));
  };
  const auto append = [](archive* /*zip*/, void* target, const void* block, std::size_t size) {
    static_cast<std::string*>(target)->append(static_cast<const char*>(block), size);
    return static_cast<la_ssize_t>(size);
  };
  library.write_set_format_zip(zip.get());
  library.write_set_bytes_per_block(zip.get(), 0);
  check(library.write_open(zip.get(), &bytes, nullptr, append, nullptr) == ARCHIVE_OK);
  for (const auto& [name, content] : files) {
    const std::unique_ptr<archive_entry, void (*)(archive_entry*)> entry(library.entry_new(), library.entry_free);
    library.entry_set_pathname(entry.get(), name.c_str());
    library.entry_set_mode(entry.get(), AE_IFREG | 0644);
    library.entry_set_size(entry.get(), std::ssize(content));
    // Canvas cannot open a zip whose entries have no time.
    library.entry_set_mtime(entry.get(), std::time(nullptr), 0);
    check(library.write_header(zip.get(), entry.get()) == ARCHIVE_OK);
    check(library.write_data(zip.get(), content.data(), content.size()) == std::ssize(content));
  }
  check(library.write_close(zip.get()) == ARCHIVE_OK);
  return bytes;
}

}  // namespace gridrun

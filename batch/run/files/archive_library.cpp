#include "batch/run/files/archive_library.hpp"

#include <dlfcn.h>

#include "batch/system/failure.hpp"

namespace gridrun {

const ArchiveLibrary& ArchiveLibrary::get() {
  static const ArchiveLibrary library;
  return library;
}

void* ArchiveLibrary::find(const char* name) {
  static_assert(ARCHIVE_VERSION_NUMBER / 1'000'000 == 3, "libarchive.so.13 is the name of version 3");
  static void* const handle = dlopen("libarchive.so.13", RTLD_LAZY | RTLD_LOCAL);
  void* const function = handle != nullptr ? dlsym(handle, name) : nullptr;
  if (function == nullptr) throw Failure("archive.no-library");
  return function;
}

Utf8Locale::Utf8Locale() {
  static locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  outer_ = uselocale(utf8);
}

}  // namespace gridrun

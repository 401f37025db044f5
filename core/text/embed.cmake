# Writes the source file OUTPUT, in which the function NAME gives the text of each of FILES.
set(entries "")
foreach(file IN LISTS FILES)
  string(REGEX MATCH "[^/]+/[^/]+$" name ${file})
  file(READ ${file} text)
  string(APPEND entries "    {\"${name}\", R\"embedded(${text})embedded\"},\n")
endforeach()
file(WRITE ${OUTPUT} "#include \"core/text/embedded.hpp\"

namespace gridrun {
std::span<const EmbeddedFile> ${NAME}() {
  static constexpr EmbeddedFile kFiles[] = {
${entries}  };
  return kFiles;
}
}
")

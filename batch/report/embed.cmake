# Writes a source file that holds the text of each of FILES, so that the installed program needs none of them.
set(code "#include \"batch/report/embedded.hpp\"\n\nstd::string_view gridrun::embedded(std::string_view name) {\n")
foreach(file IN LISTS FILES)
  cmake_path(GET file FILENAME name)
  file(READ ${file} text)
  string(APPEND code "  if (name == \"${name}\") return R\"embedded(${text})embedded\";\n")
endforeach()
file(WRITE ${OUTPUT} "${code}  return {};\n}\n")

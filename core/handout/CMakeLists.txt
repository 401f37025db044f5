# gridrun.wasm: core/ for the page to hand out; and gridrun-practice.wasm, which also gives answers. The program finds
# them when it runs, and so is built without waiting.
file(GLOB own_sources CONFIGURE_DEPENDS *.cpp)
if(GRIDRUN_TESTS OR NOT CMAKE_UNITY_BUILD)
  add_library(handout-natively OBJECT EXCLUDE_FROM_ALL ${own_sources}) # so that it is linted
  target_link_libraries(handout-natively PRIVATE gridrun_cases)
endif()
if(NOT GRIDRUN_HANDOUT)
  return()
endif()

find_program(WASM_COMPILER clang++-19)
find_program(WASM_LINKER wasm-ld-19)
find_file(WASM_LIBRARY libc++.a PATHS /usr/lib/wasm32-wasi /usr/lib/llvm-19/lib/wasm32-wasi NO_DEFAULT_PATH)
if(NOT WASM_COMPILER OR NOT WASM_LINKER OR NOT WASM_LIBRARY)
  set(lack "no WebAssembly toolchain was found, so `gridrun handout` will not work; `./dev build` installs one")
  message(STATUS "gridrun: ${lack}")
  install(CODE "message(WARNING [[${lack}]])")
  return()
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS ../*.cpp)
list(FILTER sources EXCLUDE REGEX "/core/(.*/)?(example/|tests/|vector_[a-z]*.cpp$|text/unicode.cpp$)")
list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
list(JOIN sources "" includes)
file(CONFIGURE OUTPUT unit.cpp CONTENT "${includes}" @ONLY)

# Only these of the machine's headers may be seen, since its C library's lie beside them.
file(MAKE_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/include)
foreach(header IN ITEMS fmt/format.h nlohmann/json.hpp xxhash.h)
  string(REGEX REPLACE "/.*" "" top ${header})
  find_path(${top}_PARENT ${header} REQUIRED)
  file(CREATE_LINK ${${top}_PARENT}/${top} ${CMAKE_CURRENT_BINARY_DIR}/include/${top} SYMBOLIC)
endforeach()

set(embedded ${CMAKE_CURRENT_BINARY_DIR}/../embedded_message_files.cpp)
set(compile ${WASM_COMPILER} --target=wasm32-wasi -std=c++20 -Os -fno-exceptions -I${PROJECT_SOURCE_DIR})
set(link ${compile} -mexec-model=reactor -Wl,--export=make_room,--strip-all,--stack-first,-z,stack-size=1048576 unit.o messages.o)
set(modules ${PROJECT_BINARY_DIR}/gridrun.wasm ${PROJECT_BINARY_DIR}/gridrun-practice.wasm)
add_custom_command(OUTPUT ${modules}
  COMMAND ${compile} -fno-rtti -DFMT_HEADER_ONLY -DNDEBUG -DJSON_NO_IO -I${PROJECT_SOURCE_DIR}/core/include -isystem include
          -ffile-prefix-map=${PROJECT_SOURCE_DIR}=. -MD -MF unit.d -MT ${PROJECT_BINARY_DIR}/gridrun.wasm -c unit.cpp -o unit.o
  COMMAND ${compile} -c ${embedded} -o messages.o
  COMMAND ${link} -Wl,--export=answer_request -o ${PROJECT_BINARY_DIR}/gridrun.wasm
  COMMAND ${link} -Wl,--export=answer_practice_request -o ${PROJECT_BINARY_DIR}/gridrun-practice.wasm
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/unit.cpp gridrun_text_message_files $<TARGET_OBJECTS:gridrun_text_message_files>
  DEPFILE unit.d COMMENT "Building gridrun.wasm" VERBATIM)
add_custom_target(gridrun-module ALL DEPENDS ${modules})
install(FILES ${modules} DESTINATION ${CMAKE_INSTALL_DATADIR}/gridrun)

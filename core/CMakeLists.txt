find_package(Iconv REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_compile_options(${kernel_options})
# The same objects go into the program and into the shared library, which exports only what include/ declares.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

gridrun_library(core FOLDERS text sim format testgen EXCLUDE "/vector_[a-z]*.cpp$"
                USES fmt::fmt Iconv::Iconv PkgConfig::utf8proc)
gridrun_embed(gridrun_core message_files text/messages/*.tsv)
gridrun_embed(gridrun_core smallest_case_files testgen/smallest/*.txt)
gridrun_vector_code(gridrun_core .)

add_subdirectory(handout)

if(GRIDRUN_TESTS)
  gridrun_tests(core tests/*_test.cpp USES gridrun_core)
endif()

# Without libFuzzer it is still compiled, so that it is kept in step and linted.
if(GRIDRUN_FUZZ)
  add_executable(gridrun-fuzz tests/reader_fuzz.cpp)
  target_link_options(gridrun-fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(gridrun-fuzz PRIVATE gridrun_core)
elseif(GRIDRUN_TESTS)
  add_library(gridrun-fuzz OBJECT tests/reader_fuzz.cpp)
  target_link_libraries(gridrun-fuzz PRIVATE gridrun_core)
endif()

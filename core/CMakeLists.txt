find_package(Iconv REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED) # only its header is needed

add_compile_options(${kernel_options})
# Under the sanitizers, the tests spend their time here and the compiler spends its in batch/, which is not optimised.
add_compile_options($<$<CONFIG:Sanitize>:-O1>)
# The same objects go into the program and into the shared library, which exports only what include/ declares.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

gridrun_library(text USES fmt::fmt Iconv::Iconv PkgConfig::utf8proc OPTIMISE -O2)
target_include_directories(gridrun_text SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})
gridrun_embed(gridrun_text message_files text/messages/*.tsv games/*/wording.tsv)

gridrun_library(sim USES gridrun_text)

gridrun_library(games USES gridrun_sim EXCLUDE "/vector_[a-z]*.cpp$")
gridrun_vector_code(gridrun_games games)

gridrun_library(testgen USES gridrun_games OPTIMISE -O2)
gridrun_embed(gridrun_testgen smallest_case_files games/*/smallest.txt)

gridrun_library(cases USES gridrun_testgen OPTIMISE -O2)

add_subdirectory(handout)

if(GRIDRUN_TESTS)
  gridrun_tests(core FOLDERS . USES gridrun_cases)
endif()

# Without libFuzzer it is still compiled, so that it is kept in step and linted.
if(GRIDRUN_FUZZ)
  add_executable(gridrun-fuzz cases/tests/reader_fuzz.cpp)
  target_link_options(gridrun-fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(gridrun-fuzz PRIVATE gridrun_cases)
elseif(GRIDRUN_TESTS)
  add_library(gridrun-fuzz OBJECT cases/tests/reader_fuzz.cpp)
  target_link_libraries(gridrun-fuzz PRIVATE gridrun_cases)
endif()

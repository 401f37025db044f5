find_package(Iconv REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_compile_options(${kernel_options})
# The same objects go into the program and into the shared library, which exports only what include/ declares.
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)

gridrun_library(text USES fmt::fmt Iconv::Iconv PkgConfig::utf8proc)
target_include_directories(gridrun_text PUBLIC include)
gridrun_embed(gridrun_text message_files text/messages/*.tsv)

gridrun_library(sim EXCLUDE "/vector_engine.cpp$" USES gridrun_text)
gridrun_library(format EXCLUDE "/vector_reader.cpp$" USES gridrun_sim)
gridrun_library(testgen USES gridrun_format)

# The vector code, once for each instruction set. sim/vector_target.hpp says why there is no -m flag.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  set(highway_targets SSE4 AVX2 AVX3)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  set(highway_targets NEON)
endif()
foreach(target IN LISTS highway_targets)
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  foreach(layer sim format)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/vector_*.cpp)
    set(objects gridrun_${layer}_${target})
    add_library(${objects} OBJECT ${sources})
    target_link_libraries(${objects} PRIVATE gridrun_text)
    target_include_directories(${objects} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
    target_compile_definitions(${objects} PRIVATE HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_${target})
    target_sources(gridrun_${layer} PRIVATE $<TARGET_OBJECTS:${objects}>)
  endforeach()
endforeach()

if(GRIDRUN_TESTS)
  gridrun_tests(core tests/*_test.cpp USES gridrun_testgen)
endif()

# Without libFuzzer it is still compiled, so that it is kept in step and linted.
if(GRIDRUN_FUZZ)
  add_executable(gridrun-fuzz tests/reader_fuzz.cpp)
  target_link_options(gridrun-fuzz PRIVATE -fsanitize=fuzzer)
  target_link_libraries(gridrun-fuzz PRIVATE gridrun_format)
elseif(GRIDRUN_TESTS)
  add_library(gridrun-fuzz OBJECT tests/reader_fuzz.cpp)
  target_link_libraries(gridrun-fuzz PRIVATE gridrun_format)
endif()

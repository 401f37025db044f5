pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_compile_options(${kernel_options})
set(games rudolph shark)

gridrun_library(core
  SOURCES
    case_reader.cpp games.cpp isa.cpp shrink.cpp suite.cpp trace.cpp
    shark/sleepers.cpp
    text/claims.cpp text/encoding.cpp text/exact_form.cpp text/lines.cpp text/tolerant_rows.cpp
  USES fmt::fmt PkgConfig::utf8proc)
foreach(game IN LISTS games)
  foreach(part engine generate parse priority reference repeats replay shrink situations suite)
    target_sources(gridrun_core PRIVATE ${game}/${part}.cpp)
  endforeach()
endforeach()

# The vector engines, once for each instruction set. vector_target.hpp says why there is no -m flag.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  target_compile_definitions(gridrun_core PRIVATE GRIDRUN_X86_KERNELS)
  list(TRANSFORM games APPEND /vector_engine.cpp OUTPUT_VARIABLE vector_engines)
  foreach(target SSE4 AVX2 AVX3)
    add_library(gridrun_core_${target} OBJECT ${vector_engines})
    target_include_directories(gridrun_core_${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_include_directories(gridrun_core_${target} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
    target_compile_definitions(gridrun_core_${target} PRIVATE HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_${target})
    target_sources(gridrun_core PRIVATE $<TARGET_OBJECTS:gridrun_core_${target}>)
  endforeach()
endif()

if(GRIDRUN_TESTS)
  gridrun_tests(core SOURCES tests/reader_test.cpp tests/rudolph_test.cpp tests/shark_test.cpp tests/suite_test.cpp USES gridrun_core)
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

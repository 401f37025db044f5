pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)

add_compile_options(${kernel_options})

gridrun_library(text USES fmt::fmt PkgConfig::utf8proc)
gridrun_library(sim EXCLUDE "vector_engine.cpp$" USES gridrun_text)
gridrun_library(format USES gridrun_sim)
gridrun_library(testgen USES gridrun_format)
add_library(gridrun_core STATIC games.cpp)
target_link_libraries(gridrun_core PUBLIC gridrun_testgen)
target_link_libraries(gridrun_format PUBLIC gridrun_core)

# The vector engines, once for each instruction set. vector_target.hpp says why there is no -m flag.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
  target_compile_definitions(gridrun_sim PRIVATE GRIDRUN_X86_KERNELS)
  file(GLOB vector_engines CONFIGURE_DEPENDS sim/*/vector_engine.cpp)
  foreach(target SSE4 AVX2 AVX3)
    add_library(gridrun_core_${target} OBJECT ${vector_engines})
    target_include_directories(gridrun_core_${target} PRIVATE ${PROJECT_SOURCE_DIR})
    target_include_directories(gridrun_core_${target} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
    target_compile_definitions(gridrun_core_${target} PRIVATE HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_${target})
    target_sources(gridrun_sim PRIVATE $<TARGET_OBJECTS:gridrun_core_${target}>)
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

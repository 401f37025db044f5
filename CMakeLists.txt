cmake_minimum_required(VERSION 3.25)
project(
  gridrun
  VERSION 0.3.0
  DESCRIPTION "Batch runner and grader for the grid puzzles Rudolph's Rebellion and Adult Shark"
  LANGUAGES CXX)

option(GRIDRUN_TESTS "Build the tests" ON)
option(GRIDRUN_BENCH "Build gridrun-bench" ON)
option(GRIDRUN_HANDOUT "Build the WebAssembly module of `gridrun handout`, if its toolchain is there" ON)
option(GRIDRUN_FUZZ "Build the libFuzzer target, with clang" OFF)
option(CMAKE_UNITY_BUILD "Compile each folder as one unit, which is several times as quick" ON)
set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Cells and ids are ints, which index arrays everywhere; and designated initialisers leave fields at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees an overlap in `"literal" + std::string` where there is none (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()
# So that `./dev profile` measures the very program that ships. Packages are stripped.
add_compile_options(-g1 -fno-omit-frame-pointer -fdebug-prefix-map=${PROJECT_SOURCE_DIR}=.
                    -fdebug-prefix-map=${PROJECT_BINARY_DIR}=build)
# For code that calls the kernels. At -O3, g++ turns a conditional move at the end of a loop back into a branch.
set(kernel_options $<$<CXX_COMPILER_ID:GNU>:-fno-split-paths>)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  # On Intel's Skylake family, a loop whose branch happens to touch a 32-byte boundary takes a third longer.
  list(APPEND kernel_options -falign-functions=32 -Wa,-mbranches-within-32B-boundaries)
endif()

include(GNUInstallDirs)
find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# The library gridrun_FOLDER, of the folder's sources. Includes are written from the project's top. In a release build,
# OPTIMISE takes the place of -O3.
function(gridrun_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "USES;OPTIMISE")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/tests/")
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  add_library(gridrun_${folder} STATIC ${sources})
  target_include_directories(gridrun_${folder} PUBLIC ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/include)
  target_link_libraries(gridrun_${folder} PUBLIC ${arg_USES})
  target_compile_options(gridrun_${folder} PRIVATE "$<$<CONFIG:Release>:${arg_OPTIMISE}>")
endfunction()

# Adds the folder's vector_*.cpp to `target`, once for each instruction set. core/sim/vector_target.hpp says why there
# is no -m flag.
function(gridrun_vector_code target folder)
  if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
    set(highway_targets SSE4 AVX2 AVX3)
  elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
    set(highway_targets NEON)
  endif()
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/vector_*.cpp)
  foreach(set IN LISTS highway_targets)
    find_path(HIGHWAY_INCLUDE_DIR hwy/highway.h REQUIRED)
    add_library(${target}_${set} OBJECT ${sources})
    target_link_libraries(${target}_${set} PRIVATE fmt::fmt)
    target_include_directories(${target}_${set} PRIVATE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/core/include)
    target_include_directories(${target}_${set} SYSTEM PRIVATE ${HIGHWAY_INCLUDE_DIR})
    target_compile_definitions(${target}_${set} PRIVATE HWY_COMPILE_ONLY_STATIC HWY_BASELINE_TARGETS=HWY_${set})
    target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_${set}>)
  endforeach()
endfunction()

# Builds the files that match the patterns into `target`, where the C++ function `name` gives them.
function(gridrun_embed target name)
  file(GLOB files CONFIGURE_DEPENDS ${ARGN})
  set(script ${PROJECT_SOURCE_DIR}/core/text/embed.cmake)
  set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_${name}.cpp)
  add_custom_command(OUTPUT ${source} COMMAND ${CMAKE_COMMAND} "-DFILES=${files}" -DNAME=${name} -DOUTPUT=${source} -P ${script}
                     DEPENDS ${files} ${script} VERBATIM)
  # In a library of its own, since the units of a target that generates a file wait for all that the target links to.
  add_library(${target}_${name} OBJECT ${source})
  set_target_properties(${target}_${name} PROPERTIES UNITY_BUILD OFF)
  target_include_directories(${target}_${name} PRIVATE ${PROJECT_SOURCE_DIR})
  target_sources(${target} PRIVATE $<TARGET_OBJECTS:${target}_${name}>)
endfunction()

# The program NAME-tests, of every *_test.cpp in some folders.
function(gridrun_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES")
  list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  add_executable(${name}-tests ${sources})
  target_link_libraries(${name}-tests PRIVATE ${arg_USES} GTest::gmock_main)
  target_compile_options(${name}-tests PRIVATE -O0) # compiles several times faster
  gtest_discover_tests(${name}-tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST PROPERTIES LABELS ${name})
endfunction()

# Each tests/test_NAME.py drives the real programs, as a user would.
function(gridrun_script_tests)
  file(GLOB scripts CONFIGURE_DEPENDS tests/test_*.py)
  foreach(script IN LISTS scripts)
    string(REGEX REPLACE ".*/test_(.*)\\.py" "\\1" name ${script})
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${script})
    # These are the long ones, so they start first.
    set_tests_properties(${name} PROPERTIES ENVIRONMENT GRIDRUN_BUILD=${PROJECT_BINARY_DIR} COST 1
                                            SKIP_REGULAR_EXPRESSION "skipped for lack of .*\nOK")
  endforeach()
endfunction()

if(GRIDRUN_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  set(Python3_ROOT_DIR /usr CACHE PATH "The Python that has Debian's selenium")
  find_package(Python3 3.9 REQUIRED COMPONENTS Interpreter)
  include(GoogleTest)
endif()

add_subdirectory(core)
add_subdirectory(batch)
if(GRIDRUN_BENCH)
  add_subdirectory(bench)
endif()

install(FILES README.md README.ko.md TYPE DOC)
install(DIRECTORY docs core/example TYPE DOC)
install(DIRECTORY data/ DESTINATION ${CMAKE_INSTALL_DATADIR}/gridrun)

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_CONTACT "The gridrun maintainers")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# These are reached only at run time, so dpkg-shlibdeps cannot see them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS "bubblewrap, libarchive13, libseccomp2")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "g++, default-jdk-headless, python3")
include(CPack)

cmake_minimum_required(VERSION 3.25)
project(
  gridrun
  VERSION 0.1.0
  DESCRIPTION "Batch runner and grader for the grid puzzles Rudolph's Rebellion and Adult Shark"
  LANGUAGES CXX)

option(GRIDRUN_TESTS "Build the tests" ON)
option(GRIDRUN_BENCH "Build gridrun-bench" ON)
option(GRIDRUN_FUZZ "Build the libFuzzer target, with clang" OFF)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Cells and ids are ints, which index arrays everywhere; and designated initialisers leave fields at their defaults.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # g++ 12 sees an overlap in `"literal" + std::string` where there is none (its bug 105329).
  add_compile_options(-Wno-restrict)
endif()
# For code that calls the kernels. At -O3, g++ turns a conditional move at the end of a loop back into a branch.
set(kernel_options $<$<CXX_COMPILER_ID:GNU>:-fno-split-paths>)

find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)

# Each folder is one library, named gridrun_FOLDER, of all its sources. Includes are written from the project's top.
function(gridrun_library folder)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "EXCLUDE" "USES")
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
  if(arg_EXCLUDE)
    list(FILTER sources EXCLUDE REGEX ${arg_EXCLUDE})
  endif()
  add_library(gridrun_${folder} STATIC ${sources})
  target_include_directories(gridrun_${folder} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(gridrun_${folder} PUBLIC ${arg_USES})
endfunction()

function(gridrun_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;USES")
  add_executable(${name}-tests ${arg_SOURCES})
  target_link_libraries(${name}-tests PRIVATE ${arg_USES} GTest::gmock_main)
  target_compile_options(${name}-tests PRIVATE -O0) # compiles several times faster
  gtest_discover_tests(${name}-tests NO_PRETTY_VALUES DISCOVERY_MODE PRE_TEST)
endfunction()

# Each test_NAME.py drives the real programs, as a user would.
function(gridrun_script_tests)
  foreach(name IN LISTS ARGN)
    add_test(NAME ${name} COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/tests/test_${name}.py)
    set_tests_properties(${name} PROPERTIES ENVIRONMENT GRIDRUN_BUILD=${PROJECT_BINARY_DIR})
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

include(GNUInstallDirs)
install(TARGETS gridrun)
install(FILES README.md README.ko.md TYPE DOC)
install(DIRECTORY docs TYPE DOC)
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

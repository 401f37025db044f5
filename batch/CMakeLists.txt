find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(uring REQUIRED IMPORTED_TARGET liburing>=2.3)
# Only their headers are needed to build.
find_path(LIBARCHIVE_INCLUDE_DIR archive.h REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

gridrun_library(system USES gridrun_core Threads::Threads PkgConfig::uring)
target_include_directories(gridrun_system SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

gridrun_library(records USES gridrun_core nlohmann_json::nlohmann_json)

gridrun_library(intake USES gridrun_records gridrun_system ${CMAKE_DL_LIBS})
target_include_directories(gridrun_intake SYSTEM PRIVATE ${LIBARCHIVE_INCLUDE_DIR})

# The supervisor runs inside each sandbox. It is kept small: no C++ library, and no sanitizer.
add_executable(gridrun-supervisor judge/supervisor/filter.cpp judge/supervisor/main.cpp judge/supervisor/usage.cpp)
target_include_directories(gridrun-supervisor PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(gridrun-supervisor PRIVATE -O2 -fno-exceptions -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
target_link_options(gridrun-supervisor PRIVATE -s -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(gridrun-supervisor PRIVATE PkgConfig::seccomp)

gridrun_library(runner USES gridrun_intake TBB::tbb)
gridrun_library(judge EXCLUDE "/supervisor/[^/]*$" USES gridrun_runner)
target_include_directories(gridrun_judge SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
set_source_files_properties(judge/sandbox.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDRUN_SUPERVISOR="${PROJECT_BINARY_DIR}/gridrun-supervisor"
  OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/gridrun-supervisor)
add_dependencies(gridrun_judge gridrun-supervisor)

gridrun_library(commands USES gridrun_judge)
set_source_files_properties(runner/context.cpp PROPERTIES COMPILE_DEFINITIONS GRIDRUN_VERSION="${PROJECT_VERSION}")

set(embedded_files
  messages.tsv page/board.js page/check.js page/common.js page/grade.js page/page.css page/page.html page/player.js
  page/replay.js page/table.js)
list(TRANSFORM embedded_files PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/report/)
add_custom_command(
  OUTPUT embedded.cpp
  COMMAND ${CMAKE_COMMAND} "-DFILES=${embedded_files}" -DOUTPUT=embedded.cpp -P ${CMAKE_CURRENT_SOURCE_DIR}/report/embed.cmake
  DEPENDS ${embedded_files} report/embed.cmake
  VERBATIM)
# It does not exist yet when the library is linted.
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

gridrun_library(report USES gridrun_records gridrun_system)
target_sources(gridrun_report PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp)

add_executable(gridrun cli/command_line.cpp cli/main.cpp cli/options.cpp)
target_link_libraries(gridrun PRIVATE gridrun_commands gridrun_report CLI11::CLI11)

if(GRIDRUN_TESTS)
  gridrun_tests(batch
    SOURCES tests/intake_test.cpp tests/read_ring_test.cpp tests/records_test.cpp tests/workers_test.cpp
    USES gridrun_commands gridrun_report)
  gridrun_script_tests(run check downloads gen report grade sandbox hunt pages known_cases install)
endif()

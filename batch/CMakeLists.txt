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

gridrun_library(system
  SOURCES
    system/console.cpp system/descriptor.cpp system/hash.cpp system/processors.cpp system/read_buffer.cpp
    system/read_ring.cpp system/scratch_folder.cpp system/signals.cpp system/write_file.cpp
  USES gridrun_core Threads::Threads PkgConfig::uring)
target_include_directories(gridrun_system SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

gridrun_library(records
  SOURCES records/duplicates.cpp records/jsonl.cpp records/recorder.cpp records/records.cpp
  USES gridrun_core nlohmann_json::nlohmann_json)

gridrun_library(intake
  SOURCES
    intake/archive_library.cpp intake/case_files.cpp intake/case_names.cpp intake/course_sites.cpp intake/file.cpp
    intake/file_batch.cpp intake/listing.cpp intake/names.cpp intake/neighbours.cpp intake/problem_names.cpp
    intake/saved_runs.cpp intake/shown_names.cpp intake/submitters.cpp intake/zip.cpp intake/zip_reader.cpp
  USES gridrun_records gridrun_system ${CMAKE_DL_LIBS})
target_include_directories(gridrun_intake SYSTEM PRIVATE ${LIBARCHIVE_INCLUDE_DIR})

# The warden runs inside each sandbox. It is kept small: no C++ library, and no sanitizer.
add_executable(gridrun-warden judge/warden/filter.cpp judge/warden/main.cpp judge/warden/usage.cpp)
target_include_directories(gridrun-warden PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(gridrun-warden PRIVATE -O2 -fno-exceptions -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
target_link_options(gridrun-warden PRIVATE -s -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(gridrun-warden PRIVATE PkgConfig::seccomp)

gridrun_library(judge
  SOURCES
    judge/attempts.cpp judge/bubblewrap.cpp judge/crash.cpp judge/folder.cpp judge/program.cpp judge/sandbox.cpp
    judge/source_text.cpp judge/toolchains.cpp judge/verdict.cpp
  USES gridrun_intake)
target_include_directories(gridrun_judge SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
set_source_files_properties(judge/sandbox.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDRUN_WARDEN="${PROJECT_BINARY_DIR}/gridrun-warden"
  OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/gridrun-warden)
add_dependencies(gridrun_judge gridrun-warden)

gridrun_library(jobs
  SOURCES
    jobs/answer_writer.cpp jobs/answered_file.cpp jobs/check.cpp jobs/checked_file.cpp jobs/context.cpp
    jobs/court_options.cpp jobs/gen.cpp jobs/grade.cpp jobs/graded_attempt.cpp jobs/hunt.cpp jobs/hunter.cpp
    jobs/merge.cpp jobs/replay.cpp jobs/run.cpp jobs/test_set.cpp jobs/workers.cpp
  USES gridrun_judge TBB::tbb)
set_source_files_properties(jobs/context.cpp PROPERTIES COMPILE_DEFINITIONS GRIDRUN_VERSION="${PROJECT_VERSION}")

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

gridrun_library(report
  SOURCES
    report/answer_reports.cpp report/check_book.cpp report/check_page.cpp report/check_reports.cpp
    report/diagnostics.cpp report/escape.cpp report/explanation.cpp report/formats.cpp report/grade_pages.cpp
    report/gradebook.cpp report/messages.cpp report/narration.cpp report/page.cpp report/replay_data.cpp
    report/replay_reports.cpp report/rudolph_view.cpp report/shark_view.cpp report/stats_report.cpp report/table.cpp
    report/views.cpp ${CMAKE_CURRENT_BINARY_DIR}/embedded.cpp
  USES gridrun_records gridrun_system)

add_executable(gridrun cli/command.cpp cli/main.cpp cli/verb.cpp)
target_link_libraries(gridrun PRIVATE gridrun_jobs gridrun_report CLI11::CLI11)

if(GRIDRUN_TESTS)
  gridrun_tests(batch
    SOURCES tests/intake_test.cpp tests/read_ring_test.cpp tests/records_test.cpp tests/workers_test.cpp
    USES gridrun_jobs gridrun_report)
  gridrun_script_tests(run check downloads gen report grade sandbox hunt pages known_cases install)
endif()

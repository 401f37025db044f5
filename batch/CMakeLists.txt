find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(TBB REQUIRED)
find_package(Threads REQUIRED)
pkg_check_modules(seccomp REQUIRED IMPORTED_TARGET libseccomp)
pkg_check_modules(uring REQUIRED IMPORTED_TARGET liburing>=2.3)
find_library(CSV_LIBRARY csv REQUIRED)
# Linked statically, since each shared library delays the start of every run.
find_library(YAML_LIBRARY NAMES libyaml.a yaml REQUIRED)
find_library(EXPAT_LIBRARY NAMES libexpat.a expat REQUIRED)
find_library(DEFLATE_LIBRARY NAMES libdeflate.a deflate REQUIRED)
find_library(MINIZIP_LIBRARY NAMES libminizip.a minizip REQUIRED)
find_library(Z_LIBRARY NAMES libz.a z REQUIRED)
# Only their headers are needed.
find_path(LIBARCHIVE_INCLUDE_DIR archive.h REQUIRED)
find_path(TOML_INCLUDE_DIR toml++/toml.h REQUIRED)
find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)

# Nothing here gains from -O3, which takes half as long again to compile.
add_compile_options($<$<CONFIG:Release>:-O2>)

gridrun_library(system USES gridrun_text Threads::Threads PkgConfig::uring)
target_include_directories(gridrun_system SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR})

gridrun_library(records USES gridrun_testgen nlohmann_json::nlohmann_json)
gridrun_library(files USES gridrun_records gridrun_system ${CMAKE_DL_LIBS} ${DEFLATE_LIBRARY} ${MINIZIP_LIBRARY}
                ${Z_LIBRARY})
target_include_directories(gridrun_files SYSTEM PRIVATE ${LIBARCHIVE_INCLUDE_DIR})
gridrun_library(intake USES gridrun_files ${YAML_LIBRARY} ${CSV_LIBRARY} ${EXPAT_LIBRARY})
target_include_directories(gridrun_intake SYSTEM PRIVATE ${TOML_INCLUDE_DIR})

gridrun_library(runner USES gridrun_files TBB::tbb)
set_source_files_properties(runner/context.cpp PROPERTIES COMPILE_DEFINITIONS GRIDRUN_VERSION="${PROJECT_VERSION}")

# The supervisor runs inside each sandbox. It is kept small: no C++ library, and no sanitizer.
add_executable(gridrun-supervisor judge/supervisor/filter.cpp judge/supervisor/main.cpp judge/supervisor/usage.cpp)
target_include_directories(gridrun-supervisor PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(gridrun-supervisor PRIVATE -O2 -fno-exceptions -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
target_link_options(gridrun-supervisor PRIVATE -s -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(gridrun-supervisor PRIVATE PkgConfig::seccomp)

gridrun_library(judge EXCLUDE "/judge/supervisor/" USES gridrun_intake gridrun_runner)
set_source_files_properties(judge/sandbox.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDRUN_SUPERVISOR="${PROJECT_BINARY_DIR}/gridrun-supervisor"
  OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/gridrun-supervisor)
gridrun_embed(gridrun_judge tracer_files judge/hunt/*.py)
add_dependencies(gridrun_judge gridrun-supervisor)

gridrun_library(report USES gridrun_records gridrun_system)
gridrun_embed(gridrun_report page_files report/page/*)

gridrun_library(marking USES gridrun_judge)
gridrun_library(upload USES gridrun_intake gridrun_report)
target_include_directories(gridrun_upload SYSTEM PRIVATE ${LIBARCHIVE_INCLUDE_DIR})
gridrun_library(commands USES gridrun_marking gridrun_upload)

add_executable(gridrun cli/assignment.cpp cli/command_line.cpp cli/main.cpp cli/options.cpp)
target_link_libraries(gridrun PRIVATE gridrun_commands CLI11::CLI11)
install(TARGETS gridrun)

# Little of a run's time is spent in these, and -O1 compiles in two thirds of the time.
foreach(target gridrun_intake gridrun_judge gridrun_report gridrun_upload gridrun)
  target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
endforeach()

add_subdirectory(library)

if(GRIDRUN_TESTS)
  gridrun_tests(batch tests/*_test.cpp USES gridrun_marking gridrun_report)
  gridrun_tests(runner tests/runner/*_test.cpp USES gridrun_runner)
  if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    # The linker takes this definition of Workers, and so leaves out the one in the runner's archive.
    set_source_files_properties(runner/workers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(runner-tests PRIVATE tests/runner/thread_workers.cpp)
  else()
    add_library(thread-workers OBJECT tests/runner/thread_workers.cpp) # so that it is kept in step and linted
    target_link_libraries(thread-workers PRIVATE gridrun_runner)
  endif()
  gridrun_script_tests()
endif()

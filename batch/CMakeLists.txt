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

# The supervisor runs inside each sandbox. It is kept small: no C++ library, and no sanitizer.
file(GLOB supervisor_sources CONFIGURE_DEPENDS programs/supervisor/*.cpp)
add_executable(gridrun-supervisor ${supervisor_sources})
target_include_directories(gridrun-supervisor PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(gridrun-supervisor PRIVATE -O2 -fno-exceptions -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
target_link_options(gridrun-supervisor PRIVATE -s -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(gridrun-supervisor PRIVATE PkgConfig::seccomp)

# Every case of a run passes through `system` and `run`. They gain nothing from -O3, which takes half as long again to
# compile.
gridrun_library(system USES gridrun_text Threads::Threads PkgConfig::uring OPTIMISE -O2)

gridrun_library(results USES gridrun_cases gridrun_system nlohmann_json::nlohmann_json OPTIMISE -O1 -g0)

gridrun_library(run USES gridrun_results TBB::tbb ${CMAKE_DL_LIBS} ${DEFLATE_LIBRARY} ${MINIZIP_LIBRARY} ${Z_LIBRARY}
                OPTIMISE -O2)
target_include_directories(gridrun_run SYSTEM PUBLIC ${LIBARCHIVE_INCLUDE_DIR})
target_compile_definitions(gridrun_run PRIVATE GRIDRUN_VERSION="${PROJECT_VERSION}")

# Little of a run's time is spent in the rest, and half of a build's.
gridrun_library(programs USES gridrun_run EXCLUDE /supervisor/ OPTIMISE -Og -g0)
target_include_directories(gridrun_programs SYSTEM PUBLIC ${TOML_INCLUDE_DIR})
gridrun_embed(gridrun_programs tracer_files programs/hunt/*.py)
add_dependencies(gridrun_programs gridrun-supervisor)
set_source_files_properties(programs/supervisor_image.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDRUN_SUPERVISOR="${PROJECT_BINARY_DIR}/gridrun-supervisor"
  OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/gridrun-supervisor)

gridrun_library(course USES gridrun_programs ${YAML_LIBRARY} ${CSV_LIBRARY} ${EXPAT_LIBRARY} OPTIMISE -O1 -g0)

gridrun_library(grading USES gridrun_course OPTIMISE -O1 -g0)

gridrun_library(problem USES gridrun_grading OPTIMISE -O1 -g0)

gridrun_library(report USES gridrun_results OPTIMISE -O1 -g0)
gridrun_embed(gridrun_report page_files report/page/*)

gridrun_library(cli USES gridrun_problem gridrun_report CLI11::CLI11 EXCLUDE /main.cpp OPTIMISE -Og -g0)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/gridrun)
target_compile_definitions(gridrun_cli PRIVATE GRIDRUN_DATA_FROM_PROGRAM="${data_from_program}")

add_executable(gridrun cli/main.cpp)
target_link_libraries(gridrun PRIVATE gridrun_cli)
install(TARGETS gridrun)

# Both are made from the program's own table of options.
set(man_page ${PROJECT_BINARY_DIR}/gridrun.1)
set(completion ${PROJECT_BINARY_DIR}/gridrun.bash)
add_custom_command(OUTPUT ${man_page} ${completion} DEPENDS gridrun VERBATIM
  COMMAND gridrun help --man > ${man_page} COMMAND gridrun help --completion > ${completion})
add_custom_target(gridrun-help ALL DEPENDS ${man_page} ${completion})
install(FILES ${man_page} DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${completion} DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME gridrun)

add_subdirectory(library)

if(GRIDRUN_TESTS)
  gridrun_tests(batch FOLDERS system results course grading problem USES gridrun_cli)
  gridrun_tests(runner FOLDERS run USES gridrun_run)
  if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    # The linker takes this definition of Workers, and so leaves out the one in the runner's archive.
    set_source_files_properties(run/workers.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(runner-tests PRIVATE run/tests/thread_workers.cpp)
  else()
    add_library(thread-workers OBJECT run/tests/thread_workers.cpp) # so that it is kept in step and linted
    target_link_libraries(thread-workers PRIVATE gridrun_run)
  endif()
  gridrun_script_tests()
endif()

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

# The supervisor runs inside each sandbox. It is kept small: no C++ library, and no sanitizer.
add_executable(gridrun-supervisor judge/supervisor/filter.cpp judge/supervisor/main.cpp judge/supervisor/usage.cpp)
target_include_directories(gridrun-supervisor PRIVATE ${PROJECT_SOURCE_DIR})
target_compile_options(gridrun-supervisor PRIVATE -O2 -fno-exceptions -fno-sanitize=all -U_GLIBCXX_ASSERTIONS)
target_link_options(gridrun-supervisor PRIVATE -s -fno-sanitize=all LINKER:--as-needed)
target_link_libraries(gridrun-supervisor PRIVATE PkgConfig::seccomp)

# Little of a run's time is spent in these layers, and half of a build's.
gridrun_library(commands FOLDERS ../core/page intake judge marking report upload commands cli EXCLUDE "/judge/supervisor/|/cli/main.cpp"
                USES gridrun_runner CLI11::CLI11 nlohmann_json::nlohmann_json ${YAML_LIBRARY} ${CSV_LIBRARY}
                     ${EXPAT_LIBRARY})
target_sources(gridrun_commands PRIVATE records/jsonl.cpp) # so that the JSON library is compiled once
target_include_directories(gridrun_commands SYSTEM PRIVATE ${TOML_INCLUDE_DIR})
set_source_files_properties(judge/supervisor_image.cpp PROPERTIES
  COMPILE_DEFINITIONS GRIDRUN_SUPERVISOR="${PROJECT_BINARY_DIR}/gridrun-supervisor"
  OBJECT_DEPENDS ${PROJECT_BINARY_DIR}/gridrun-supervisor)
file(RELATIVE_PATH data_from_program ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/gridrun)
target_compile_definitions(gridrun_commands PRIVATE GRIDRUN_DATA_FROM_PROGRAM="${data_from_program}")
target_compile_options(gridrun_commands PRIVATE "$<$<CONFIG:Release>:-O1;-g0>")
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # This code needs inlining and little else. These passes take a seventh of its compile time, and speed up no command.
  set(passes tree-pta ipa-modref tree-dominator-opts thread-jumps tree-dse dse tree-bit-ccp tree-loop-optimize
             forward-propagate tree-sink tree-reassoc tree-slsr shrink-wrap)
  list(TRANSFORM passes PREPEND -fno-)
  target_compile_options(gridrun_commands PRIVATE ${passes})
endif()
gridrun_embed(gridrun_commands tracer_files judge/hunt/*.py)
gridrun_embed(gridrun_commands page_files report/page/*)
add_dependencies(gridrun_commands gridrun-supervisor)

# What every case of a run passes through. It gains nothing from -O3, which takes half as long again to compile, and so
# the parts of core/ that the installed library does not need are built here.
gridrun_library(runner FOLDERS ../core/pairing ../core/check system records files runner EXCLUDE /jsonl.cpp
                USES gridrun_core TBB::tbb Threads::Threads PkgConfig::uring
                     ${CMAKE_DL_LIBS} ${DEFLATE_LIBRARY} ${MINIZIP_LIBRARY} ${Z_LIBRARY})
target_include_directories(gridrun_runner SYSTEM PUBLIC ${LIBARCHIVE_INCLUDE_DIR} PRIVATE ${XXHASH_INCLUDE_DIR})
target_compile_definitions(gridrun_runner PRIVATE GRIDRUN_VERSION="${PROJECT_VERSION}")
target_compile_options(gridrun_runner PRIVATE $<$<CONFIG:Release>:-O2>)

add_executable(gridrun cli/main.cpp)
target_link_libraries(gridrun PRIVATE gridrun_commands)
install(TARGETS gridrun)

add_subdirectory(library)

if(GRIDRUN_TESTS)
  gridrun_tests(batch tests/*_test.cpp USES gridrun_commands)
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

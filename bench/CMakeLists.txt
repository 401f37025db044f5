find_package(benchmark REQUIRED)
find_package(nlohmann_json REQUIRED)
find_path(VALGRIND_INCLUDE_DIR valgrind/callgrind.h REQUIRED)
add_compile_options(${kernel_options})

add_library(gridrun_bench STATIC measure.cpp rudolph/benched.cpp rudolph/textbook.cpp shark/benched.cpp shark/lane_state.cpp
                                 shark/textbook.cpp)
gridrun_vector_code(gridrun_bench shark)
target_include_directories(gridrun_bench SYSTEM PUBLIC ${VALGRIND_INCLUDE_DIR})
target_link_libraries(gridrun_bench PUBLIC gridrun_cases benchmark::benchmark)

gridrun_library(tables USES gridrun_text nlohmann_json::nlohmann_json)
target_compile_options(gridrun_tables PRIVATE -O0 -g0)
gridrun_library(sweep USES gridrun_bench gridrun_run)

# All of gridrun-bench but the layouts that it compares with gridrun's own.
add_library(gridrun_baselines STATIC layouts.cpp main.cpp pipeline.cpp rudolph/baselines.cpp rudolph/lanes.cpp
                                     shark/baselines.cpp user_cases.cpp workloads.cpp)
target_link_libraries(gridrun_baselines PUBLIC gridrun_sweep gridrun_tables)

add_executable(gridrun-bench alternatives.cpp)
target_link_libraries(gridrun-bench PRIVATE gridrun_baselines)
install(TARGETS gridrun-bench)

# `./dev bench --layout FILE` writes an #include of that file here.
set(own_layout ${PROJECT_BINARY_DIR}/own_layout.cpp)
if(NOT EXISTS ${own_layout})
  file(WRITE ${own_layout} "#include \"bench/example_layout.cpp\"  // NOLINT(bugprone-suspicious-include)\n")
endif()
add_executable(gridrun-bench-own EXCLUDE_FROM_ALL ${own_layout})
set_target_properties(gridrun-bench-own PROPERTIES UNITY_BUILD OFF COMPILE_WARNING_AS_ERROR OFF)
target_compile_options(gridrun-bench-own PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fmax-errors=1>)
target_link_libraries(gridrun-bench-own PRIVATE gridrun_baselines)

add_executable(gridrun-plain plain/main.cpp)
target_link_libraries(gridrun-plain PRIVATE gridrun_bench)
target_link_options(gridrun-plain PRIVATE LINKER:--as-needed)

add_executable(gridrun-floor plain/floor.cpp)
target_link_libraries(gridrun-floor PRIVATE gridrun_run)

string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS
  "GRIDRUN_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"" "GRIDRUN_FLAGS=\"${flags}\"")

if(GRIDRUN_TESTS)
  gridrun_tests(bench FOLDERS tests USES gridrun_sweep gridrun_tables)
  gridrun_script_tests()
endif()

find_package(benchmark REQUIRED)
add_compile_options(${kernel_options})

add_library(gridrun_bench STATIC rudolph/calls.cpp rudolph/textbook.cpp shark/calls.cpp shark/textbook.cpp)
target_link_libraries(gridrun_bench PUBLIC gridrun_testgen benchmark::benchmark)

add_executable(gridrun-bench main.cpp pipeline.cpp rudolph/layouts.cpp shark/layouts.cpp user_cases.cpp)
target_link_libraries(gridrun-bench PRIVATE gridrun_bench gridrun_commands)
install(TARGETS gridrun-bench)

string(TOUPPER ${CMAKE_BUILD_TYPE} build_type)
string(STRIP "${CMAKE_CXX_FLAGS} ${CMAKE_CXX_FLAGS_${build_type}}" flags)
set_property(SOURCE main.cpp PROPERTY COMPILE_DEFINITIONS
  "GRIDRUN_COMPILER=\"${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}\"" "GRIDRUN_FLAGS=\"${flags}\"")

if(GRIDRUN_TESTS)
  gridrun_tests(bench tests/*_test.cpp USES gridrun_bench)
  gridrun_script_tests()
endif()

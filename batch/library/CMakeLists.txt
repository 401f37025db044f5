# The installed library: core/, and the parallel form of its solve(). It is shared, so that a program that uses it
# needs none of the libraries that it is built on.
add_library(gridrun-library SHARED parallel.cpp $<TARGET_OBJECTS:gridrun_sim> $<TARGET_OBJECTS:gridrun_games>
                                   $<TARGET_OBJECTS:gridrun_cases>)
set_target_properties(gridrun-library PROPERTIES
  OUTPUT_NAME gridrun EXPORT_NAME gridrun VERSION ${PROJECT_VERSION} SOVERSION 0 CXX_VISIBILITY_PRESET hidden)
target_compile_features(gridrun-library INTERFACE cxx_std_20)
target_link_libraries(gridrun-library PRIVATE TBB::tbb gridrun_cases)

set(header_folders ${PROJECT_SOURCE_DIR}/core/include ${CMAKE_CURRENT_SOURCE_DIR}/include)
list(TRANSFORM header_folders APPEND /gridrun/*.hpp OUTPUT_VARIABLE header_patterns)
file(GLOB headers CONFIGURE_DEPENDS ${header_patterns})
target_sources(gridrun-library PUBLIC FILE_SET HEADERS BASE_DIRS ${header_folders} FILES ${headers})

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/gridrun)
write_basic_package_version_file(gridrun-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(TARGETS gridrun-library EXPORT gridrun FILE_SET HEADERS INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT gridrun NAMESPACE gridrun:: FILE gridrun-config.cmake DESTINATION ${package_folder})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/gridrun-config-version.cmake DESTINATION ${package_folder})

if(GRIDRUN_TESTS)
  gridrun_tests(library FOLDERS tests USES gridrun-library)
endif()

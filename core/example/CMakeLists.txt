cmake_minimum_required(VERSION 3.25)
project(example LANGUAGES CXX)

find_package(gridrun REQUIRED)

add_executable(example example.cpp)
target_link_libraries(example PRIVATE gridrun::gridrun)

add_executable(by-hand by_hand.cpp)
target_link_libraries(by-hand PRIVATE gridrun::gridrun)

cmake_minimum_required(VERSION 3.20)
project(best_line CXX)

find_package(teeko 1 REQUIRED)
add_executable(best_line best_line.cpp)
target_link_libraries(best_line PRIVATE teeko::teeko)

# A program that uses the installed library. It is no part of Quantscope's own build.
cmake_minimum_required(VERSION 3.25)
project(Quantize LANGUAGES CXX)

find_package(Quantscope 0.1 REQUIRED)
add_executable(quantize quantize.cpp)
target_link_libraries(quantize PRIVATE Quantscope::core)

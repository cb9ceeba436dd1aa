# Builds a release's own tests/core unchanged, but for a few corrected results, against an installed Quantscope.
# test_compatibility.py runs it, and lists those.
cmake_minimum_required(VERSION 3.25)
project(ReleasedTests LANGUAGES CXX)

set(RELEASE "" CACHE PATH "The release's folders tests/core, tests/support, tests/files and pictures")

find_package(Quantscope 0.1 REQUIRED)
find_package(Qt6 REQUIRED COMPONENTS Gui Test)
find_package(hwy 1.0 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
include(../../cmake/TestSuites.cmake)
enable_testing()

# The release has no core folder here, so its sources can only find the installed headers.
add_library(fixtures STATIC "${RELEASE}/tests/support/fixtures.cpp" "${RELEASE}/tests/support/bench.cpp"
            "${RELEASE}/pictures/decoder.cpp")
target_include_directories(fixtures PUBLIC "${RELEASE}")
target_link_libraries(fixtures PUBLIC Quantscope::core Qt6::Gui Qt6::Test)
add_suites(released_tests "${RELEASE}/tests/core" fixtures hwy::hwy nlohmann_json::nlohmann_json)

file(COPY "${RELEASE}/tests/files" DESTINATION .)

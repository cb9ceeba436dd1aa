cmake_minimum_required(VERSION 3.25)
project(Quantscope VERSION 0.2.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")

include(cmake/Toolchain.cmake)
include(cmake/OnnxPackages.cmake)

# The core comes before Qt is even looked for, so it cannot link it.
add_subdirectory(core)
add_subdirectory(runner)

add_custom_target(check_layers COMMAND "${CMAKE_COMMAND}" -P "${PROJECT_SOURCE_DIR}/cmake/CheckLayers.cmake"
                  COMMENT "Checking the layers" VERBATIM)
add_dependencies(quantscope_core check_layers)

find_package(Qt6 6.4 REQUIRED COMPONENTS DBus Gui Widgets PrintSupport Svg)
# Told that this is C++20, the moc of Qt 6.4 fails to parse the standard library.
set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
add_subdirectory(images)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)

option(BUILD_TESTING "Build the tests" ON)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(hwy 1.0 REQUIRED CONFIG)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(QCustomPlotQt6 REQUIRED)
include(../cmake/TestSuites.cmake)

file(GLOB fixture_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER fixture_sources EXCLUDE REGEX "/window_[a-z_]*\\.cpp$")
add_library(quantscope_fixtures STATIC ${fixture_sources})
target_compile_definitions(quantscope_fixtures PUBLIC QUANTSCOPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(quantscope_fixtures PUBLIC quantscope_core quantscope_images Qt6::Gui Qt6::Test)
compile_by_folder(quantscope_fixtures)

add_suites(core_tests core quantscope_fixtures Eigen3::Eigen hwy::hwy nlohmann_json::nlohmann_json)

add_library(quantscope_parsers STATIC fuzz/parsers.cpp)
target_link_libraries(quantscope_parsers PUBLIC quantscope_fixtures)
add_suites(fuzz_tests fuzz quantscope_parsers)
if(QUANTSCOPE_SANITIZERS MATCHES "fuzzer")
    add_executable(fuzzer fuzz/fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # So that it keeps compiling.
    add_library(fuzzer OBJECT fuzz/fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE quantscope_parsers)

file(GLOB driver_sources CONFIGURE_DEPENDS support/window_*.cpp)
add_library(quantscope_window_driver STATIC ${driver_sources})
target_link_libraries(quantscope_window_driver PUBLIC quantscope_fixtures quantscope_ui)
if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
    # Its QTRY macros narrow their timeout to an int.
    target_compile_options(quantscope_window_driver INTERFACE -Wno-conversion)
endif()
add_suites(ui_tests ui quantscope_window_driver QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
foreach(name ui_tests workflow_test)
    add_dependencies(${name} quantscope quantscope-cli)
endforeach()

# Built with the tests so that they keep compiling, and run by the scripts beside them.
foreach(name canvas_bench edit_bench)
    add_executable(${name} bench/${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE quantscope_window_driver)
endforeach()
add_test_program(write_random_graphs bench/write_random_graphs.cpp)
target_link_libraries(write_random_graphs PRIVATE quantscope_fixtures)
# For interop/test_tokenizers.py.
add_test_program(tokenize bench/tokenize.cpp)
target_link_libraries(tokenize PRIVATE quantscope_core nlohmann_json::nlohmann_json)

# Files as each released format version wrote them. Their relative paths lead to the example in the build folder.
file(GLOB stored_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" files/*)
foreach(name IN LISTS stored_files)
    configure_file("${name}" "${name}" COPYONLY)
endforeach()

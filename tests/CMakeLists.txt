find_package(Qt6 REQUIRED COMPONENTS Test)

add_library(quantscope_fixtures STATIC support/bench.cpp support/fixtures.cpp)
target_link_libraries(quantscope_fixtures PUBLIC quantscope_core quantscope_pictures Qt6::Gui Qt6::Test)

# One program for each *_test.cpp in a folder.
function(add_tests_in folder library)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${name} "${source}")
        set_target_properties(${name} PROPERTIES AUTOMOC ON RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
        target_link_libraries(${name} PRIVATE ${library})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1")
    endforeach()
endfunction()

add_tests_in(core quantscope_fixtures)
find_package(hwy 1.0 REQUIRED CONFIG)
target_link_libraries(loops_test PRIVATE hwy::hwy)

add_library(quantscope_parsers STATIC fuzz/parsers.cpp)
target_compile_definitions(quantscope_parsers PUBLIC QUANTSCOPE_SOURCE_FOLDER="${PROJECT_SOURCE_DIR}")
target_link_libraries(quantscope_parsers PUBLIC quantscope_fixtures)
add_tests_in(fuzz quantscope_parsers)
if(QUANTSCOPE_SANITIZERS MATCHES "fuzzer")
    add_executable(fuzzer fuzz/fuzzer.cpp)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
else()
    # So that it keeps compiling.
    add_library(fuzzer OBJECT fuzz/fuzzer.cpp)
endif()
target_link_libraries(fuzzer PRIVATE quantscope_parsers)

add_library(quantscope_window_driver STATIC support/window_driver.cpp)
target_link_libraries(quantscope_window_driver PUBLIC quantscope_fixtures quantscope_ui)
add_tests_in(ui quantscope_window_driver)
add_dependencies(workflow_test quantscope quantscope-cli)
find_package(QCustomPlotQt6 REQUIRED)
foreach(name panels_test repair_ui_test)
    target_link_libraries(${name} PRIVATE QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport)
endforeach()

# Built with the tests so that they keep compiling, and run by the scripts beside them.
foreach(name canvas_bench edit_bench)
    add_executable(${name} bench/${name}.cpp)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_link_libraries(${name} PRIVATE quantscope_window_driver)
endforeach()

# Files as each released format version wrote them. Their relative paths lead to the example in the build folder.
file(GLOB stored_files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" files/*)
foreach(name IN LISTS stored_files)
    configure_file("${name}" "${name}" COPYONLY)
endforeach()

find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(quantscope_options STATIC arguments.cpp option_parser.cpp options.cpp)
target_compile_definitions(quantscope_options PUBLIC QUANTSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(quantscope_options PUBLIC quantscope_core PRIVATE CLI11::CLI11)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(quantscope-cli ${cli_sources})
target_link_libraries(quantscope-cli PRIVATE
    quantscope_options quantscope_images quantscope_translations nlohmann_json::nlohmann_json)

compile_by_folder(quantscope_options)
compile_by_folder(quantscope-cli)

add_executable(quantscope window/main.cpp)
target_link_libraries(quantscope PRIVATE quantscope_options quantscope_images quantscope_translations quantscope_ui)
qt_add_resources(quantscope icon PREFIX /icons BASE ../resources FILES ../resources/org.quantscope.Quantscope.svg)

# The window looks for the example beside its own folder, as it would once installed.
set(example "${PROJECT_SOURCE_DIR}/resources/example")
file(GLOB_RECURSE example_files CONFIGURE_DEPENDS RELATIVE "${example}" "${example}/*.onnx" "${example}/*.npz")
foreach(name IN LISTS example_files)
    configure_file("${example}/${name}" "${PROJECT_BINARY_DIR}/share/quantscope/example/${name}" COPYONLY)
endforeach()

find_package(CLI11 2.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)

add_library(quantscope_options STATIC options.cpp)
target_compile_definitions(quantscope_options PUBLIC QUANTSCOPE_VERSION="${PROJECT_VERSION}")
target_link_libraries(quantscope_options PUBLIC quantscope_core PRIVATE CLI11::CLI11)

file(GLOB cli_sources CONFIGURE_DEPENDS cli/*.cpp)
add_executable(quantscope-cli ${cli_sources})
target_link_libraries(quantscope-cli PRIVATE quantscope_options quantscope_pictures nlohmann_json::nlohmann_json)

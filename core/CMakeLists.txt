find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt 9 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)

file(GLOB target_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/targets/*.json")
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${target_files})
foreach(target_file IN LISTS target_files)
    file(READ "${target_file}" json)
    string(APPEND BUILT_IN_TARGETS "parseTarget(R\"json(${json})json\"), ")
endforeach()
configure_file(target/built_in_targets.cpp.in built_in_targets.cpp @ONLY)

# Only these two folders see the headers of ONNX, protobuf and ONNX Runtime.
file(GLOB boundary_sources CONFIGURE_DEPENDS onnx/*.cpp runtime/*.cpp)
add_library(quantscope_onnx_boundary OBJECT ${boundary_sources})
target_include_directories(quantscope_onnx_boundary PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(quantscope_onnx_boundary PRIVATE fmt::fmt ONNX::onnx protobuf::libprotobuf onnxruntime::onnxruntime)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${boundary_sources})
add_library(quantscope_core STATIC ${sources} "${CMAKE_CURRENT_BINARY_DIR}/built_in_targets.cpp")
target_include_directories(quantscope_core PUBLIC "${PROJECT_SOURCE_DIR}")
target_link_libraries(quantscope_core
    PUBLIC fmt::fmt Threads::Threads
    PRIVATE quantscope_onnx_boundary Eigen3::Eigen nlohmann_json::nlohmann_json PkgConfig::RE2 PkgConfig::LIBZIP
            PkgConfig::SNDFILE)

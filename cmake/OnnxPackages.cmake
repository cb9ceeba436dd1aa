# Finds ONNX, protobuf and ONNX Runtime: in the folder that packaging/dev.sh fills, or wherever CMake looks.

file(STRINGS "${CMAKE_CURRENT_LIST_DIR}/../packaging/versions.env" pins REGEX "^ONNX[A-Z]*_VERSION=")
foreach(pin IN LISTS pins)
    string(REGEX MATCH "^([A-Z_]+)=(.*)$" _ "${pin}")
    set(PINNED_${CMAKE_MATCH_1} "${CMAKE_MATCH_2}")
endforeach()

list(APPEND CMAKE_PREFIX_PATH "${PROJECT_SOURCE_DIR}/.deps/onnx")
find_package(ONNX ${PINNED_ONNX_VERSION} REQUIRED CONFIG)
find_package(onnxruntime ${PINNED_ONNXRUNTIME_VERSION} REQUIRED CONFIG)
# Nothing else may come from there. A newer RE2 has to be compiled with the system's Abseil, and not with conda-forge's.
list(POP_BACK CMAKE_PREFIX_PATH)

# conda-forge's target names a parent of the folder that holds the headers.
get_target_property(runtime_includes onnxruntime::onnxruntime INTERFACE_INCLUDE_DIRECTORIES)
find_path(ONNXRUNTIME_HEADERS onnxruntime_cxx_api.h HINTS ${runtime_includes} PATH_SUFFIXES core/session REQUIRED)
target_include_directories(onnxruntime::onnxruntime INTERFACE "${ONNXRUNTIME_HEADERS}")

# conda-forge's libraries need the newer libstdc++ that lies beside them.
get_target_property(runtime_library onnxruntime::onnxruntime LOCATION)
cmake_path(GET runtime_library PARENT_PATH runtime_folder)
link_directories("${runtime_folder}")

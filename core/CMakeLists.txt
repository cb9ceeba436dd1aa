find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(fmt 9 REQUIRED)
find_package(hwy 1.0 REQUIRED CONFIG)
find_package(ICU REQUIRED COMPONENTS uc)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(RE2 REQUIRED IMPORTED_TARGET re2)
pkg_check_modules(PCRE2 REQUIRED IMPORTED_TARGET libpcre2-8>=10.40)
pkg_check_modules(LIBZIP REQUIRED IMPORTED_TARGET libzip)
pkg_check_modules(SNDFILE REQUIRED IMPORTED_TARGET sndfile)
pkg_check_modules(SOXR REQUIRED IMPORTED_TARGET soxr)
find_library(CSV_LIBRARY csv REQUIRED)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash>=0.8)

file(GLOB target_files CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/resources/targets/*.json")
# Programs may count on the places of the released targets in builtInTargets(), so newer ones come behind them.
set(released_targets ort-cpu qnn-htp tensorrt)
list(TRANSFORM released_targets REPLACE ".+" "${PROJECT_SOURCE_DIR}/resources/targets/\\0.json")
list(PREPEND target_files ${released_targets})
list(REMOVE_DUPLICATES target_files)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${target_files})
foreach(target_file IN LISTS target_files)
    file(READ "${target_file}" json)
    string(APPEND BUILT_IN_TARGETS "R\"json(${json})json\", ")
endforeach()
configure_file(target/built_in_targets.cpp.in built_in_targets.cpp @ONLY)

file(GLOB_RECURSE engine_files CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB_RECURSE compat_files CONFIGURE_DEPENDS compat/*.cpp compat/*.h)
list(REMOVE_ITEM engine_files ${compat_files})
list(APPEND engine_files ${target_files})
list(JOIN engine_files "\n" engine_file_list)
file(GENERATE OUTPUT engine_files.txt CONTENT "${engine_file_list}")
add_custom_command(OUTPUT engine_digest.cpp
    COMMAND "${CMAKE_COMMAND}" -DSOURCES=engine_files.txt -DOUTPUT=engine_digest.cpp
            -P "${PROJECT_SOURCE_DIR}/cmake/EngineDigest.cmake"
    DEPENDS ${engine_files} VERBATIM)

# Only these two folders see the headers of ONNX, protobuf and ONNX Runtime.
file(GLOB boundary_sources CONFIGURE_DEPENDS onnx/*.cpp runtime/*.cpp)
add_library(quantscope_onnx_boundary OBJECT ${boundary_sources})
target_include_directories(quantscope_onnx_boundary PRIVATE "${PROJECT_SOURCE_DIR}")
target_link_libraries(quantscope_onnx_boundary PRIVATE fmt::fmt ONNX::onnx protobuf::libprotobuf onnxruntime::onnxruntime)
if(QUANTSCOPE_SANITIZERS MATCHES thread)
    # Under this macro, protobuf's headers give each message a member that the libraries' own messages lack.
    file(GENERATE OUTPUT plain_messages.h CONTENT "#include <absl/base/config.h>\n#undef ABSL_HAVE_THREAD_SANITIZER\n")
    target_compile_options(quantscope_onnx_boundary PRIVATE "SHELL:-include \"${CMAKE_CURRENT_BINARY_DIR}/plain_messages.h\"")
endif()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
list(REMOVE_ITEM sources ${boundary_sources} ${compat_files})
add_library(quantscope_core SHARED ${sources} "${CMAKE_CURRENT_BINARY_DIR}/built_in_targets.cpp"
            "${CMAKE_CURRENT_BINARY_DIR}/engine_digest.cpp")
# A later release accepts the sources of an earlier one but not its binaries, so each has a name of its own to load.
set_target_properties(quantscope_core PROPERTIES
    OUTPUT_NAME quantscope EXPORT_NAME core DEFINE_SYMBOL ""
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
target_compile_features(quantscope_core PUBLIC cxx_std_20)
target_include_directories(quantscope_core PUBLIC "$<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>")
target_link_libraries(quantscope_core
    PUBLIC "$<BUILD_INTERFACE:fmt::fmt>" Threads::Threads
    PRIVATE quantscope_onnx_boundary Eigen3::Eigen nlohmann_json::nlohmann_json PkgConfig::RE2 PkgConfig::LIBZIP
            PkgConfig::SNDFILE PkgConfig::SOXR "${CSV_LIBRARY}" PkgConfig::XXHASH hwy::hwy ICU::uc
            PkgConfig::PCRE2 ${CMAKE_DL_LIBS})

compile_by_folder(quantscope_onnx_boundary)
compile_by_folder(quantscope_core)
set_source_files_properties(report/version.cpp PROPERTIES COMPILE_DEFINITIONS QUANTSCOPE_VERSION="${PROJECT_VERSION}")
# Highway includes this file again for each instruction set.
set_source_files_properties(simd/loops.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The adapters for programs that were written against an earlier release. They alone find a retired header under
# its old path, as those programs do once it is installed.
set(compat_sources ${compat_files})
list(FILTER compat_sources INCLUDE REGEX "\\.cpp$")
if(compat_sources)
    set(retired_headers "${PROJECT_BINARY_DIR}/compat_include")
    file(MAKE_DIRECTORY "${retired_headers}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/compat" "${retired_headers}/core" SYMBOLIC)
    add_library(quantscope_compat OBJECT ${compat_sources})
    set_target_properties(quantscope_compat PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
    target_include_directories(quantscope_compat PRIVATE "${PROJECT_SOURCE_DIR}" "${retired_headers}")
    target_link_libraries(quantscope_compat PRIVATE fmt::fmt nlohmann_json::nlohmann_json)
    target_link_libraries(quantscope_core PRIVATE quantscope_compat)
endif()

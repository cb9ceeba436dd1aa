# The helper that runs a model in the user's own ONNX Runtime. It links no runtime, so that it can load any, and it
# carries its own C++ library, since that runtime may need a newer one than the system has.
find_package(nlohmann_json 3.11 REQUIRED)
find_package(Threads REQUIRED)

add_executable(quantscope-runner main.cpp ../core/base/platform_process.cpp)
target_include_directories(quantscope-runner PRIVATE "${PROJECT_SOURCE_DIR}")
target_include_directories(quantscope-runner SYSTEM PRIVATE
    "$<TARGET_PROPERTY:onnxruntime::onnxruntime,INTERFACE_INCLUDE_DIRECTORIES>")
target_compile_definitions(quantscope-runner PRIVATE ORT_API_MANUAL_INIT)
target_link_libraries(quantscope-runner PRIVATE nlohmann_json::nlohmann_json Threads::Threads ${CMAKE_DL_LIBS})
if(NOT QUANTSCOPE_SANITIZERS)
    target_link_options(quantscope-runner PRIVATE -static-libstdc++ -static-libgcc)
endif()

# The core looks for it beside its own library.
set_target_properties(quantscope-runner PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/core")
add_dependencies(quantscope_core quantscope-runner)

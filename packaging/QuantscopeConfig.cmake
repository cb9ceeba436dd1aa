# find_package(Quantscope) gives the target Quantscope::core.

include(CMakeFindDependencyMacro)
find_dependency(Threads)

# Types of fmt and nlohmann-json are in the library's interface, and their names change with their versions.
# So the archive carries the headers that it was built with.
if(EXISTS "${CMAKE_CURRENT_LIST_DIR}/../../../include/quantscope/fmt")
    set(_quantscope_definitions FMT_HEADER_ONLY)
    set(_quantscope_libraries "")
else()
    find_dependency(fmt 9)
    find_dependency(nlohmann_json 3.11)
    set(_quantscope_definitions "")
    set(_quantscope_libraries fmt::fmt nlohmann_json::nlohmann_json)
endif()

if(NOT TARGET Quantscope::core)
    include("${CMAKE_CURRENT_LIST_DIR}/QuantscopeTargets.cmake")
    target_compile_definitions(Quantscope::core INTERFACE ${_quantscope_definitions})
    target_link_libraries(Quantscope::core INTERFACE ${_quantscope_libraries})
endif()
unset(_quantscope_definitions)
unset(_quantscope_libraries)

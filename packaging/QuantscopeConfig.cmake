# find_package(Quantscope) gives the target Quantscope::core.

include(CMakeFindDependencyMacro)
find_dependency(fmt 9)
find_dependency(nlohmann_json 3.11)
find_dependency(Threads)

if(NOT TARGET Quantscope::core)
    include("${CMAKE_CURRENT_LIST_DIR}/QuantscopeTargets.cmake")
    target_link_libraries(Quantscope::core INTERFACE nlohmann_json::nlohmann_json)
endif()

# Fails if a source includes what its place in the project forbids. Every build runs it, and so does
#   cmake -P cmake/CheckLayers.cmake
cmake_minimum_required(VERSION 3.25)

# A folder of core/ may include itself and those before it.
set(layers
    base simd text graph onnx numeric ops layout target runtime tidy samples cache recipe plan calibration validation
    export evaluate backend tasks analysis tuning methods findings explain settings formats workflow runs report
    pipeline)
# These two stand above all layers: the facade, and the adapters for programs that were written for a release.
list(APPEND layers quantscope.h compat)

# The layout knows only the shape of a graph, and the tokenizer knows nothing of graphs.
set(layout_may_include base graph ops layout)
set(text_may_include base text)

# The severity of a broken rule.
set(severity FATAL_ERROR)

if(NOT ROOT)
    cmake_path(GET CMAKE_CURRENT_LIST_DIR PARENT_PATH ROOT)
endif()

function(check_core_include layer included)
    list(FIND layers "${layer}" own_rank)
    string(REGEX MATCH "^core/([^/]+)" _ "${included}")
    set(other "${CMAKE_MATCH_1}")
    list(FIND layers "${other}" other_rank)
    if(included MATCHES "^(Q[A-Z]|Qt|q[a-z]+\\.h)")
        set(fault "the core has no Qt" PARENT_SCOPE)
    elseif(included MATCHES "^(app|images|packaging|runner|tests|translations|ui)/")
        set(fault "the core uses nothing outside it" PARENT_SCOPE)
    elseif(other AND other_rank GREATER own_rank)
        set(fault "${other} is a later layer than ${layer}" PARENT_SCOPE)
    elseif(other AND DEFINED ${layer}_may_include AND NOT other IN_LIST ${layer}_may_include)
        set(fault "${layer} may not use ${other}" PARENT_SCOPE)
    endif()
endfunction()

function(check_source source)
    string(REGEX MATCH "^core/([^/]+)" _ "${source}")
    set(layer "${CMAKE_MATCH_1}")
    if(layer AND NOT layer IN_LIST layers)
        set(faults "${faults}  ${source}: core/${layer} is not in the list of layers\n" PARENT_SCOPE)
        return()
    endif()

    file(STRINGS "${ROOT}/${source}" lines REGEX "^ *# *include *[<\"]")
    foreach(line IN LISTS lines)
        string(REGEX MATCH "([<\"])([^>\"]+)" _ "${line}")
        set(opening "${CMAKE_MATCH_1}")
        set(included "${CMAKE_MATCH_2}")
        set(fault "")
        if(opening STREQUAL "\"" AND included MATCHES "^\\.")
            set(fault "paths start at the project's root")
        elseif(included MATCHES "^core/compat/" AND NOT layer STREQUAL "compat")
            set(fault "core/compat is only for programs outside the project")
        elseif(layer)
            check_core_include("${layer}" "${included}")
        elseif(source MATCHES "^ui/" AND included MATCHES "^app/")
            set(fault "the programs use the window, and not the other way round")
        endif()
        if(fault)
            string(APPEND faults "  ${source} includes ${included}: ${fault}\n")
        endif()
    endforeach()
    set(faults "${faults}" PARENT_SCOPE)
endfunction()

foreach(folder app core images packaging runner tests translations ui)
    file(GLOB_RECURSE sources RELATIVE "${ROOT}" "${ROOT}/${folder}/*.h" "${ROOT}/${folder}/*.cpp" "${ROOT}/${folder}/*.cpp.in")
    foreach(source IN LISTS sources)
        check_source("${source}")
    endforeach()
endforeach()
if(faults)
    message(${severity} "These break the order of layers in cmake/CheckLayers.cmake:\n${faults}")
endif()

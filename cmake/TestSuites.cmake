# add_suites(PROGRAM FOLDER LIBRARY...) makes each FOLDER/NAME_test.cpp a test of ctest. They are compiled as one unit,
# into a PROGRAM that takes a suite's name and then Qt Test's arguments. For work on one suite, the target NAME_test
# builds a program of it alone.
function(add_suites program folder)
    file(GLOB sources CONFIGURE_DEPENDS "${folder}/*_test.cpp")
    if(NOT sources)
        message(FATAL_ERROR "There are no tests in ${folder}")
    endif()

    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_custom_command(OUTPUT ${name}.moc COMMAND Qt6::moc -i "${source}" -o ${name}.moc DEPENDS "${source}" VERBATIM)
        list(APPEND moc_files ${name}.moc)
        add_test_program(${name} EXCLUDE_FROM_ALL "${source}" ${name}.moc)
        target_link_libraries(${name} PRIVATE ${ARGN})
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=1;ORT_DISABLE_TELEMETRY=1")
    endforeach()

    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/JoinSuites.cmake")
    add_custom_command(OUTPUT ${program}.cpp
        COMMAND "${CMAKE_COMMAND}" "-DSUITES=${sources}" -DMOC_FOLDER=. -DOUTPUT=${program}.cpp -P "${script}"
        DEPENDS ${sources} ${moc_files} "${script}" VERBATIM)
    add_test_program(${program} ${program}.cpp)
    target_link_libraries(${program} PRIVATE ${ARGN})
endfunction()

# Optimizing a test takes far longer than it saves, because its time is spent in the libraries.
function(add_test_program name)
    add_executable(${name} ${ARGN})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
    target_include_directories(${name} SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
    target_compile_options(${name} PRIVATE $<$<CXX_COMPILER_ID:GNU,Clang>:-O0>)
endfunction()

# What `cmake --install` and `cpack` install. Every path is relative, so the installed folder can be moved.

include(CMakePackageConfigHelpers)
set(id org.quantscope.Quantscope)
# Off the linker's path, so that the bundled libraries cannot shadow the system's.
set(private_folder lib/quantscope)

set_target_properties(quantscope quantscope-cli PROPERTIES INSTALL_RPATH "$ORIGIN/../${private_folder}")
set_target_properties(quantscope_core PROPERTIES INSTALL_RPATH "$ORIGIN")
install(TARGETS quantscope quantscope-cli RUNTIME DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/" DESTINATION share)

# The library. `--component library` installs it alone.

# The runtime needs the bundled libstdc++, which a program finds beside it when it runs, but not when it is linked.
target_link_options(quantscope_core INTERFACE "$<INSTALL_INTERFACE:$<$<PLATFORM_ID:Linux>:LINKER:--allow-shlib-undefined>>")
install(TARGETS quantscope_core EXPORT Quantscope LIBRARY DESTINATION ${private_folder} NAMELINK_SKIP COMPONENT library
        INCLUDES DESTINATION include/quantscope)
install(TARGETS quantscope-runner RUNTIME DESTINATION ${private_folder} COMPONENT library)
install(EXPORT Quantscope NAMESPACE Quantscope:: FILE QuantscopeTargets.cmake DESTINATION lib/cmake/Quantscope
        COMPONENT library)
write_basic_package_version_file(QuantscopeConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(FILES QuantscopeConfig.cmake "${CMAKE_CURRENT_BINARY_DIR}/QuantscopeConfigVersion.cmake"
        DESTINATION lib/cmake/Quantscope COMPONENT library)

set(staged_headers "${CMAKE_CURRENT_BINARY_DIR}/include")
install(CODE "set(STAGED_HEADERS [[${staged_headers}]])" COMPONENT library)
install(SCRIPT "${PROJECT_SOURCE_DIR}/cmake/StageHeaders.cmake" COMPONENT library)
install(DIRECTORY "${staged_headers}/" DESTINATION include/quantscope COMPONENT library)

# The desktop and the shells

install(FILES ${id}.desktop DESTINATION share/applications)
install(FILES ${id}.metainfo.xml DESTINATION share/metainfo)
install(FILES ${id}.mime.xml DESTINATION share/mime/packages RENAME ${id}.xml)
install(FILES ../resources/${id}.svg DESTINATION share/icons/hicolor/scalable/apps)

find_package(CLI11 2.1 REQUIRED)
file(GLOB reference_sources CONFIGURE_DEPENDS reference/*.cpp)
add_executable(write_reference ${reference_sources})
set_target_properties(write_reference PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(write_reference PRIVATE quantscope_options CLI11::CLI11)
add_custom_command(OUTPUT "${PROJECT_BINARY_DIR}/share/man/man1/quantscope.1"
    COMMAND write_reference "${PROJECT_BINARY_DIR}/share" DEPENDS write_reference VERBATIM)
add_custom_target(reference_pages ALL DEPENDS "${PROJECT_BINARY_DIR}/share/man/man1/quantscope.1")

install(FILES ../README.md ../LICENSE copyright DESTINATION share/doc/quantscope)
install(DIRECTORY ../docs DESTINATION share/doc/quantscope)
# The manual links to it.
install(FILES system_libraries.txt DESTINATION share/doc/quantscope/packaging)
install(FILES python/pyproject.toml python/LICENSE DESTINATION share/quantscope/python)
install(DIRECTORY python/src DESTINATION share/quantscope/python PATTERN __pycache__ EXCLUDE)

# ONNX, protobuf and ONNX Runtime, with their notices

configure_file(bundle.cmake.in bundle.configured.cmake @ONLY)
file(GENERATE OUTPUT bundle.cmake INPUT "${CMAKE_CURRENT_BINARY_DIR}/bundle.configured.cmake")
install(SCRIPT "${CMAKE_CURRENT_BINARY_DIR}/bundle.cmake" COMPONENT library)

# The packages

set(CPACK_GENERATOR DEB TGZ)
set(CPACK_PACKAGE_NAME quantscope)
set(CPACK_PACKAGE_CONTACT "The Quantscope maintainers" CACHE STRING "Who answers for the packages, as Name <address>")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "Workbench for quantizing ONNX models")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
string(TOLOWER "quantscope-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

# Only the archive carries Qt and the other libraries of the system.
set(CPACK_PRE_BUILD_SCRIPTS "${CMAKE_CURRENT_SOURCE_DIR}/complete_archive.cmake")
cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_PLUGINS}" OUTPUT_VARIABLE CPACK_QT_PLUGIN_FOLDER)
cmake_path(APPEND QT6_INSTALL_PREFIX "${QT6_INSTALL_TRANSLATIONS}" OUTPUT_VARIABLE CPACK_QT_TRANSLATION_FOLDER)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION science)
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "A window, a command line and a C++ library, with their own ONNX Runtime.")
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# Qt loads these while it runs, so no tool finds them.
set(CPACK_DEBIAN_PACKAGE_DEPENDS
    "qt6-qpa-plugins, qt6-image-formats-plugins, qt6-svg-plugins | libqt6svg6 (<< 6.5), qt6-translations-l10n")
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-inter, qt6-wayland")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "fonts-noto-cjk, libfmt-dev, nlohmann-json3-dev")
include(CPack)

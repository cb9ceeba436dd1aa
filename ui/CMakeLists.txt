find_package(QCustomPlotQt6 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
add_library(quantscope_ui STATIC ${sources})
set_target_properties(quantscope_ui PROPERTIES AUTOMOC ON)
target_link_libraries(quantscope_ui
    PUBLIC quantscope_core Qt6::DBus Qt6::Widgets
    PRIVATE quantscope_images quantscope_translations QCustomPlotQt6::QCustomPlotQt6 Qt6::PrintSupport Qt6::Svg)
compile_by_folder(quantscope_ui)

# The icons that iconNamed() knows.
find_path(BOOTSTRAP_ICONS diagram-3.svg PATHS /usr/share/bootstrap-icons/svg REQUIRED
          DOC "The folder with the SVG files of Bootstrap Icons")
file(STRINGS base/icons.txt icons)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS base/icons.txt)
list(TRANSFORM icons REPLACE ".+" "${BOOTSTRAP_ICONS}/\\0.svg")
qt_add_resources(quantscope_ui bootstrap_icons PREFIX /icons BASE "${BOOTSTRAP_ICONS}" FILES ${icons})

# The manual that F1 opens.
set(docs "${PROJECT_SOURCE_DIR}/docs")
file(GLOB manual CONFIGURE_DEPENDS "${docs}/*.md" "${docs}/images/*.png")
qt_add_resources(quantscope_ui manual PREFIX /manual BASE "${docs}" FILES ${manual})

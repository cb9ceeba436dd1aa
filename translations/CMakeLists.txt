find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

add_library(quantscope_translations STATIC languages.cpp)
target_link_libraries(quantscope_translations PUBLIC quantscope_core PRIVATE Qt6::Core)

file(GLOB sources CONFIGURE_DEPENDS *.ts)
qt_add_translation(catalogues ${sources} OPTIONS -silent)
qt_add_resources(quantscope_translations catalogues PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}"
                 FILES ${catalogues})

find_package(PkgConfig REQUIRED)
pkg_check_modules(IMAGE_LIBRARIES REQUIRED IMPORTED_TARGET libexif libheif libtiff-4)

add_library(quantscope_images STATIC bundled_plugins.cpp decoder.cpp heif.cpp orientation.cpp tiff.cpp)
target_link_libraries(quantscope_images PUBLIC quantscope_core PRIVATE Qt6::Gui PkgConfig::IMAGE_LIBRARIES)
compile_by_folder(quantscope_images)

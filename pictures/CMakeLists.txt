add_library(quantscope_pictures STATIC decoder.cpp)
target_link_libraries(quantscope_pictures PUBLIC quantscope_core PRIVATE Qt6::Gui)

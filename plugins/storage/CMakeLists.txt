find_package(ZLIB REQUIRED)

tenon_add_plugin(storage disk.cpp save_file.cpp slots.cpp storage.cpp)
target_link_libraries(storage PRIVATE ZLIB::ZLIB fmt::fmt)

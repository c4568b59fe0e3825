add_library(tenon_kit STATIC src/scenes.cpp)
add_library(Tenon::kit ALIAS tenon_kit)
target_include_directories(tenon_kit PUBLIC include)
target_link_libraries(tenon_kit PUBLIC Tenon::api)

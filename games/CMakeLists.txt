tenon_add_plugin(hello hello/hello.c)

tenon_add_plugin(drift drift/drift.cpp)

tenon_add_plugin(events events/devices.cpp events/events.cpp)

add_subdirectory(gallery)

add_subdirectory(asteroids)

tenon_add_plugin(life life/life.cpp)
target_link_libraries(life PRIVATE Tenon::kit)

add_subdirectory(voxels)

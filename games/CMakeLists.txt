tenon_add_plugin(hello hello/hello.c)

tenon_add_plugin(drift drift/drift.cpp)

tenon_add_plugin(events events/devices.cpp events/events.cpp)

add_subdirectory(gallery)

tenon_add_plugin(asteroids asteroids/asteroids.cpp asteroids/picture.cpp asteroids/world.cpp)
target_link_libraries(asteroids PRIVATE Tenon::kit)

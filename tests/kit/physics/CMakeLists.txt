tenon_add_tests(physics collision_test.cpp world_test.cpp)
target_link_libraries(physics_tests PRIVATE Tenon::kit)

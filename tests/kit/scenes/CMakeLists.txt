tenon_add_tests(scenes fade_test.cpp objects_test.cpp scenes_test.cpp)
target_link_libraries(scenes_tests PRIVATE Tenon::kit)

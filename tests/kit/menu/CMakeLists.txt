tenon_add_tests(menu menu_test.cpp)
target_link_libraries(menu_tests PRIVATE Tenon::kit)

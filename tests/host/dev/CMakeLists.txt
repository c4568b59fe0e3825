# Two versions of one game on the kit.
foreach(version 1 2)
  tenon_add_plugin(herd${version} herd.cpp)
  target_compile_definitions(herd${version} PRIVATE VERSION=${version})
  target_link_libraries(herd${version} PRIVATE Tenon::kit)
endforeach()

# The tests compile this one themselves. Here it meets the linters.
tenon_add_plugin(walker walker.c)

tenon_add_tests(dev new_test.cpp reload_test.cpp threaded_test.cpp watch_test.cpp)
target_compile_definitions(dev_tests PRIVATE TENON_C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(dev_tests herd1 herd2 walker asteroids hello foreign game_faulty input_faulty window_faulty)

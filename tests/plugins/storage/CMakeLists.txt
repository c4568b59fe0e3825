tenon_add_plugin(saver saver.cpp)

tenon_add_tests(storage storage_test.cpp)
target_compile_definitions(storage_tests PRIVATE HERE="${CMAKE_CURRENT_SOURCE_DIR}")
add_dependencies(storage_tests saver)

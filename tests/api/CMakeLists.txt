tenon_add_tests(api abi_test.cpp)
target_compile_definitions(api_tests PRIVATE TENON_C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(api_tests asteroids drift events hello)

tenon_add_plugin(c_game c_game.c)
add_dependencies(api_tests c_game)

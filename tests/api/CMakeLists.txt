tenon_add_tests(api abi_test.cpp)
target_compile_definitions(api_tests PRIVATE TENON_C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(api_tests asteroids drift events hello)

tenon_add_plugin(c_game c_game.c)
add_dependencies(api_tests c_game)

find_package(Python3 REQUIRED)
add_test(NAME Summary.NamesOnlyWhatExists
  COMMAND Python3::Interpreter "${CMAKE_CURRENT_SOURCE_DIR}/summary_test.py" "${CMAKE_CXX_COMPILER}")

tenon_add_tests(manual examples_test.cpp page.cpp tutorial_test.cpp)
target_compile_definitions(manual_tests PRIVATE
  TENON_C_COMPILER="${CMAKE_C_COMPILER}" TENON_CXX_COMPILER="${CMAKE_CXX_COMPILER}")
add_dependencies(manual_tests hello)

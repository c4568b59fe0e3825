find_package(glm REQUIRED)

tenon_add_tests(state fields_test.cpp)
target_link_libraries(state_tests PRIVATE glm::glm)

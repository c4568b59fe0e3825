# A game that links a library of its own, and is late to ask for a stranger's service.
add_library(lateness SHARED fixtures/lateness.c)
set_target_properties(lateness PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}")
tenon_add_plugin(latecomer fixtures/latecomer.cpp)
target_link_libraries(latecomer PRIVATE lateness)
tenon_add_plugin(diary fixtures/diary.cpp)

tenon_add_tests(shipping install_test.cpp pack_test.cpp)
add_dependencies(shipping_tests asteroids drift events gallery hello life voxels diary latecomer)

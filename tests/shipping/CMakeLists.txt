tenon_add_tests(shipping install_test.cpp)
add_dependencies(shipping_tests asteroids drift events gallery hello life voxels)

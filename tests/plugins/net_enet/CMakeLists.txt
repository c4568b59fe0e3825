if(NOT TARGET net_enet)
  return()
endif()
pkg_check_modules(ENET REQUIRED IMPORTED_TARGET libenet)

tenon_add_plugin(c_echo c_echo.c)

tenon_add_tests(net net_test.cpp)
target_include_directories(net_tests PRIVATE "${PROJECT_SOURCE_DIR}/plugins")
target_link_libraries(net_tests PRIVATE Tenon::kit PkgConfig::ENET)
add_dependencies(net_tests c_echo)

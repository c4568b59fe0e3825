# find_package(Tenon) gives Tenon::api, Tenon::kit, the program Tenon::tenon, and tenon_add_plugin().
include("${CMAKE_CURRENT_LIST_DIR}/TenonTargets.cmake")
include("${CMAKE_CURRENT_LIST_DIR}/TenonPlugin.cmake")

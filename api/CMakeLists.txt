add_library(tenon_api INTERFACE)
add_library(Tenon::api ALIAS tenon_api)
set_target_properties(tenon_api PROPERTIES EXPORT_NAME api)
target_include_directories(tenon_api INTERFACE "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>")
target_link_libraries(tenon_api INTERFACE m)
# CMake 3.25 refuses a feature of a language that a subproject has enabled and its parent has not.
target_compile_features(tenon_api INTERFACE
  "$<$<BOOL:$<C_COMPILER_ID>>:c_std_99>" "$<$<BOOL:$<CXX_COMPILER_ID>>:cxx_std_20>")

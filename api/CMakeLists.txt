add_library(tenon_api INTERFACE)
add_library(Tenon::api ALIAS tenon_api)
target_include_directories(tenon_api INTERFACE include)
target_compile_features(tenon_api INTERFACE c_std_99 cxx_std_20)

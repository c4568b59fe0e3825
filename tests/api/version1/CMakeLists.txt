if(TENON_SANITIZED)
  add_compile_options(-fno-sanitize-address-use-odr-indicator) # It would be a second exported symbol.
endif()

# The headers in include/ are those of the ABI's first version, and never change. These two plugins
# see no others, so they are built without tenon_add_plugin().
foreach(source game backend)
  add_library(version1_${source} MODULE ${source}.c)
  target_include_directories(version1_${source} SYSTEM PRIVATE include)
  target_link_libraries(version1_${source} PRIVATE m)
  set_target_properties(version1_${source} PROPERTIES
    PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}" C_VISIBILITY_PRESET hidden)
endforeach()

tenon_add_tests(version1 version1_test.cpp)
add_dependencies(version1_tests drift version1_backend version1_game)

# tenon_add_plugin(NAME source...)
#
# Builds NAME.so, a backend, service or game that exports one symbol. It goes to TENON_PLUGIN_DIR,
# or else to the top of the build folder, where `tenon run` looks for a game's own libraries.
function(tenon_add_plugin name)
  set(exports "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/plugin.map")
  if(NOT TENON_PLUGIN_DIR)
    set(TENON_PLUGIN_DIR "${CMAKE_BINARY_DIR}")
  endif()

  add_library(${name} MODULE ${ARGN})
  target_link_libraries(${name} PRIVATE Tenon::api)
  target_compile_definitions(${name} PRIVATE TENON_PLUGIN_ID="${name}")
  if(PROJECT_VERSION)
    target_compile_definitions(${name} PRIVATE TENON_PLUGIN_VERSION="${PROJECT_VERSION}")
  endif()
  # Lines for stack traces, which cost no speed.
  target_compile_options(${name} BEFORE PRIVATE "$<$<NOT:$<CONFIG:Debug,RelWithDebInfo>>:-g1>")
  # LINKER: would split a path at its commas.
  target_link_options(${name} PRIVATE "SHELL:-Xlinker \"--version-script=${exports}\"" "LINKER:--no-undefined")
  set_target_properties(${name} PROPERTIES
    PREFIX ""
    LIBRARY_OUTPUT_DIRECTORY "${TENON_PLUGIN_DIR}"
    LINK_DEPENDS "${exports}"
    C_VISIBILITY_PRESET hidden
    CXX_VISIBILITY_PRESET hidden
    VISIBILITY_INLINES_HIDDEN ON)
endfunction()

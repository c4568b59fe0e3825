# The program finds its files from where it is, so the folders are fixed, and the whole can be moved.

# Installs the plugins that are built in FOLDER or beneath it.
function(tenon_install_plugins folder)
  get_directory_property(targets DIRECTORY "${folder}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL MODULE_LIBRARY)
      install(TARGETS ${target} DESTINATION lib/tenon)
    endif()
  endforeach()
  get_directory_property(folders DIRECTORY "${folder}" SUBDIRECTORIES)
  foreach(beneath IN LISTS folders)
    tenon_install_plugins("${beneath}")
  endforeach()
endfunction()

install(TARGETS ${TENON_EXPORTS} EXPORT TenonTargets
  RUNTIME DESTINATION bin ARCHIVE DESTINATION lib INCLUDES DESTINATION include)
tenon_install_plugins(plugins)
install(DIRECTORY api/include/ kit/include/ DESTINATION include)
install(DIRECTORY templates "${TENON_LICENCE_DIR}" DESTINATION share/tenon)
install(FILES README.md CHANGELOG.md CONTRIBUTING.md LICENSE DESTINATION share/doc/tenon)
install(DIRECTORY docs examples DESTINATION share/doc/tenon PATTERN build EXCLUDE)

install(EXPORT TenonTargets NAMESPACE Tenon:: DESTINATION lib/cmake/Tenon)
install(DIRECTORY "${TENON_PACKAGE_DIR}" DESTINATION lib/cmake PATTERN "TenonTargets*" EXCLUDE)
configure_file(cmake/tenon.pc.in tenon.pc @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/tenon.pc" DESTINATION lib/pkgconfig)

if(TENON_SAMPLES)
  tenon_install_plugins(games)
  install(DIRECTORY games DESTINATION share/tenon
    PATTERN CMakeLists.txt EXCLUDE PATTERN __pycache__ EXCLUDE PATTERN build EXCLUDE)
endif()

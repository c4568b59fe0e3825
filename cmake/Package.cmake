# What a project outside this one needs of the build tree: find_package(Tenon), and `tenon new`.
include(CMakePackageConfigHelpers)

set(TENON_EXPORTS tenon tenon_api tenon_kit)
set(TENON_PACKAGE_DIR "${PROJECT_BINARY_DIR}/lib/cmake/Tenon")

export(TARGETS ${TENON_EXPORTS} NAMESPACE Tenon:: FILE "${TENON_PACKAGE_DIR}/TenonTargets.cmake")
foreach(file TenonConfig.cmake TenonPlugin.cmake plugin.map)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/${file}" "${TENON_PACKAGE_DIR}/${file}" COPYONLY)
endforeach()
write_basic_package_version_file("${TENON_PACKAGE_DIR}/TenonConfigVersion.cmake"
  COMPATIBILITY SameMajorVersion)

file(CREATE_LINK "${PROJECT_SOURCE_DIR}/templates" "${PROJECT_BINARY_DIR}/share/tenon/templates" SYMBOLIC)

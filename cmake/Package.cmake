# What a project outside this one needs of the build tree: find_package(Tenon), and `tenon new`.
set(package "${PROJECT_BINARY_DIR}/lib/cmake/Tenon")
export(TARGETS tenon_api tenon_kit NAMESPACE Tenon:: FILE "${package}/TenonTargets.cmake")
foreach(file TenonConfig.cmake TenonPlugin.cmake plugin.map)
  configure_file("${CMAKE_CURRENT_LIST_DIR}/${file}" "${package}/${file}" COPYONLY)
endforeach()

file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/tenon")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/templates" "${PROJECT_BINARY_DIR}/share/tenon/templates" SYMBOLIC)

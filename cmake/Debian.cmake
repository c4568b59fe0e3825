# The Debian package that `cpack` makes.
set(CPACK_GENERATOR DEB)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_NAME tenon)
set(CPACK_PACKAGE_CONTACT "The Tenon authors" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION
  "A thin host that loads a window, input, a renderer and a game as shared
libraries behind a C ABI. This package has the program, its plugins, the
headers, the samples and the manual.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION devel)

set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
# What is opened at run time, which dpkg-shlibdeps cannot see: by the headless window, then by GLFW.
set(opened libegl1 libgl1 libx11-xcb1 libxcursor1 libxinerama1 libxrandr2)
# What `tenon new`'s projects are built with. binutils gives a crash its lines.
set(tools "cmake (>= 3.25)" "make" "g++ (>= 4:12)" binutils)
string(JOIN ", " CPACK_DEBIAN_PACKAGE_DEPENDS ${opened} ${tools})
set(CPACK_DEBIAN_PACKAGE_SUGGESTS pkg-config)

# Debian looks for all of a package's notices in one file.
file(GLOB notices "${TENON_LICENCE_DIR}/*.txt")
file(READ "${PROJECT_SOURCE_DIR}/LICENSE" copyright)
list(FILTER notices EXCLUDE REGEX "/Tenon.txt$")
foreach(notice IN LISTS notices)
  cmake_path(GET notice STEM name)
  file(READ "${notice}" text)
  string(APPEND copyright "\n\nTenon contains parts of ${name}:\n\n${text}")
endforeach()
file(CONFIGURE OUTPUT copyright CONTENT "@copyright@" @ONLY)
install(FILES "${PROJECT_BINARY_DIR}/copyright" DESTINATION share/doc/tenon)

include(CPack)

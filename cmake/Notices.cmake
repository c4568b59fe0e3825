# Gathers in share/tenon/licences the notices of what is compiled into Tenon's own files. Those of
# shared libraries are gathered by `tenon pack`. Boost's licence asks for none with compiled code.
set(TENON_LICENCE_DIR "${PROJECT_BINARY_DIR}/share/tenon/licences")
configure_file("${PROJECT_SOURCE_DIR}/LICENSE" "${TENON_LICENCE_DIR}/Tenon.txt" COPYONLY)

# tenon_add_notice(NAME package...) copies the licence of the first package that is installed.
function(tenon_add_notice name)
  find_file(TENON_LICENCE_OF_${name} NAMES copyright LICENSE LICENSE.txt LICENSE.MIT LICENSE.rst
    PATHS /usr/share/doc /usr/share/licenses PATH_SUFFIXES ${ARGN} NO_DEFAULT_PATH
    DOC "The file with the licence of ${name}")
  if(TENON_LICENCE_OF_${name})
    configure_file("${TENON_LICENCE_OF_${name}}" "${TENON_LICENCE_DIR}/${name}.txt" COPYONLY)
  else()
    message(WARNING "Packed games will lack the licence of ${name}: set TENON_LICENCE_OF_${name}")
  endif()
endfunction()

tenon_add_notice(CLI11 libcli11-dev cli11-devel cli11)
tenon_add_notice(DejaVu fonts-dejavu-core dejavu-sans-fonts ttf-dejavu)
tenon_add_notice(fmt libfmt-dev fmt)
tenon_add_notice(glm libglm-dev glm-devel glm)
tenon_add_notice(json nlohmann-json3-dev json-devel nlohmann-json)
tenon_add_notice(stb libstb-dev stb-devel stb)
tenon_add_notice(tomlplusplus libtomlplusplus-dev tomlplusplus)
if(TARGET renderer_gl)
  tenon_add_notice(glad python3-glad python3-glad2 glad)
endif()

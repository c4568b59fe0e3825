# tenon_embed_text(TARGET file...)
#
# Lets TARGET's sources include each file as a string literal, by its name followed by ".inc".
function(tenon_embed_text target)
    foreach(file IN LISTS ARGN)
        set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${file})
        get_filename_component(name ${file} NAME)
        file(READ ${file} text)
        file(CONFIGURE OUTPUT ${name}.inc CONTENT "R\"text(@text@)text\"\n" @ONLY)
    endforeach()
    target_include_directories(${target} PRIVATE "${CMAKE_CURRENT_BINARY_DIR}")
endfunction()

add_compile_options(
    -Wall -Wextra -Wpedantic -Wconversion -Wsign-conversion -Wshadow -Wformat=2 -Wcast-qual
    -Wdouble-promotion -Wimplicit-fallthrough
    "$<$<COMPILE_LANG_AND_ID:CXX,GNU>:-Wold-style-cast>" # Clang would flag the C headers' casts too.
    "$<$<COMPILE_LANGUAGE:CXX>:-Wnon-virtual-dtor;-Woverloaded-virtual>"
    "$<$<COMPILE_LANGUAGE:C>:-Wstrict-prototypes;-Wmissing-prototypes>")
set(CMAKE_COMPILE_WARNING_AS_ERROR ${TENON_STRICT})

/* Compiled in, since the shared libstb would bring every other stb library along. */
#define STB_RECT_PACK_IMPLEMENTATION
#include <stb_rect_pack.h>

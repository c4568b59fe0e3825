#include "built_in.h"

#define EMBED(name, file) \
    __asm__(".pushsection .rodata\n" \
            ".balign 16\n" \
            ".global " #name ", " #name "_size\n" #name ": .incbin \"" DEJAVU_DIR "/" file "\"\n" \
            "1: .balign 4\n" #name "_size: .int 1b - " #name "\n" \
            ".popsection")

EMBED(built_in_sans, "DejaVuSans.ttf");
EMBED(built_in_monospace, "DejaVuSansMono.ttf");

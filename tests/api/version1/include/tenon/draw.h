/* Every drawing call, for C. */
#ifndef TENON_DRAW_H
#define TENON_DRAW_H

#include <tenon/batch.h>
#include <tenon/camera.h>
#include <tenon/mesh.h>
#include <tenon/pen.h>
#include <tenon/post.h>
#include <tenon/shape.h>
#include <tenon/sheet.h>
#include <tenon/sprite.h>
#include <tenon/text.h>

#endif

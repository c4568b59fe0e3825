/* Meshes in three dimensions. Each is one buffer on the GPU, and is drawn in one call. */
#ifndef TENON_MESH_H
#define TENON_MESH_H

#include <tenon/canvas.h>

#define TENON_MAX_MESH_BYTES 1073741824U

/* Triangles. With no indices, each three vertices are one. */
typedef struct tenon_mesh_data {
    const tenon_vertex* vertices;
    size_t vertex_count;
    const uint32_t* indices;
    size_t index_count;
} tenon_mesh_data;

/* Start from `tenon_mesh_plain`. */
typedef struct tenon_mesh_style {
    tenon_vec3 rotation; /* In radians, anticlockwise: about z, then x, then y. */
    tenon_vec3 scale;
    tenon_color tint;
    tenon_image image; /* Its texture, if any. */
    uint32_t flags;    /* TENON_MESH_* */
    uint32_t reserved;
    const float* parent; /* Null, or a 4x4 affine matrix by columns, which is applied last. */
} tenon_mesh_style;

typedef struct tenon_mesh_calls {
    uint32_t size;
    uint32_t reserved;

    /* Making a name again replaces the mesh, and keeps its handle. */
    tenon_status (*make)(tenon_instance* self, tenon_chars name, const tenon_mesh_data* data,
                         tenon_mesh* mesh);

    /* Writes a file that can be loaded by the same name. */
    tenon_status (*save)(tenon_instance* self, tenon_mesh mesh, tenon_chars file);

    /* Part of the pen: later meshes are seen this way, in a picture that fills the clip, and hide
       each other by depth. */
    void (*set_view)(tenon_instance* self, const tenon_perspective* perspective,
                     const tenon_lighting* lighting);

    /* Skips a mesh that is out of view. */
    void (*draw)(tenon_instance* self, tenon_mesh mesh, tenon_vec3 position,
                 const tenon_mesh_style* style);
} tenon_mesh_calls;

static inline tenon_mesh_style tenon_mesh_plain(void) {
    const tenon_mesh_style style = {{0, 0, 0}, {1, 1, 1}, {255, 255, 255, 255}, {0}, 0, 0, NULL};
    return style;
}

static inline tenon_perspective tenon_looking(tenon_vec3 eye, tenon_vec3 target) {
    const tenon_perspective perspective = {eye, target, {0, 1, 0}, 1, 0.1F, 1000};
    return perspective;
}

static inline tenon_lighting tenon_daylight(void) {
    const tenon_lighting lighting = {
        {0.4F, 1, 0.6F}, {165, 165, 165, 255}, {90, 90, 90, 255}, {0, 0, 0, 255}, 0, 0};
    return lighting;
}

static inline tenon_status tenon_load_mesh(tenon_canvas* canvas, const char* name,
                                           tenon_mesh* mesh) {
    return canvas->calls->load(canvas->instance, TENON_FIELD_MESH, tenon_chars_of(name), &mesh->id);
}

static inline tenon_status tenon_make_mesh(tenon_canvas* canvas, const char* name,
                                           tenon_mesh_data data, tenon_mesh* mesh) {
    return canvas->meshes->make(canvas->instance, tenon_chars_of(name), &data, mesh);
}

static inline tenon_status tenon_save_mesh(tenon_canvas* canvas, tenon_mesh mesh,
                                           const char* file) {
    return canvas->meshes->save(canvas->instance, mesh, tenon_chars_of(file));
}

static inline void tenon_free_mesh(tenon_canvas* canvas, tenon_mesh mesh) {
    canvas->calls->free(canvas->instance, TENON_FIELD_MESH, mesh.id);
}

static inline void tenon_set_view(tenon_canvas* canvas, tenon_perspective perspective,
                                  tenon_lighting lighting) {
    canvas->meshes->set_view(canvas->instance, &perspective, &lighting);
}

static inline void tenon_draw_mesh(tenon_canvas* canvas, tenon_mesh mesh, tenon_vec3 position,
                                   tenon_mesh_style style) {
    canvas->meshes->draw(canvas->instance, mesh, position, &style);
}

#endif

// SDL_Renderer on OpenGL with batching on: a copy a sprite, or with "batched" one mesh a frame.

#include "common/sdl.hpp"

#include "quads.hpp"

#include <vector>

namespace {

using namespace bench;

auto ordinary(SDL_Renderer* renderer, const bench_scene& scene) {
    std::vector<SDL_Texture*> textures;
    for (const bench_image& image : images_of(scene)) {
        textures.push_back(load(renderer, image, SDL_BLENDMODE_BLEND));
    }
    return [=, side = static_cast<float>(scene.side)] {
        for (const bench_sprite& s : sprites_of(scene)) {
            SDL_SetTextureColorMod(textures[s.image], s.r, s.g, s.b);
            if (scene.rotated) {
                const SDL_FRect to{s.x - side / 2, s.y - side / 2, side, side};
                SDL_RenderCopyExF(renderer, textures[s.image], nullptr, &to,
                                  static_cast<double>(s.angle * degrees_a_radian), nullptr,
                                  SDL_FLIP_NONE);
            } else {
                const SDL_FRect to{s.x, s.y, side, side};
                SDL_RenderCopyF(renderer, textures[s.image], nullptr, &to);
            }
        }
    };
}

auto batched(SDL_Renderer* renderer, const bench_scene& scene) {
    std::vector<int> indices;
    for (int quad = 0; quad < scene.count; ++quad) {
        for (const int corner : {0, 1, 2, 0, 2, 3}) {
            indices.push_back(4 * quad + corner);
        }
    }
    return [=, atlas = load(renderer, scene.atlas, SDL_BLENDMODE_BLEND),
            uv = atlas_corners<SDL_FPoint>(scene, 1 / static_cast<float>(scene.atlas.width)),
            vertices = std::vector<SDL_Vertex>(4 * sprites_of(scene).size())]() mutable {
        for_each_quad<SDL_FPoint>(scene, [&](size_t index, const bench_sprite& s, const auto& at) {
#pragma GCC unroll 4
            for (size_t i = 0; i < 4; ++i) {
                vertices[4 * index + i] = {at[i], {s.r, s.g, s.b, s.a}, uv[s.image][i]};
            }
        });
        SDL_RenderGeometry(renderer, atlas, vertices.data(), 4 * scene.count, indices.data(),
                           6 * scene.count);
    };
}

void run(SDL_Renderer* renderer, const bench_scene& scene, auto draw_sprites) {
    SDL_Texture* backdrop = scene.backdrop.file != nullptr
                                ? load(renderer, scene.backdrop, SDL_BLENDMODE_NONE)
                                : nullptr;
    while (bench_next_frame()) {
        begin_frame(renderer);
        if (backdrop != nullptr) {
            SDL_RenderCopy(renderer, backdrop, nullptr, nullptr);
        }
        draw_sprites();
        SDL_RenderPresent(renderer);
    }
}

} // namespace

int main(int argc, char** /*argv*/) {
    const bench_scene& scene = *bench_open();
    SDL_Renderer* renderer = open_sdl();
    if (argc > 1) {
        run(renderer, scene, batched(renderer, scene));
    } else {
        run(renderer, scene, ordinary(renderer, scene));
    }
    SDL_Quit();
}

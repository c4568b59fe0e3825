// What SDL's peers share.
#pragma once

#include "common/stage.h"

#include <SDL.h>

namespace bench {

inline SDL_Renderer* open_sdl() {
    SDL_SetHint(SDL_HINT_RENDER_DRIVER, "opengl");
    SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
    SDL_Init(SDL_INIT_VIDEO);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window* window =
        SDL_CreateWindow("sdl", 0, 0, BENCH_WIDTH, BENCH_HEIGHT, SDL_WINDOW_OPENGL);
    return SDL_CreateRenderer(window, -1, SDL_RENDERER_ACCELERATED);
}

inline SDL_Texture* load(SDL_Renderer* renderer, const bench_image& image, SDL_BlendMode blend) {
    SDL_Texture* texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_RGBA32,
                                             SDL_TEXTUREACCESS_STATIC, image.width, image.height);
    SDL_UpdateTexture(texture, nullptr, image.rgba, 4 * image.width);
    SDL_SetTextureBlendMode(texture, blend);
    return texture;
}

inline void begin_frame(SDL_Renderer* renderer) {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    }
    SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
    SDL_RenderClear(renderer);
}

} // namespace bench

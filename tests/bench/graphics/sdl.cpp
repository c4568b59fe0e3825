// SDL_Renderer on OpenGL with batching on. It has no circles and no text, so it draws only images.

#include "common/sdl.hpp"

#include "tiles.hpp"

int main() {
    using namespace bench;
    const bench_scene& scene = *bench_open();
    const bench_content& content = *bench_open_content();
    SDL_Renderer* renderer = open_sdl();
    SDL_Texture* atlas = load(renderer, scene.atlas, SDL_BLENDMODE_BLEND);
    const auto side = static_cast<float>(scene.side);
    while (bench_next_content()) {
        begin_frame(renderer);
        for (const bench_sprite& s : sprites_of(scene)) {
            SDL_Texture* fresh = load(renderer, scene.images[s.image], SDL_BLENDMODE_BLEND);
            const SDL_FRect to{s.x, s.y, side, side};
            SDL_RenderCopyF(renderer, fresh, nullptr, &to);
            SDL_DestroyTexture(fresh);
        }
        if (content.kind == BENCH_TILES) {
            for_each_tile(scene, content, false, [&](const Tile& tile) {
                const SDL_Rect from{tile.left, tile.top, scene.side, scene.side};
                const SDL_FRect to{tile.x - content.scroll_x, tile.y - content.scroll_y, side,
                                   side};
                SDL_RenderCopyF(renderer, atlas, &from, &to);
            });
        }
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
}

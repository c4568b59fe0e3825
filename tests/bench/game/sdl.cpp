// SDL_Renderer on OpenGL with batching on. SDL_ttf draws each character once, on one texture.

#include "common/sdl.hpp"

#include "map.hpp"

#include <SDL_ttf.h>

#include <array>
#include <cmath>
#include <numbers>
#include <string_view>

namespace {

using namespace bench;

class Lettering {
public:
    Lettering(SDL_Renderer* renderer, const char* file) : renderer_(renderer) {
        TTF_Init();
        TTF_Font* font = TTF_OpenFont(file, BENCH_LABEL_SIZE);
        SDL_Surface* all = SDL_CreateRGBSurfaceWithFormat(0, 2048, 32, 32, SDL_PIXELFORMAT_RGBA32);
        int x = 0;
        for (Uint16 character = ' '; character <= '~'; ++character) {
            SDL_Surface* one = TTF_RenderGlyph_Blended(font, character, {255, 255, 255, 255});
            places_[character] = {x, 0, one->w, one->h};
            SDL_SetSurfaceBlendMode(one, SDL_BLENDMODE_NONE);
            SDL_BlitSurface(one, nullptr, all, &places_[character]);
            x += one->w;
            SDL_FreeSurface(one);
        }
        texture_ = SDL_CreateTextureFromSurface(renderer, all);
    }

    void draw(std::string_view text, float x, float y) const {
        for (const char character : text) {
            const SDL_Rect& from = places_[static_cast<uint8_t>(character)];
            const SDL_FRect to{x, y, static_cast<float>(from.w), static_cast<float>(from.h)};
            SDL_RenderCopyF(renderer_, texture_, &from, &to);
            x += to.w;
        }
    }

private:
    SDL_Renderer* renderer_;
    SDL_Texture* texture_;
    std::array<SDL_Rect, 128> places_{};
};

/// A convex polygon.
template <size_t Corners>
void fill(SDL_Renderer* renderer, const std::array<SDL_FPoint, Corners>& corners, SDL_Color color) {
    std::array<SDL_Vertex, 3 * (Corners - 2)> vertices{};
    for (size_t i = 0; i < vertices.size(); ++i) {
        vertices[i] = {corners[i % 3 == 0 ? 0 : i / 3 + i % 3], color, {}};
    }
    SDL_RenderGeometry(renderer, nullptr, vertices.data(), vertices.size(), nullptr, 0);
}

void draw_shapes(SDL_Renderer* renderer, const bench_world& world) {
    SDL_SetRenderDrawBlendMode(renderer, SDL_BLENDMODE_BLEND);
    for (const auto& [x, y, filled] : world.bars) {
        SDL_FRect area{x, y, BENCH_BAR_WIDTH, BENCH_BAR_HEIGHT};
        SDL_SetRenderDrawColor(renderer, 0, 0, 0, 255);
        SDL_RenderFillRectF(renderer, &area);
        area.w = filled;
        SDL_SetRenderDrawColor(renderer, 0, 255, 0, 255);
        SDL_RenderFillRectF(renderer, &area);
    }
    for (const auto& [x, y, to_x, to_y, radius] : world.beams) {
        const float length = std::hypot(to_x - x, to_y - y);
        const float u = (y - to_y) / length;
        const float v = (to_x - x) / length;
        fill<4>(renderer,
                {{{x + u, y + v}, {to_x + u, to_y + v}, {to_x - u, to_y - v}, {x - u, y - v}}},
                {255, 255, 0, 255});
        std::array<SDL_FPoint, 20> rim{};
        for (float angle = 0; SDL_FPoint & point : rim) {
            point = {to_x + radius * std::cos(angle), to_y + radius * std::sin(angle)};
            angle += 2 * std::numbers::pi_v<float> / rim.size();
        }
        fill(renderer, rim, {255, 0, 0, 128});
    }
}

} // namespace

int main() {
    const bench_world& world = *bench_open_world();
    SDL_Renderer* renderer = open_sdl();
    SDL_Texture* tiles = load(renderer, world.tiles, SDL_BLENDMODE_NONE);
    SDL_Texture* spark = load(renderer, world.spark, SDL_BLENDMODE_ADD);
    std::array<SDL_Texture*, BENCH_SHEETS> sheets{};
    for (size_t i = 0; SDL_Texture * &sheet : sheets) {
        sheet = load(renderer, world.sheets[i++], SDL_BLENDMODE_BLEND);
    }
    const Lettering lettering(renderer, world.font);

    while (bench_next_world()) {
        begin_frame(renderer);
        for_each_shown_tile(world, [&](float x, float y, int left) {
            const SDL_Rect from{left, 0, BENCH_TILE, BENCH_TILE};
            const SDL_FRect to{x, y, BENCH_TILE, BENCH_TILE};
            SDL_RenderCopyF(renderer, tiles, &from, &to);
        });
        for (const bench_actor& actor : world.actors) {
            const int side = world.sheets[actor.sheet].height;
            const float size = static_cast<float>(side) * actor.scale;
            const SDL_Rect from{actor.cell * side, 0, side, side};
            const SDL_FRect to{actor.x - size / 2, actor.y - size / 2, size, size};
            SDL_RenderCopyExF(renderer, sheets[static_cast<size_t>(actor.sheet)], &from, &to,
                              static_cast<double>(actor.angle) * 180 / std::numbers::pi, nullptr,
                              SDL_FLIP_NONE);
        }
        for (const auto& [x, y, r, g, b, a] : world.sparks) {
            const auto side = static_cast<float>(world.spark.width);
            const SDL_FRect to{x, y, side, side};
            SDL_SetTextureColorMod(spark, r, g, b);
            SDL_SetTextureAlphaMod(spark, a);
            SDL_RenderCopyF(renderer, spark, nullptr, &to);
        }
        draw_shapes(renderer, world);
        for (const auto& [x, y, text] : world.labels) {
            lettering.draw(text, x, y);
        }
        SDL_RenderPresent(renderer);
    }
    SDL_Quit();
}

// SFML: an sf::Sprite drawn for each sprite, or with "batched" one array of quads a frame.

#include "quads.hpp"

#include <SFML/Graphics.hpp>

#include <vector>

namespace {

using namespace bench;

sf::Texture load(const bench_image& image) {
    sf::Texture texture;
    texture.loadFromFile(image.file);
    return texture;
}

void run(sf::RenderWindow& window, const bench_scene& scene, auto draw_sprites) {
    const sf::Texture backdrop =
        scene.backdrop.file != nullptr ? load(scene.backdrop) : sf::Texture();
    while (bench_next_frame()) {
        for (sf::Event event{}; window.pollEvent(event);) {
        }
        window.clear();
        if (scene.backdrop.file != nullptr) {
            window.draw(sf::Sprite(backdrop), sf::BlendNone);
        }
        draw_sprites();
        window.display();
    }
}

void run_ordinary(sf::RenderWindow& window, const bench_scene& scene) {
    std::vector<sf::Texture> textures;
    for (const bench_image& image : images_of(scene)) {
        textures.push_back(load(image));
    }
    std::vector<sf::Sprite> sprites(textures.begin(), textures.end());
    const float origin = scene.rotated ? static_cast<float>(scene.side) / 2 : 0;
    for (sf::Sprite& sprite : sprites) {
        sprite.setOrigin(origin, origin);
    }
    run(window, scene, [&] {
        for (const bench_sprite& s : sprites_of(scene)) {
            sf::Sprite& sprite = sprites[s.image];
            sprite.setPosition(s.x, s.y);
            if (scene.rotated) {
                sprite.setRotation(s.angle * degrees_a_radian);
            }
            sprite.setColor({s.r, s.g, s.b, s.a});
            window.draw(sprite);
        }
    });
}

void run_batched(sf::RenderWindow& window, const bench_scene& scene) {
    const sf::Texture atlas = load(scene.atlas);
    const auto uv = atlas_corners<sf::Vector2f>(scene, 1);
    std::vector<sf::Vertex> vertices(4 * sprites_of(scene).size());
    run(window, scene, [&] {
        // Member by member, since SFML 2.5's constructors are calls into the library.
        for_each_quad<sf::Vector2f>(
            scene, [&](size_t index, const bench_sprite& s, const auto& at) {
                const auto color = __builtin_bit_cast(sf::Color, (std::array{s.r, s.g, s.b, s.a}));
#pragma GCC unroll 4
                for (size_t i = 0; i < 4; ++i) {
                    sf::Vertex& vertex = vertices[4 * index + i];
                    vertex.position = at[i];
                    vertex.color = color;
                    vertex.texCoords = uv[s.image][i];
                }
            });
        window.draw(vertices.data(), vertices.size(), sf::Quads, &atlas);
    });
}

} // namespace

int main(int argc, char** /*argv*/) {
    const bench_scene& scene = *bench_open();
    sf::RenderWindow window({BENCH_WIDTH, BENCH_HEIGHT}, "sfml");
    window.setPosition({0, 0});
    if (argc > 1) {
        run_batched(window, scene);
    } else {
        run_ordinary(window, scene);
    }
}

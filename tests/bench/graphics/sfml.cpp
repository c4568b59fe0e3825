// SFML: an object drawn for each thing, or with "retained" one text or one vertex buffer for all.

#include "tiles.hpp"

#include <SFML/Graphics.hpp>

#include <string_view>
#include <utility>
#include <vector>

namespace {

using namespace bench;

void run(sf::RenderWindow& window, auto draw) {
    while (bench_next_content()) {
        for (sf::Event event{}; window.pollEvent(event);) {
        }
        window.clear();
        draw();
        window.display();
    }
}

void run_mixed(sf::RenderWindow& window, const bench_scene& scene) {
    const auto side = static_cast<float>(scene.side);
    sf::Texture texture;
    texture.loadFromFile(scene.images[0].file);
    sf::Sprite sprite(texture);
    sf::RectangleShape rectangle({side, side});
    sf::CircleShape circle(side / 2, 20);
    sf::RectangleShape line({side * std::numbers::sqrt2_v<float>, 2});
    line.setOrigin(0, 1);
    line.setRotation(45);
    const std::array<sf::Shape*, 4> shapes{nullptr, &rectangle, &circle, &line};
    run(window, [&] {
        for (size_t i = 0; const bench_sprite& s : sprites_of(scene)) {
            if (sf::Shape* shape = shapes[i++ % 4]) {
                shape->setPosition(s.x, s.y);
                shape->setFillColor({s.r, s.g, s.b, s.a});
                window.draw(*shape);
            } else {
                sprite.setPosition(s.x, s.y);
                sprite.setColor({s.r, s.g, s.b, s.a});
                window.draw(sprite);
            }
        }
    });
}

void run_fresh(sf::RenderWindow& window, const bench_scene& scene) {
    run(window, [&] {
        for (const bench_sprite& s : sprites_of(scene)) {
            sf::Texture texture;
            texture.create(static_cast<unsigned>(scene.side), static_cast<unsigned>(scene.side));
            texture.update(scene.images[s.image].rgba);
            sf::Sprite sprite(texture);
            sprite.setPosition(s.x, s.y);
            window.draw(sprite);
        }
    });
}

sf::String decoded(std::string_view text) {
    return sf::String::fromUtf8(text.begin(), text.end());
}

void run_text(sf::RenderWindow& window, const bench_content& content, bool retained) {
    sf::Font font;
    font.loadFromFile(content.font);
    std::vector texts(retained ? 4 : BENCH_LINES, sf::Text("", font, BENCH_TEXT_SIZE));
    for (size_t i = 0; const bench_line& line : lines_of(content)) {
        sf::Text& text = texts[i++ % texts.size()];
        if (text.getString().isEmpty()) {
            text.setPosition(line.x, line.y);
        }
        text.setString(text.getString() + decoded(line.text) + (retained ? "\n" : ""));
    }
    const bench_line* shown = content.lines;
    run(window, [&] {
        const bool changed = std::exchange(shown, content.lines) != content.lines;
        for (size_t i = 0; i < texts.size(); ++i) {
            if (changed) {
                texts[i].setString(decoded(content.lines[i].text));
            }
            window.draw(texts[i]);
        }
    });
}

void run_tiles(sf::RenderWindow& window, const bench_scene& scene, const bench_content& content,
               bool retained) {
    sf::Texture atlas;
    atlas.loadFromFile(scene.atlas.file);
    sf::Sprite sprite(atlas);
    sf::VertexBuffer buffer(sf::Quads, sf::VertexBuffer::Static);
    if (retained) {
        const auto side = static_cast<float>(scene.side);
        std::vector<sf::Vertex> vertices;
        for_each_tile(scene, content, true, [&](const Tile& tile) {
            for (const sf::Vector2f corner :
                 {sf::Vector2f(0, 0), {side, 0}, {side, side}, {0, side}}) {
                vertices.emplace_back(sf::Vector2f(tile.x, tile.y) + corner,
                                      sf::Vector2f(sf::Vector2i(tile.left, tile.top)) + corner);
            }
        });
        buffer.create(vertices.size());
        buffer.update(vertices.data());
    }
    run(window, [&] {
        window.setView(sf::View({content.scroll_x, content.scroll_y, BENCH_WIDTH, BENCH_HEIGHT}));
        if (retained) {
            window.draw(buffer, &atlas);
            return;
        }
        for_each_tile(scene, content, false, [&](const Tile& tile) {
            sprite.setPosition(tile.x, tile.y);
            sprite.setTextureRect({tile.left, tile.top, scene.side, scene.side});
            window.draw(sprite);
        });
    });
}

} // namespace

int main(int argc, char** /*argv*/) {
    const bench_scene& scene = *bench_open();
    const bench_content& content = *bench_open_content();
    sf::RenderWindow window({BENCH_WIDTH, BENCH_HEIGHT}, "sfml");
    window.setPosition({0, 0});
    if (content.kind == BENCH_MIXED) {
        run_mixed(window, scene);
    } else if (content.kind == BENCH_FRESH) {
        run_fresh(window, scene);
    } else if (content.kind == BENCH_TEXT) {
        run_text(window, content, argc > 1);
    } else {
        run_tiles(window, scene, content, argc > 1);
    }
}

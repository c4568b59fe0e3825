// SFML: an object drawn for each thing.

#include "map.hpp"

#include <SFML/Graphics.hpp>

#include <array>
#include <cmath>

namespace {

constexpr float sfml_degrees = 57.29578F;

class Picture {
public:
    explicit Picture(const bench_world& world) : world_(&world) {
        tiles_.loadFromFile(world.tiles.file);
        spark_.loadFromFile(world.spark.file);
        for (size_t i = 0; sf::Texture & sheet : sheets_) {
            sheet.loadFromFile(world.sheets[i++].file);
        }
        font_.loadFromFile(world.font);
        line_.setOrigin(0, 1);
        line_.setFillColor(sf::Color::Yellow);
        disc_.setFillColor({255, 0, 0, 128});
    }

    void draw_sprites(sf::RenderWindow& window) const {
        sf::Sprite tile(tiles_);
        bench::for_each_shown_tile(*world_, [&](float x, float y, int left) {
            tile.setPosition(x, y);
            tile.setTextureRect({left, 0, BENCH_TILE, BENCH_TILE});
            window.draw(tile);
        });
        sf::Sprite sprite;
        for (const bench_actor& actor : world_->actors) {
            const int side = world_->sheets[actor.sheet].height;
            sprite.setTexture(sheets_[static_cast<size_t>(actor.sheet)]);
            sprite.setTextureRect({actor.cell * side, 0, side, side});
            sprite.setOrigin(static_cast<float>(side) / 2, static_cast<float>(side) / 2);
            sprite.setPosition(actor.x, actor.y);
            sprite.setScale(actor.scale, actor.scale);
            sprite.setRotation(actor.angle * sfml_degrees);
            window.draw(sprite);
        }
        sf::Sprite spark(spark_);
        for (const auto& [x, y, r, g, b, a] : world_->sparks) {
            spark.setPosition(x, y);
            spark.setColor({r, g, b, a});
            window.draw(spark, sf::BlendAdd);
        }
    }

    void draw_marks(sf::RenderWindow& window) {
        for (const auto& [x, y, filled] : world_->bars) {
            bar_.setPosition(x, y);
            bar_.setSize({BENCH_BAR_WIDTH, BENCH_BAR_HEIGHT});
            bar_.setFillColor(sf::Color::Black);
            window.draw(bar_);
            bar_.setSize({filled, BENCH_BAR_HEIGHT});
            bar_.setFillColor(sf::Color::Green);
            window.draw(bar_);
        }
        for (const auto& [x, y, to_x, to_y, radius] : world_->beams) {
            line_.setPosition(x, y);
            line_.setSize({std::hypot(to_x - x, to_y - y), 2});
            line_.setRotation(std::atan2(to_y - y, to_x - x) * sfml_degrees);
            window.draw(line_);
            disc_.setRadius(radius);
            disc_.setPosition(to_x - radius, to_y - radius);
            window.draw(disc_);
        }
        for (const auto& [x, y, text] : world_->labels) {
            label_.setString(text);
            label_.setPosition(x, y);
            window.draw(label_);
        }
    }

private:
    const bench_world* world_;
    sf::Texture tiles_;
    sf::Texture spark_;
    std::array<sf::Texture, BENCH_SHEETS> sheets_;
    sf::Font font_;
    sf::RectangleShape bar_;
    sf::RectangleShape line_;
    sf::CircleShape disc_{1, 20};
    sf::Text label_{"", font_, BENCH_LABEL_SIZE};
};

} // namespace

int main() {
    sf::RenderWindow window({BENCH_WIDTH, BENCH_HEIGHT}, "sfml");
    window.setPosition({0, 0});
    Picture picture(*bench_open_world());
    while (bench_next_world()) {
        for (sf::Event event{}; window.pollEvent(event);) {
        }
        window.clear();
        picture.draw_sprites(window);
        picture.draw_marks(window);
        window.display();
    }
}

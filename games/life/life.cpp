// The Game of Life, as a plain game with no scenes.

#include "board.hpp"

#include <tenon/game.hpp>
#include <tenon/kit/random.hpp>
#include <tenon/kit/timer.hpp>
#include <tenon/kit/vectors.hpp>

#include <algorithm>

namespace life {

using namespace tenon;

class Life : public Game {
public:
    void init(Tick& tick) override {
        const int side = tick.host.setting("side", 1024);
        if (side < 64 || side > 4096 || side % 64 != 0) {
            throw Error("game.settings.side must be a multiple of 64, up to 4096.",
                        TENON_BAD_SETTING);
        }
        random_ = Random(tick.host.seed());
        board_ = Board(side);
        camera_ = {.target = Vec2{1, 1} * static_cast<float>(side) / 2,
                   .anchor = tick.size / 2,
                   .zoom = 4};
        sow(tick.host.setting("density", 0.3F));
        resume(tick);
    }

    /// The picture follows from the board, so it is no field.
    void resume(Tick& tick) override {
        image_ = tick.images.make("board", board_.side(), board_.side());
        paint(tick);
    }

    void update(Tick& tick) override {
        const Input& input = tick.input;
        look_around(tick);
        bool changed = draw_with_mouse(input);
        if (input.pressed("clear") || input.pressed("seed")) {
            sow(input.pressed("seed") ? tick.host.setting("density", 0.3F) : 0);
            changed = true;
        }
        paused_ = (paused_ != input.pressed("pause")) || input.pressed("step");
        for (int due = paused_ ? static_cast<int>(input.pressed("step")) : pace_.advance(tick.dt);
             due > 0; --due) {
            board_.step();
            ++generation_;
            changed = true;
        }
        if (changed) {
            paint(tick);
        }
    }

    void draw(Canvas& canvas) const override {
        {
            const auto scope = canvas.scope();
            canvas.camera(camera_);
            canvas.image(image_, {});
        }
        const float top = canvas.size().y - 32;
        canvas.rect({0, top, canvas.size().x, 32}, {10, 12, 22, 235});
        canvas.text(status_, {12, top + 7});
        canvas.text("Space pauses, N steps, C clears, R seeds. Left draws, right erases, middle "
                    "pans, wheel zooms.",
                    {canvas.size().x - 12, top + 7}, {.color = {146, 158, 188}, .origin = {1, 0}});
    }

    void fields(Fields& keep) override {
        keep("board", board_);
        keep("camera", camera_);
        keep("random", random_);
        keep("pace", pace_);
        keep("paused", paused_);
        keep("generation", generation_);
    }

private:
    void sow(float density) {
        generation_ = 0;
        for (int cell = 0; cell < board_.side() * board_.side(); ++cell) {
            board_.set(cell % board_.side(), cell / board_.side(), random_.between(0, 1) < density);
        }
    }

    void look_around(const Tick& tick) {
        const Input& input = tick.input;
        camera_.anchor = tick.size / 2;
        const Vec2 under_pointer = camera_.to_world(input.pointer());
        camera_.zoom = std::clamp(camera_.zoom * std::pow(1.25F, input.wheel().y), 0.25F, 64.0F);
        camera_.target += under_pointer - camera_.to_world(input.pointer());

        const Vec2 keys{input.axis("left", "right"), input.axis("up", "down")};
        const Vec2 drag = input.held(MouseButton::Middle) ? input.pointer_delta() : Vec2{};
        camera_.target += (keys * 700 * tick.dt - drag) / camera_.zoom;
        const auto side = static_cast<float>(board_.side());
        camera_.target = {std::clamp(camera_.target.x, 0.0F, side),
                          std::clamp(camera_.target.y, 0.0F, side)};
    }

    /// Along the whole of the pointer's way, so that a quick stroke has no gaps.
    bool draw_with_mouse(const Input& input) {
        const auto is_down = [&](MouseButton button) {
            return input.held(button) || input.pressed(button);
        };
        if (!is_down(MouseButton::Left) && !is_down(MouseButton::Right)) {
            return false;
        }
        const bool begins = input.pressed(MouseButton::Left) || input.pressed(MouseButton::Right);
        const Vec2 end = camera_.to_world(input.pointer());
        const Vec2 way = begins ? Vec2{} : input.pointer_delta() / camera_.zoom;
        const int steps = static_cast<int>(std::min(length(way), 10000.0F)) + 1;
        const auto side = static_cast<float>(board_.side());
        for (int step = 0; step < steps; ++step) {
            const Vec2 at = end - way * (static_cast<float>(step) / static_cast<float>(steps));
            if (Rect{0, 0, side, side}.contains(at)) {
                board_.set(static_cast<int>(at.x), static_cast<int>(at.y),
                           is_down(MouseButton::Left));
            }
        }
        return true;
    }

    void paint(const Tick& tick) {
        constexpr std::array colors{Color{16, 19, 30}, Color{120, 235, 190}};
        const int side = board_.side();
        pixels_.resize(static_cast<size_t>(side) * static_cast<size_t>(side));
        auto pixel = pixels_.begin();
        for (int y = 0; y < side; ++y) {
            for (int x = 0; x < side; ++x) {
                *pixel++ = colors[board_.alive(x, y) ? 1 : 0];
            }
        }
        tick.images.update(image_, pixels_);
        status_ = "Generation " + std::to_string(generation_) + ", " +
                  std::to_string(board_.population()) + " alive";
    }

    Board board_;
    Camera camera_;
    Random random_;
    Timer pace_ = Timer::every(1.0F / 20);
    bool paused_ = false;
    int64_t generation_ = 0;

    Image image_{};
    std::vector<Color> pixels_;
    std::string status_;
};

} // namespace life

TENON_GAME(life::Life)

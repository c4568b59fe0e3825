// A stack of scenes. Levels, overlays, menus and the pause screen are all scenes.
#pragma once

#include <tenon/game.hpp>

#include <bitset>
#include <memory>
#include <vector>

namespace tenon {

class Scenes;

/// What a scene keeps from those beneath it.
struct Blocks {
    bool input = false;  ///< They get no presses, and poll idle input.
    bool update = false; ///< They stand still.
    bool draw = false;   ///< They are hidden.
};

class Scene {
public:
    virtual ~Scene() = default;

    /// Comes when the scene joins the stack, between ticks.
    virtual void init(Tick& /*tick*/) {}

    /// A scene is given the release of each press that it has seen, and of no other.
    virtual void on_event(Event& /*event*/) {}

    virtual void update(Tick& /*tick*/) {}
    virtual void draw(Canvas& /*canvas*/) const {}
    [[nodiscard]] virtual Blocks blocks() const { return {}; }

protected:
    /// The stack that it is on, from `init` onwards.
    [[nodiscard]] Scenes& scenes() const { return *scenes_; }

private:
    friend Scenes;
    Scenes* scenes_ = nullptr;
};

/// Changes to the stack wait for the end of the tick, and then apply in the order asked for.
class Scenes {
public:
    Scenes() = default;
    ~Scenes();

    Scenes(const Scenes&) = delete;
    Scenes& operator=(const Scenes&) = delete;

    template <class T, class... Args> void push(Args&&... args) {
        changes_.push_back(std::make_unique<T>(std::forward<Args>(args)...));
    }

    /// Removes the top scene. When none is left, the game quits.
    void pop() { changes_.push_back(nullptr); }

    /// Replaces the top scene.
    template <class T, class... Args> void switch_to(Args&&... args) {
        pop();
        push<T>(std::forward<Args>(args)...);
    }

    [[nodiscard]] size_t size() const { return stack_.size(); }

    // A game calls these from its own callbacks, as SceneGame does.

    /// Passes the event down from the top, until a scene handles it.
    void on_event(Event& event);

    /// Updates from the bottom up, then applies the changes.
    void update(Tick& tick);

    /// Draws from the bottom up.
    void draw(Canvas& canvas) const;

    /// Applies the changes now: for the first scene, in the game's `init`.
    void apply(Tick& tick);

private:
    /// One for each key, mouse button, pad button and pad axis.
    static constexpr size_t control_count =
        TENON_KEY_LIMIT + TENON_MOUSE_LIMIT + TENON_MAX_PADS * (TENON_PAD_LIMIT + TENON_AXIS_LIMIT);

    struct Layer {
        std::unique_ptr<Scene> scene;
        std::bitset<control_count> held{}; ///< Pressed or pushed, as far as this scene knows.
        bool moving = false;               ///< It took part in the latest update.
    };

    /// The lowest layer that no layer above blocks in this way.
    [[nodiscard]] size_t lowest(bool Blocks::*way) const;

    std::vector<Layer> stack_;
    std::vector<std::unique_ptr<Scene>> changes_; ///< Null is a pop.
};

/// A whole game that starts on one scene: `TENON_GAME(tenon::SceneGame<Title>)`.
template <class First> struct SceneGame : Game {
    void init(Tick& tick) override {
        scenes.push<First>();
        scenes.apply(tick);
    }

    void on_event(Event& event) override { scenes.on_event(event); }
    void update(Tick& tick) override { scenes.update(tick); }
    void draw(Canvas& canvas) const override { scenes.draw(canvas); }

    Scenes scenes;
};

} // namespace tenon

// A stack of scenes. Levels, overlays, menus and the pause screen are all scenes.
#pragma once

#include <tenon/game.hpp>
#include <tenon/kit/fade.hpp>
#include <tenon/kit/objects.hpp>

#include <bitset>

namespace tenon {

class Scenes;

/// What a scene keeps from those beneath it.
struct Blocks {
    bool input = false;  ///< They get no presses, and poll idle input.
    bool update = false; ///< They stand still.
    bool draw = false;   ///< They are hidden.
    bool cursor = false; ///< It is visible and free, whatever they have asked for.
};

/// It updates and draws before its objects do. Its `init` comes as it joins the stack.
class Scene : public Actor {
public:
    /// Comes before `init`, and again after each reload: the place to make what is not in `fields`.
    virtual void load(Tick& /*tick*/) {}

    /// A scene is given the release of each press that it has seen, and of no other.
    virtual void on_event(Event& /*event*/) {}

    [[nodiscard]] virtual Blocks blocks() const { return {}; }

    /// A fade stays dark until every scene is ready. They update meanwhile, and can load in steps.
    [[nodiscard]] virtual bool ready() const { return true; }

    /// Draws over the dark while a fade waits for any scene: the place to show progress.
    virtual void draw_waiting(Canvas& /*canvas*/) const {}

    [[nodiscard]] Objects& objects() { return objects_; }
    [[nodiscard]] const Objects& objects() const { return objects_; }

    /// The stack that it is on. Throws in a constructor, which is too early.
    [[nodiscard]] Scenes& scenes() const;
    [[nodiscard]] Random& random() const;

protected:
    // The stack calls these, and they call the callbacks of the scene and of its objects. A kind of
    // scene with further parts, such as a menu, extends them.

    /// Comes before it is first drawn, after a reload too.
    virtual void dispatch_layout(Tick& /*tick*/) {}
    virtual void dispatch_event(Event& event) { on_event(event); }
    virtual void dispatch_update(Tick& tick);
    virtual void dispatch_draw(Canvas& canvas) const;
    virtual void dispatch_fields(Fields& keep);

private:
    friend Scenes;
    Scenes* scenes_ = nullptr;
    const ActorType* type_ = nullptr;
    Objects objects_{*this};
};

/// Changes to the stack wait for the end of the tick, and then apply in the order asked for.
class Scenes {
public:
    /// Every scene and object type of the game: `Scenes::of<Title, Play, Rock>()`.
    template <class... Types> static Scenes of() { return Scenes({&actor_type<Types>()...}); }

    ~Scenes();
    Scenes(const Scenes&) = delete;
    Scenes& operator=(const Scenes&) = delete;

    template <class T, class... Args> T& push(Args&&... args) {
        return static_cast<T&>(
            add(actor_type<T>(), std::make_unique<T>(std::forward<Args>(args)...)));
    }

    /// Removes the top scene. When none is left, the game quits.
    void pop() { changes_.emplace_back(); }

    /// Removes every scene, with those that have been pushed in this tick.
    void clear();

    /// Replaces the top scene.
    template <class T, class... Args> T& switch_to(Args&&... args) {
        pop();
        return push<T>(std::forward<Args>(args)...);
    }

    /// Fades out and in again. Changes to the stack wait for the dark, and no scene gets input
    /// until then.
    void fade(const FadeStyle& style = {}) { fade_.start(style); }

    template <class T, class... Args> T& fade_to(Args&&... args) {
        fade();
        return switch_to<T>(std::forward<Args>(args)...);
    }

    /// Whether a change to the stack waits for the end of the tick, or for the dark.
    [[nodiscard]] bool changing() const { return !changes_.empty(); }

    [[nodiscard]] bool fading() const { return fade_.running(); }

    /// Whether a fade is dark, and held there by a scene that is not ready.
    [[nodiscard]] bool waiting() const { return fade_.dark() && !all_ready(); }

    [[nodiscard]] size_t size() const { return stack_.size(); }

    /// The topmost scene that is a T, or null.
    template <class T> [[nodiscard]] T* find() const {
        for (size_t above = stack_.size(); above > 0; --above) {
            if (T* found = dynamic_cast<T*>(stack_[above - 1].scene.get())) {
                return found;
            }
        }
        return nullptr;
    }

    /// Seeded from the host's seed, and part of the state.
    [[nodiscard]] Random& random() { return random_; }

    // A game calls these from its own callbacks, as SceneGame does.

    /// Seeds the generator, and applies the changes: for the first scene.
    void init(Tick& tick);
    void resume(Tick& tick);

    /// Passes the event down from the top, until a scene handles it.
    void on_event(Event& event);

    /// Updates from the bottom up, then applies the changes.
    void update(Tick& tick);

    /// Draws from the bottom up.
    void draw(Canvas& canvas) const;
    void fields(Fields& keep);

    /// Applies the changes now. No scene may be in one of its callbacks.
    void apply(Tick& tick);

private:
    friend Objects;

    /// One for each key, mouse button, pad button and pad axis.
    static constexpr size_t control_count =
        TENON_KEY_LIMIT + TENON_MOUSE_LIMIT + TENON_MAX_PADS * (TENON_PAD_LIMIT + TENON_AXIS_LIMIT);

    struct Layer {
        std::unique_ptr<Scene> scene;      ///< Among the changes, null is a pop.
        std::bitset<control_count> held{}; ///< Pressed or pushed, as far as this scene knows.
        bool moving = false;               ///< It took part in the latest update.
    };

    explicit Scenes(std::vector<const ActorType*> types);
    Scene& add(const ActorType& type, std::unique_ptr<Scene> scene);
    Layer layer_of(const ActorType& type, std::unique_ptr<Scene> scene);
    void keep_layers(Fields& keep, const char* name, std::vector<Layer>& layers);
    void remove_top();
    [[nodiscard]] bool all_ready() const;
    void settle_cursor(Tick& tick);
    static void let_go(Scene& scene, const Event& event);

    /// The lowest layer that no layer above blocks in this way.
    [[nodiscard]] size_t lowest(bool Blocks::*way) const;

    ActorTypes types_;
    Random random_;
    Fade fade_;
    uint64_t spawned_ = 0;
    std::optional<bool> cursor_released_;
    std::vector<Layer> stack_;
    std::vector<Layer> changes_;
};

/// A whole game, from its first scene and all of its other scene and object types:
/// `TENON_GAME(tenon::SceneGame<Title, Play, Rock>)`.
template <class First, class... Others> struct SceneGame : Game {
    void init(Tick& tick) override {
        scenes.push<First>();
        scenes.init(tick);
    }

    void resume(Tick& tick) override {
        scenes.resume(tick);
        if (scenes.size() == 0) {
            init(tick);
        }
    }

    void on_event(Event& event) override { scenes.on_event(event); }
    void update(Tick& tick) override { scenes.update(tick); }
    void draw(Canvas& canvas) const override { scenes.draw(canvas); }
    void fields(Fields& keep) override { keep("scenes", scenes); }

    Scenes scenes = Scenes::of<First, Others...>();
};

} // namespace tenon

#include <tenon/kit/scenes.hpp>

#include <algorithm>

namespace tenon {
namespace {

/// Stands for a pop in a stored list of changes.
const ActorType popping{"(pop)", [] { return std::unique_ptr<Actor>(); }};

std::vector<const ActorType*> and_popping(std::vector<const ActorType*> types) {
    types.push_back(&popping);
    return types;
}

} // namespace

Scenes& Scene::scenes() const {
    return scenes_ != nullptr
               ? *scenes_
               : throw Error("a scene is on no stack while it is constructed. Spawn, "
                             "push and draw random numbers in its `init`.");
}

Random& Scene::random() const {
    return scenes().random();
}

void Scene::dispatch_update(Tick& tick) {
    update(tick);
    objects_.update(tick);
}

void Scene::dispatch_draw(Canvas& canvas) const {
    draw(canvas);
    objects_.draw(canvas);
}

void Scene::dispatch_fields(Fields& keep) {
    keep("own", *this);
    objects_.keep_all(keep);
}

Scenes::Scenes(std::vector<const ActorType*> types) : types_(and_popping(std::move(types))) {}

Scenes::~Scenes() {
    while (!stack_.empty()) {
        remove_top();
    }
}

void Scenes::remove_top() {
    const std::unique_ptr<Scene> top = std::move(stack_.back().scene);
    stack_.pop_back();
}

void Scenes::clear() {
    // A pop too many does no harm.
    const auto pushes =
        std::ranges::count_if(changes_, [](auto& it) { return it.scene != nullptr; });
    changes_.resize(changes_.size() + static_cast<size_t>(pushes) + stack_.size());
}

Scene& Scenes::add(const ActorType& type, std::unique_ptr<Scene> scene) {
    types_.expect(type);
    return *changes_.emplace_back(layer_of(type, std::move(scene))).scene;
}

Scenes::Layer Scenes::layer_of(const ActorType& type, std::unique_ptr<Scene> scene) {
    scene->scenes_ = this;
    scene->type_ = &type;
    return {std::move(scene)};
}

void Scenes::init(Tick& tick) {
    random_ = Random(tick.host.seed());
    apply(tick);
    settle_cursor(tick);
}

void Scenes::resume(Tick& tick) {
    types_.report_losses(tick.host);
    for (const Layer& layer : stack_) {
        layer.scene->load(tick);
        layer.scene->dispatch_layout(tick);
    }
    settle_cursor(tick);
}

void Scenes::settle_cursor(Tick& tick) {
    const bool released =
        std::ranges::any_of(stack_, [](auto& layer) { return layer.scene->blocks().cursor; });
    if (std::exchange(cursor_released_, released) != released) {
        tick.host.display().release_cursor(released);
    }
}

void Scenes::update(Tick& tick) {
    const size_t first_moving = lowest(&Blocks::update);
    const size_t first_listening = fade_.hides() ? stack_.size() : lowest(&Blocks::input);
    Tick covered = tick;
    covered.input = tick.input.muted();
    for (size_t i = 0; i < stack_.size(); ++i) {
        stack_[i].moving = i >= first_moving;
        if (stack_[i].moving) {
            stack_[i].scene->dispatch_update(i >= first_listening ? tick : covered);
        }
    }
    for (const Layer& layer : stack_) {
        layer.scene->objects_.settle(tick);
    }
    fade_.update(tick, all_ready());
    if (!fade_.darkening()) {
        apply(tick);
    }
    settle_cursor(tick);
}

void Scenes::draw(Canvas& canvas) const {
    Canvas still = canvas.still();
    for (size_t i = lowest(&Blocks::draw); i < stack_.size(); ++i) {
        const auto scope = canvas.scope();
        stack_[i].scene->dispatch_draw(stack_[i].moving ? canvas : still);
    }
    fade_.draw(canvas);
    for (size_t i = 0, count = waiting() ? stack_.size() : 0; i < count; ++i) {
        const auto scope = canvas.scope();
        canvas.overlay();
        stack_[i].scene->draw_waiting(canvas);
    }
}

bool Scenes::all_ready() const {
    return std::ranges::all_of(stack_, [](auto& layer) { return layer.scene->ready(); });
}

void Scenes::apply(Tick& tick) {
    if (changes_.empty()) {
        return;
    }
    // By index, since a scene's `init` may ask for more.
    for (size_t i = 0; i < changes_.size(); ++i) { // NOLINT(modernize-loop-convert)
        if (changes_[i].scene) {
            Scene& scene = *stack_.emplace_back(std::move(changes_[i])).scene;
            scene.load(tick);
            scene.init(tick);
            scene.objects_.settle(tick);
            scene.dispatch_layout(tick);
        } else if (!stack_.empty()) {
            remove_top();
        }
    }
    changes_.clear();
    if (stack_.empty()) {
        tick.host.quit();
    }
}

void Scenes::fields(Fields& keep) {
    keep("random", random_);
    keep("fade", fade_);
    keep("spawned", spawned_);
    keep_layers(keep, "stack", stack_);
    keep_layers(keep, "changes", changes_);
}

void Scenes::keep_layers(Fields& keep, const char* name, std::vector<Layer>& layers) {
    const auto keep_one = [&](Layer& layer) {
        keep.nest(layer.scene ? layer.scene->type_->name : popping.name, TENON_FIELD_GROUP, [&] {
            if (layer.scene) {
                keep("held", layer.held);
                keep("moving", layer.moving);
                layer.scene->dispatch_fields(keep);
            }
        });
    };
    keep.nest(name, TENON_FIELD_LIST, [&] {
        if (keep.restoring()) {
            layers.clear();
        }
        for (std::vector<const ActorType*> seen; Layer & layer : layers) {
            if (layer.scene) {
                ActorTypes::show_defaults(keep, *layer.scene->type_, seen);
            }
            keep_one(layer);
        }
        while (const ActorType* type = types_.next_stored(keep)) {
            keep_one(layers.emplace_back(
                type == &popping ? Layer{} : layer_of(*type, make_as<Scene>(*type))));
        }
    });
}

size_t Scenes::lowest(bool Blocks::*way) const {
    size_t index = stack_.size();
    while (index > 0 && !(stack_[--index].scene->blocks().*way)) {
    }
    return index;
}

} // namespace tenon

#include <tenon/kit/scenes.hpp>

#include <algorithm>

namespace tenon {

Random& Object::random() const {
    return objects_->scene().scenes().random();
}

// An object's destructor may still look for others.
Objects::~Objects() {
    while (!all_.empty()) {
        const std::unique_ptr<Object> last = std::move(all_.back());
        all_.pop_back();
    }
}

Object& Objects::add(const ActorType& type, std::unique_ptr<Object> object) {
    Scenes& scenes = scene_->scenes();
    scenes.types_.expect(type);
    object->id_ = ++scenes.spawned_;
    object->alive_ = true; // It may be a copy of another.
    object->started_ = false;
    return adopt(type, std::move(object));
}

Object& Objects::adopt(const ActorType& type, std::unique_ptr<Object> object) {
    object->objects_ = this;
    object->type_ = &type;
    return *all_.emplace_back(std::move(object));
}

Object* Objects::find(uint64_t id) const {
    const auto found =
        std::ranges::lower_bound(all_, id, {}, [](auto& object) { return object->id_; });
    return found != all_.end() && (*found)->id_ == id ? found->get() : nullptr;
}

void Objects::update(Tick& tick) const {
    for (Object& object : each()) {
        if (object.started_) {
            object.update(tick);
        }
    }
}

void Objects::settle(Tick& tick) {
    size_t first_new = all_.size();
    while (first_new > 0 && !all_[first_new - 1]->started_) {
        --first_new;
    }
    for (size_t i = first_new; i < all_.size(); ++i) {
        all_[i]->started_ = true;
        if (all_[i]->alive_) {
            all_[i]->init(tick);
        }
    }
    // The dead are deleted only once the list is whole again.
    size_t living = 0;
    for (std::unique_ptr<Object>& object : all_) {
        if (object->alive_) {
            all_[living++].swap(object);
        }
    }
    const auto first_dead = all_.begin() + static_cast<std::ptrdiff_t>(living);
    dead_.assign(std::make_move_iterator(first_dead), std::make_move_iterator(all_.end()));
    all_.resize(living);
    dead_.clear();
}

void Objects::draw(Canvas& canvas) const {
    for (const Object& object : each()) {
        if (object.started_) {
            object.draw(canvas);
        }
    }
}

void Objects::keep_all(Fields& keep) {
    const auto keep_one = [&](Object& object) {
        keep.nest(object.type_->name, TENON_FIELD_GROUP, [&] {
            keep("id", object.id_);
            keep("started", object.started_);
            keep("own", object);
        });
    };
    keep.nest("objects", TENON_FIELD_LIST, [&] {
        std::vector<const ActorType*> seen;
        for (Object& object : each()) {
            ActorTypes::show_defaults(keep, *object.type_, seen);
            keep_one(object);
        }
        while (const ActorType* type = scene_->scenes().types_.next_stored(keep)) {
            keep_one(adopt(*type, make_as<Object>(*type)));
        }
    });
}

} // namespace tenon

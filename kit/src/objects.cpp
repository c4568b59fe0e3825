#include <tenon/kit/scenes.hpp>

#include <algorithm>
#include <utility>

namespace tenon {
namespace {

/// Visits those that are there at the start. As objects come and go they scatter over the heap, so
/// each is fetched ahead of its turn.
void visit_each(auto& entries, auto visit) {
    constexpr size_t ahead = 16;
    for (size_t i = 0, count = entries.size(); i < count; ++i) {
        const Object* const later = entries[std::min(i + ahead, count - 1)].object.get();
        __builtin_prefetch(later);
        __builtin_prefetch(later + 1); // Where its own members start.
        visit(entries[i]);
    }
}

} // namespace

void Object::destroy() {
    alive_ = false;
    if (objects_ != nullptr) {
        objects_->any_died_ = true;
    }
}

Objects& Object::objects() const {
    return objects_ != nullptr
               ? *objects_
               : throw Error("an object is in no scene while it is constructed. Spawn and draw "
                             "random numbers in its `init`.");
}

Random& Object::random() const {
    return objects().scene().random();
}

// An object's destructor may still look for others.
Objects::~Objects() {
    while (!all_.empty()) {
        const std::unique_ptr<Object> last = std::move(all_.back().object);
        all_.pop_back();
        unindex(*last);
    }
}

Object& Objects::add(const ActorType& type, std::unique_ptr<Object> object) {
    Scenes& scenes = scene_->scenes();
    scenes.types_.expect(type);
    object->id_ = ++scenes.spawned_;
    return adopt(type, std::move(object));
}

Object& Objects::adopt(const ActorType& type, std::unique_ptr<Object> object) {
    object->objects_ = this;
    object->type_ = &type;
    any_died_ |= !object->alive_;
    Object& adopted = *all_.emplace_back(Entry{&type, std::move(object)}).object;
    index(adopted);
    return adopted;
}

void Objects::index(Object& object) {
    const auto link = [&](Object& one) {
        one.next_in_bucket_ = std::exchange(buckets_[one.id_ % buckets_.size()], &one);
    };
    if (all_.size() <= buckets_.size()) {
        return link(object);
    }
    buckets_.assign(2 * all_.size() + 1, nullptr);
    for (const Entry& entry : all_) {
        link(*entry.object);
    }
}

void Objects::unindex(const Object& object) {
    Object** link = &buckets_[object.id_ % buckets_.size()];
    while (*link != &object) {
        link = &(*link)->next_in_bucket_;
    }
    *link = object.next_in_bucket_;
}

Object* Objects::find(uint64_t id) const {
    Object* object = buckets_[id % buckets_.size()];
    while (object != nullptr && object->id_ != id) {
        object = object->next_in_bucket_;
    }
    return object;
}

void Objects::update(Tick& tick) const {
    visit_each(all_, [&](const Entry& entry) {
        if (Object& object = *entry.object; object.alive_ && object.started_) {
            object.update(tick);
        }
    });
}

void Objects::settle(Tick& tick) {
    size_t first_new = all_.size();
    while (first_new > 0 && !all_[first_new - 1].object->started_) {
        --first_new;
    }
    for (size_t i = first_new; i < all_.size(); ++i) {
        Object& object = *all_[i].object;
        object.started_ = true;
        if (object.alive_) {
            object.init(tick);
        }
    }
    if (std::exchange(any_died_, false)) {
        delete_dead();
    }
}

void Objects::delete_dead() {
    size_t living = 0;
    visit_each(all_, [&](Entry& entry) {
        if (entry.object->alive_) {
            std::swap(all_[living++], entry);
        } else {
            unindex(*entry.object);
            dead_.push_back(std::move(entry.object));
        }
    });
    all_.resize(living);
    dead_.clear(); // Only now that the list is whole again, since a destructor may look at it.
}

void Objects::draw(Canvas& canvas) const {
    visit_each(all_, [&](const Entry& entry) {
        if (const Object& object = *entry.object; object.alive_ && object.started_) {
            object.draw(canvas);
        }
    });
}

void Objects::keep_all(Fields& keep) {
    const auto keep_own = [&](Object& object) {
        keep("started", object.started_);
        keep("own", object);
    };
    keep.nest("objects", TENON_FIELD_LIST, [&] {
        std::vector<const ActorType*> seen;
        for (Object& object : each()) {
            ActorTypes::show_defaults(keep, *object.type_, seen);
            keep.nest(object.type_->name, TENON_FIELD_GROUP, [&] {
                keep("id", object.id_);
                keep_own(object);
            });
        }
        while (const ActorType* type = scene_->scenes().types_.next_stored(keep)) {
            std::unique_ptr<Object> object = make_as<Object>(*type);
            keep.nest(type->name, TENON_FIELD_GROUP, [&] {
                keep("id", object->id_);
                keep_own(adopt(*type, std::move(object)));
            });
        }
    });
}

} // namespace tenon

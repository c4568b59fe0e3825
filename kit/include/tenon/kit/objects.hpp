// The things in a scene: rocks, bullets, doors.
#pragma once

#include <tenon/kit/actor_types.hpp>
#include <tenon/kit/random.hpp>

namespace tenon {

class Object;
class Objects;
class Scene;

/// Refers to an object, and knows when it has gone. Keep this, and never a pointer, between ticks.
template <class T = Object> struct Handle {
    uint64_t id = 0; ///< Never used twice in a game.

    template <class Base>
        requires std::is_base_of_v<Base, T>
    operator Handle<Base>() const {
        return {id};
    }

    void fields(Fields& keep) { keep("id", id); }
    friend bool operator==(Handle, Handle) = default;
};

/// Its `init` comes at the end of the tick that spawned it, and its first update in the next.
class Object : public Actor {
public:
    Object() = default;

    // A copy takes an object's own state, and not its place in a scene.
    Object(const Object& other) : Actor(other) {}
    Object& operator=(const Object& /*other*/) { return *this; } // NOLINT(*-self-assignment)

    /// It counts as gone at once, and is deleted at the end of the tick.
    void destroy();

    [[nodiscard]] bool alive() const { return alive_; }
    [[nodiscard]] Handle<> handle() const { return {id_}; }

protected:
    // These throw in a constructor, which is too early.
    [[nodiscard]] Objects& objects() const;
    [[nodiscard]] Random& random() const;

    /// Throws unless its scene is an S.
    template <class S = Scene> [[nodiscard]] S& scene() const;

private:
    friend Objects;
    Objects* objects_ = nullptr;
    const ActorType* type_ = nullptr;
    Object* next_in_bucket_ = nullptr;
    uint64_t id_ = 0;
    bool alive_ = true;
    bool started_ = false;
};

/// A scene's objects, in the order spawned. Any of this may be called at any time, in a loop too.
class Objects {
public:
    explicit Objects(Scene& scene) : scene_(&scene) {}
    ~Objects();
    Objects(const Objects&) = delete;
    Objects& operator=(const Objects&) = delete;

    template <class T, class... Args> T& spawn(Args&&... args) {
        return static_cast<T&>(
            add(actor_type<T>(), std::make_unique<T>(std::forward<Args>(args)...)));
    }

    /// Null if it has gone, or belongs to another scene.
    template <class T> [[nodiscard]] T* get(Handle<T> handle) const {
        return as<T>(find(handle.id));
    }

    template <class T> class Range;

    /// The living objects that are a T: `for (Rock& rock : objects().each<Rock>())`. It leaves out
    /// those spawned after the call.
    template <class T = Object> [[nodiscard]] Range<T> each() const { return {this, all_.size()}; }

    template <class T = Object> [[nodiscard]] size_t count() const {
        size_t found = 0;
        for ([[maybe_unused]] const T& object : each<T>()) {
            ++found;
        }
        return found;
    }

    [[nodiscard]] Scene& scene() const { return *scene_; }

private:
    friend Object;
    friend Scene;
    friend class Scenes;

    /// With its type at hand, a loop passes over other kinds without fetching them.
    struct Entry {
        const ActorType* type;
        std::unique_ptr<Object> object;
    };

    template <class T> static T* as(Object* object) {
        if (object == nullptr || !object->alive_) {
            return nullptr;
        }
        if constexpr (std::is_final_v<T>) {
            return object->type_ == &actor_type<T>() ? static_cast<T*>(object) : nullptr;
        } else {
            return dynamic_cast<T*>(object);
        }
    }

    Object& add(const ActorType& type, std::unique_ptr<Object> object);
    Object& adopt(const ActorType& type, std::unique_ptr<Object> object);
    void index(Object& object);
    void unindex(const Object& object);
    [[nodiscard]] Object* find(uint64_t id) const;
    void update(Tick& tick) const;

    /// Starts the new, and deletes the dead.
    void settle(Tick& tick);
    void delete_dead();
    void draw(Canvas& canvas) const;
    void keep_all(Fields& keep);

    Scene* scene_;
    std::vector<Entry> all_;
    std::vector<Object*> buckets_{nullptr}; ///< By the remainder of their ids.
    std::vector<std::unique_ptr<Object>> dead_;
    bool any_died_ = false;
};

template <class T> class Objects::Range {
public:
    Range(const Objects* objects, size_t end) : objects_(objects), end_(end) { skip(); }

    [[nodiscard]] Range begin() const { return *this; }
    [[nodiscard]] std::default_sentinel_t end() const { return {}; }
    bool operator==(std::default_sentinel_t /*end*/) const { return at_ == end_; }

    T& operator*() const {
        if constexpr (std::is_base_of_v<Object, T>) {
            return static_cast<T&>(*objects_->all_[at_].object);
        } else {
            return dynamic_cast<T&>(*objects_->all_[at_].object);
        }
    }

    void operator++() {
        ++at_;
        skip();
    }

private:
    void skip() {
        while (at_ < end_ && !is_wanted(objects_->all_[at_])) {
            ++at_;
        }
    }

    /// Like objects come in runs, and comparing types costs less than casting.
    bool is_wanted(const Entry& entry) {
        if (entry.type == unwanted_ || !entry.object->alive_) {
            return false;
        }
        if (entry.type != wanted_) {
            (as<T>(entry.object.get()) != nullptr ? wanted_ : unwanted_) = entry.type;
        }
        return entry.type == wanted_;
    }

    const Objects* objects_;
    size_t end_;
    size_t at_ = 0;
    const ActorType* wanted_ = nullptr;
    const ActorType* unwanted_ = nullptr;
};

template <class S> S& Object::scene() const {
    S* const own = dynamic_cast<S*>(&objects().scene());
    return own != nullptr
               ? *own
               : throw Error(std::string(type_->name) + " is not in a scene of the type " +
                             stable_name<S>() + ". Spawn it in one.");
}

/// A handle of the object's own type.
template <class T> Handle<T> handle_of(const T& object) {
    return {object.handle().id};
}

} // namespace tenon

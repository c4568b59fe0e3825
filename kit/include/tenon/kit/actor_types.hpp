// The scene and object types of a game, by the names under which they are stored.
#pragma once

#include <tenon/kit/actor.hpp>

#include <memory>
#include <vector>

namespace tenon {

struct ActorType {
    const char* name;
    std::unique_ptr<Actor> (*make)();
};

template <class T> const ActorType& actor_type() {
    static_assert(std::is_default_constructible_v<T>,
                  "a reload makes each scene and object anew, so give it a default constructor");
    static const ActorType type{stable_name<T>(), [] { return std::unique_ptr<Actor>(new T()); }};
    return type;
}

/// Throws if a new build has turned a scene into an object of the same name, or the reverse.
template <class Base> std::unique_ptr<Base> make_as(const ActorType& type) {
    std::unique_ptr<Actor> actor = type.make();
    if (dynamic_cast<Base*>(actor.get()) == nullptr) {
        throw Error(std::string(type.name) + " has changed between scene and object. Rename it.");
    }
    return std::unique_ptr<Base>(static_cast<Base*>(actor.release()));
}

class ActorTypes {
public:
    /// Throws if two have one name.
    explicit ActorTypes(std::vector<const ActorType*> types);

    /// Throws unless it is listed: a reload could not make it.
    void expect(const ActorType& type) const;

    /// Shows a type's defaults to a list that is being stored, unless it is among those `seen`.
    static void show_defaults(Fields& keep, const ActorType& type,
                              std::vector<const ActorType*>& seen);

    /// The type of a list's next item, or null at its end. Passes over types that have gone.
    const ActorType* next_stored(Fields& keep);

    /// Warns of those.
    void report_losses(Host host);

private:
    std::vector<const ActorType*> types_;
    std::vector<std::string> lost_;
};

} // namespace tenon

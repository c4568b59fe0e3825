#include <tenon/kit/actor_types.hpp>

#include <algorithm>

namespace tenon {

ActorTypes::ActorTypes(std::vector<const ActorType*> types) : types_(std::move(types)) {
    for (const ActorType* type : types_) {
        const std::string name = type->name;
        if (std::ranges::any_of(
                types_, [&](auto* other) { return other != type && other->name == name; })) {
            throw Error("two scene or object types are called " + name +
                        ". Give one a `static constexpr const char* stable_name`.");
        }
    }
}

void ActorTypes::expect(const ActorType& type) const {
    if (std::ranges::find(types_, &type) == types_.end()) {
        throw Error(std::string(type.name) + " is not among the game's types. Add it to the list "
                                             "in tenon::SceneGame<...>.");
    }
}

void ActorTypes::show_defaults(Fields& keep, const ActorType& type,
                               std::vector<const ActorType*>& seen) {
    if (std::ranges::find(seen, &type) == seen.end()) {
        seen.push_back(&type);
        keep.nest(type.name, TENON_FIELD_DEFAULTS, [&] { keep("own", *type.make()); });
    }
}

const ActorType* ActorTypes::next_stored(Fields& keep) {
    while (const char* name = keep.next_item()) {
        for (const ActorType* type : types_) {
            if (std::string_view(type->name) == name) {
                return type;
            }
        }
        if (std::ranges::find(lost_, name) == lost_.end()) {
            lost_.emplace_back(name);
        }
        keep.nest(name, TENON_FIELD_GROUP, [] {});
    }
    return nullptr;
}

void ActorTypes::report_losses(Host host) {
    for (const std::string& name : std::exchange(lost_, {})) {
        host.warn("this build has no " + name +
                  ", so each is dropped. A renamed type keeps its "
                  "state with `static constexpr const char* stable_name = \"" +
                  name + "\";`");
    }
}

} // namespace tenon

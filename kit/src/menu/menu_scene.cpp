#include <tenon/kit/menu_scene.hpp>

namespace tenon {

void MenuScene::dispatch_layout(Tick& tick) {
    menu_.refresh(tick, [&](Menu& menu) { build(menu); });
}

void MenuScene::dispatch_event(Event& event) {
    on_event(event);
    menu_.on_event(event);
    if (event.is<Resized>()) {
        Tick tick = event.tick();
        dispatch_layout(tick);
    }
}

void MenuScene::dispatch_update(Tick& tick) {
    // A menu that is about to be left takes no second choice, which might pop the scenes beneath.
    if (is_topmost() && scenes().changing()) {
        dispatch_layout(tick);
    } else if (is_topmost()) {
        menu_.update(tick, [&](Menu& menu) { build(menu); });
    }
    Scene::dispatch_update(tick);
}

void MenuScene::dispatch_draw(Canvas& canvas) const {
    Scene::dispatch_draw(canvas);
    if (is_topmost()) {
        menu_.draw(canvas);
    }
}

void MenuScene::dispatch_fields(Fields& keep) {
    Scene::dispatch_fields(keep);
    keep("menu", menu_);
}

} // namespace tenon

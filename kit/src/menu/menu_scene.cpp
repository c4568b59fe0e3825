#include <tenon/kit/menu_scene.hpp>

namespace tenon {

void MenuScene::prepare(Tick& tick) {
    menu_.refresh(tick, [&](Menu& menu) { build(menu); });
}

void MenuScene::hear(Event& event) {
    on_event(event);
    menu_.on_event(event);
    if (event.is<Resized>()) {
        Tick tick = event.tick();
        prepare(tick);
    }
}

void MenuScene::advance(Tick& tick) {
    if (is_topmost()) {
        menu_.update(tick, [&](Menu& menu) { build(menu); });
    }
    Scene::advance(tick);
}

void MenuScene::show(Canvas& canvas) const {
    Scene::show(canvas);
    if (is_topmost()) {
        menu_.draw(canvas);
    }
}

void MenuScene::keep_parts(Fields& keep) {
    Scene::keep_parts(keep);
    keep("menu", menu_);
}

} // namespace tenon

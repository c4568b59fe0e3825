// An input source that plays Voxels for as long as the file that PILOT names exists: it spawns,
// then wanders, looking at the ground, and digs and builds.

#include <tenon/input.hpp>
#include <tenon/kit/random.hpp>

#include <unistd.h>

namespace {

using namespace tenon;

class Pilot {
public:
    static constexpr uint32_t input_capabilities = TENON_INPUT_KEYBOARD | TENON_INPUT_MOUSE;

    explicit Pilot(Host host) : random_(host.seed()) {}

    void poll(Sink sink) {
        const char* const file = std::getenv("PILOT");
        const bool plays = file != nullptr && access(file, F_OK) == 0;
        const auto button = random_.below(2) == 0 ? MouseButton::Left : MouseButton::Right;
        if (std::exchange(played_, plays) != plays) {
            sink.push_either<KeyDown, KeyUp>(plays, Key::KeyW);
            sink.push_either<KeyDown, KeyUp>(plays, Key::Space);
        }
        switch (plays ? ++polls_ % 6 : 0) {
        case 1: return sink.push(KeyDown{Key::Enter}), sink.push(KeyUp{Key::Enter});
        case 2: return sink.push(MouseMove{.delta = {0, 2000}, .captured = true});
        case 3: return sink.push(MouseMove{{}, {random_.between(0, 400), -250}, true});
        case 4: return sink.push(MouseDown{button, true}), sink.push(MouseUp{button, true});
        default: return;
        }
    }

private:
    Random random_;
    int polls_ = 0;
    bool played_ = false;
};

} // namespace

TENON_PLUGIN(Pilot, tenon::AsInput)

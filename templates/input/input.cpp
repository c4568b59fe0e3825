// An autopilot that steers left and right in turn. <tenon/input.h> has the rules.
//
// With this build folder in TENON_PLUGIN_PATH:
//     tenon run GAME --set 'backends.input=["window", "@NAME@"]'

#include <tenon/input.hpp>

class Autopilot {
public:
    static constexpr uint32_t input_capabilities = TENON_INPUT_KEYBOARD;

    // Push what has happened since the last call, oldest first, and never wait.
    void poll(tenon::Sink sink) {
        using tenon::Key;
        if (polls_ % 60 == 0) {
            const bool left = polls_ % 120 == 0;
            sink.push(tenon::KeyUp{left ? Key::ArrowRight : Key::ArrowLeft});
            sink.push(tenon::KeyDown{left ? Key::ArrowLeft : Key::ArrowRight});
        }
        ++polls_;
    }

private:
    uint64_t polls_ = 0;
};

TENON_PLUGIN(Autopilot, tenon::AsInput)

// A renderer that counts what it is given. <tenon/renderer.h> and <tenon/packet.h> have the rules.
//
// With this build folder in TENON_PLUGIN_PATH:
//     tenon run GAME --set backends.renderer=@NAME@

#include <tenon/renderer.hpp>

#include <span>

class Counter {
public:
    // Add TENON_RENDERER_CAPTURE once it fills `output.capture`. `tenon check` then tests its
    // pixels.
    static constexpr uint32_t renderer_capabilities = 0;

    // What it needs of the window, such as TENON_GL_CONTEXT_ID.
    static constexpr const char* graphics = nullptr;

    explicit Counter(tenon::Host host) : host_(host) {}

    // Keep the packet's textures, uploads and regions: later packets use them.
    void render(const tenon_packet& packet, tenon_output& output) {
        size_t records = 0;
        for (const tenon_pass& pass : std::span(packet.passes, packet.pass_count)) {
            for (const tenon_run& run : std::span(pass.runs, pass.run_count)) {
                records += run.count;
                ++output.draw_calls;
            }
        }
        if (records != records_) {
            records_ = records;
            host_.log(std::to_string(records) + " records in this frame");
        }
    }

private:
    tenon::Host host_;
    size_t records_ = 0;
};

TENON_PLUGIN(Counter, tenon::AsRenderer)

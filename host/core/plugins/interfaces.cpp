#include "core/plugins/interfaces.hpp"

#include "core/report.hpp"

namespace tenon::host {
namespace {

/// Null if `offered` is another interface.
template <class Table> std::shared_ptr<const Table> table_of(const tenon_interface& offered) {
    if (std::string_view(offered.id) != interface_id<Table>) {
        return nullptr;
    }
    constexpr size_t head = 2 * sizeof(uint32_t);
    const auto& table = *static_cast<const Table*>(offered.table);
    if (table.size <= head || table.size % alignof(Table) != 0) {
        throw failure("its {} table claims to have {} bytes. Set `size` to the struct's sizeof",
                      offered.id, table.size);
    }
    return std::make_shared<const Table>(extended(table));
}

} // namespace

std::shared_ptr<const void> whole_table(const tenon_interface& offered) {
    if (offered.id == nullptr || offered.table == nullptr) {
        throw failure("one of its interfaces has a null id or table. Fill both in");
    }
    const auto need = [&](auto entry, const char* name) {
        if (entry == nullptr) {
            throw failure("`{}` is null in its {} table. Give it a function", name, offered.id);
        }
    };
#define NEED(table, entry) need((table)->entry, #entry)
    if (auto window = table_of<tenon_window>(offered)) {
        NEED(window, open);
        NEED(window, measure);
        NEED(window, present);
        NEED(window, set_title);
        NEED(window, set_size);
        NEED(window, set_vsync);
        NEED(window, set_fullscreen);
        if ((window->capabilities & TENON_WINDOW_CURSOR) != 0) {
            NEED(window, set_cursor);
        }
        if ((window->capabilities & TENON_WINDOW_CLIPBOARD) != 0) {
            NEED(window, clipboard);
            NEED(window, set_clipboard);
        }
        return window;
    }
    if (auto frames = table_of<tenon_frames>(offered)) {
        NEED(frames, canvas);
        NEED(frames, begin);
        NEED(frames, finish);
        NEED(frames, recycle);
        NEED(frames, resend);
        NEED(frames, save_targets);
        NEED(frames, repack);
        NEED(frames, set_output_size);
        NEED(frames, set_notice);
        NEED(frames, name_of);
        NEED(frames, find);
        return frames;
    }
    if (auto context = table_of<tenon_gl_context>(offered)) {
        NEED(context, find_function);
        return context;
    }
    if (auto input = table_of<tenon_input>(offered)) {
        NEED(input, poll);
        return input;
    }
    if (auto renderer = table_of<tenon_renderer>(offered)) {
        NEED(renderer, render);
        return renderer;
    }
#undef NEED
    if (auto game = table_of<tenon_game>(offered)) {
        return game;
    }
    return table_of<tenon_service>(offered);
}

std::vector<Capability> capabilities_of(const tenon_interface& offered) {
    std::vector<Capability> all;
    const auto list = [&](const auto& table,
                          std::initializer_list<std::pair<uint32_t, const char*>> flags) {
        for (const auto& [flag, name] : flags) {
            if (table != nullptr) {
                all.push_back({name, (table->capabilities & flag) != 0});
            }
        }
    };
    list(table_of<tenon_window>(offered), {{TENON_WINDOW_VISIBLE, "visible"},
                                           {TENON_WINDOW_CLIPBOARD, "clipboard"},
                                           {TENON_WINDOW_CURSOR, "cursor"}});
    list(table_of<tenon_input>(offered), {{TENON_INPUT_KEYBOARD, "keyboard"},
                                          {TENON_INPUT_MOUSE, "mouse"},
                                          {TENON_INPUT_GAMEPADS, "gamepads"},
                                          {TENON_INPUT_GAMEPAD_DATABASE, "gamepad_database"},
                                          {TENON_INPUT_FILE_DROP, "file_drop"},
                                          {TENON_INPUT_MINIMIZE, "minimize"}});
    list(table_of<tenon_renderer>(offered), {{TENON_RENDERER_CAPTURE, "capture"}});
    return all;
}

} // namespace tenon::host

// The window, the clipboard, dropped files and replays: the same from every library.

#include "desk.hpp"

#include <future>

namespace tenon::test {
namespace {

using testing::UnorderedElementsAre;

std::string resized(int width, int height, const std::string& scale = "1") {
    const std::string size = std::to_string(width) + " " + std::to_string(height);
    return "resized " + size + " " + size + " " + scale;
}

class Frame : public Desk {
protected:
    [[nodiscard]] bool shows_the_picture(int width, int height) const {
        const Pixels wanted(width, height, [](int x, int y) {
            return x >= 10 && x < 18 && y >= 20 && y < 28 ? Rgba{255, 0, 0} : Rgba{0, 0, 80};
        });
        return eventually([&] { return Desktop::grab(window) == wanted; });
    }

    void manage(const std::string& verb, const Words& arguments = {}) const {
        EXPECT_TRUE(run(Words{"xdotool", verb, std::to_string(window)} + arguments).succeeded());
    }
};

TEST_P(Frame, TitleSizeScaleMinimisingAndClosing) {
    set_resources("Xft.dpi:\t144\n");
    start();
    EXPECT_TRUE(sees({"focus_gained"}));
    EXPECT_EQ(command("measure"), "400x300 at 1.5");

    const auto search = [](const std::string& title) {
        return run({"xdotool", "search", "--name", "^" + title + "$"}, {"LC_ALL=C.UTF-8"}).out;
    };
    EXPECT_EQ(search("Game"), std::to_string(window) + "\n");
    command("title Игра 🎮 é");
    EXPECT_EQ(Desktop::find_window("Игра 🎮 é"), window);
    EXPECT_EQ(search("Игра 🎮 é"), std::to_string(window) + "\n");

    command("size 500 320");
    EXPECT_TRUE(sees({resized(500, 320, "1.5")}));
    command("size 500 320");
    manage("windowmove", {"300", "200"});
    manage("windowsize", {"450", "350"});
    EXPECT_TRUE(sees({resized(450, 350, "1.5")}));

    manage("windowminimize");
    EXPECT_THAT(next(2), UnorderedElementsAre("minimized", "focus_lost"));
    focus(window);
    EXPECT_THAT(next(2), UnorderedElementsAre("restored", "focus_gained"));

    EXPECT_TRUE(run({"wmctrl", "-ic", std::to_string(window)}).succeeded());
    EXPECT_TRUE(sees({"close_requested"}));
}

TEST_P(Frame, ASizeThatTheWindowManagerRefusesIsNotReported) {
    start();
    run({"wmctrl", "-ir", std::to_string(window), "-b", "add,fullscreen"});
    ASSERT_TRUE(game->says("mouse_move"));
    ASSERT_TRUE(game->says("resized"));
    forget();
    command("size 500 320");
    EXPECT_EQ(command("measure"), "1600x900 at 1");
}

TEST_P(Frame, FullscreenKeepsThePictureTheFocusAndHeldKeys) {
    start({"--set", "backends.renderer=gl", "--set", "window.fullscreen=true"});
    EXPECT_EQ(command("measure"), "1600x900 at 1");
    EXPECT_THAT(next(3),
                UnorderedElementsAre("focus_gained", "mouse_enter", "mouse_move 5 895 0 0"));
    EXPECT_TRUE(shows_the_picture(1600, 900));
    command("cursor captured");
    down(Key::ArrowUp);
    EXPECT_TRUE(sees({"key_down ArrowUp"}));

    command("fullscreen off");
    EXPECT_TRUE(sees({resized(400, 300)}));
    EXPECT_TRUE(shows_the_picture(400, 300));
    command("fullscreen on");
    EXPECT_TRUE(sees({resized(1600, 900)}));
    EXPECT_TRUE(shows_the_picture(1600, 900));

    up(Key::ArrowUp);
    EXPECT_TRUE(sees({"key_up ArrowUp"}));
    move_by(4, -2);
    EXPECT_TRUE(sees({"mouse_move 5 895 4 -2 captured"}));
}

TEST_P(Frame, FullscreenAndCaptureNeedNoWindowManager) {
    stop_window_manager();
    const Outcome at_once =
        run(tenon_program + Words{"run", sample("hello"), "--window", backend(), "--ticks", "1"});
    EXPECT_TRUE(backend() == "sdl" ? at_once.succeeded()
                                   : at_once.ended(1, {"window manager has ended"}));

    for (const char* mark : {"_NET_SUPPORTING_WM_CHECK", "_NET_SUPPORTED"}) {
        run({"xprop", "-root", "-remove", mark});
    }
    start({"--set", "window.fullscreen=true"});
    EXPECT_EQ(command("measure"), "1600x900 at 1");
    command("cursor captured");
    forget();
    move_by(4, -2);
    EXPECT_TRUE(sees({"mouse_move 5 895 4 -2 captured"}));
    command("fullscreen off");
    EXPECT_TRUE(sees({resized(400, 300)}));
}

class Exchange : public Desk {
protected:
    /// Has the game paste what the other program offers.
    void paste_from_other(const Offer& offer) {
        own("CLIPBOARD");
        auto pasting = std::async(std::launch::async, [&] { command("paste"); });
        EXPECT_TRUE(serve(offer));
    }
};

TEST_P(Exchange, TheClipboardWorksBothWays) {
    start();
    forget();
    command("paste");
    EXPECT_TRUE(sees({"clipboard "}));
    command("copy Привет 🎮");
    EXPECT_EQ(paste(), "Привет 🎮");
    command("paste");
    EXPECT_TRUE(sees({"clipboard Привет 🎮"}));

    paste_from_other({"UTF8_STRING", "two\nlines ✓"});
    EXPECT_TRUE(sees({"clipboard two\nlines ✓"}));
    paste_from_other({"STRING", "caf\xE9"});
    EXPECT_TRUE(sees({"clipboard café"}));
    const std::string long_text = std::string(300'000, 'a') + "z";
    paste_from_other({"UTF8_STRING", long_text, 100'000});
    EXPECT_TRUE(sees({"clipboard " + long_text}));
    paste_from_other({"UTF8_STRING", std::string(2'000'000, 'a')});
    EXPECT_TRUE(sees({"clipboard "}));
    EXPECT_TRUE(game->says("more than 1 MiB"));

    command("copy " + long_text);
    EXPECT_TRUE(paste() == long_text);

    // An owner that never answers keeps its clipboard, and the game goes on.
    own("CLIPBOARD");
    command("paste");
    EXPECT_TRUE(sees({"clipboard "}));
}

TEST_P(Exchange, DroppedFilesArriveOrTheBackendSaysThatItCannot) {
    ASSERT_EQ(can("file_drop"), backend() != "sfml");
    if (can("file_drop")) {
        start();
        forget();
        ASSERT_TRUE(drop("file:///tmp/a%20b.png\r\nhttps://example.invalid/c.png\r\n"
                         "file:///tmp/%D1%8F.ogg\r\n"));
        EXPECT_TRUE(sees({"file_dropped /tmp/a b.png", "file_dropped /tmp/я.ogg"}));
    }
}

using Replays = Desk;

TEST_P(Replays, EndOnTheSameScreenshotEverywhereWhateverThePlayerDoes) {
    const auto asteroids = [&](const std::string& on, const std::string& name,
                               const Words& options) {
        return tenon_program +
               Words{"run",          sample("asteroids"),      "--window", on,
                     "--set",        "window.title=" + name,   "--set",    "window.width=320",
                     "--set",        "window.height=240",      "--trace",  "-",
                     "--screenshot", scratch / (name + ".png")} +
               options;
    };
    Process live(asteroids(backend(), "live", {"--record", scratch / "run.jsonl"}));
    ASSERT_TRUE(live.says("focus_gained"));
    window = Desktop::find_window("live");
    tap({Key::Enter});
    move_to(30, 40);
    down(Key::ArrowLeft);
    down(Key::ArrowUp);
    run({"xdotool", "windowsize", std::to_string(window), "360", "200"});
    ASSERT_TRUE(live.says("resized"));
    const auto latest_tick = [&] {
        const std::string trace = live.out();
        return std::stoi(trace.substr(trace.rfind("{\"tick\": ") + 9));
    };
    // Play has begun within 60 ticks.
    for (int shots = 1, last = latest_tick() + 70; latest_tick() < last; ++shots) {
        tap({Key::Space});
        ASSERT_TRUE(live.says(R"("key_up", "key": "Space")", shots));
    }
    const Outcome recorded = live.stop();
    ASSERT_TRUE(recorded.succeeded());
    up(Key::ArrowLeft);
    up(Key::ArrowUp);

    for (const std::string& on : window_libraries + Words{"headless"}) {
        if (on == backend()) {
            continue;
        }
        Process replay(asteroids(on, on,
                                 Words{"--replay", scratch / "run.jsonl"} +
                                     (on == "headless" ? Words{"--fast"} : Words{})));
        auto ending = std::async(std::launch::async, [&] { return replay.wait(); });
        for (int step = 1;
             ending.wait_for(std::chrono::milliseconds(5)) != std::future_status::ready;
             step = -step) {
            tap({Key::ArrowRight, Key::Space, Key::Escape});
            move_by(step, step);
        }
        const Outcome replayed = ending.get();
        EXPECT_TRUE(replayed.succeeded());
        EXPECT_EQ(replayed.out, recorded.out) << on;
        EXPECT_EQ(Pixels::read(scratch / (on + ".png")), Pixels::read(scratch / "live.png")) << on;
    }
}

INSTANTIATE_TEST_SUITE_P(Windows, Frame, testing::ValuesIn(window_libraries), named_after_it);
INSTANTIATE_TEST_SUITE_P(Windows, Exchange, testing::ValuesIn(window_libraries), named_after_it);
INSTANTIATE_TEST_SUITE_P(Windows, Replays, testing::ValuesIn(window_libraries), named_after_it);

} // namespace
} // namespace tenon::test

// A game that does what each new line of the file "commands" says, and logs when it has been done.

#include <tenon/game.hpp>

#include <fstream>
#include <sstream>

namespace {

using namespace tenon;

class Remote : public Game {
public:
    void load(Tick& tick) override { commands_.open(tick.host.setting<std::string>("commands")); }

    void on_event(Event& event) override {
        event.dispatch<CloseRequested>([](auto) { return true; });
    }

    void update(Tick& tick) override {
        // Between frames the host passes requests on, and polls.
        if (done_after_ != 0 && frames_ >= done_after_) {
            done_after_ = 0;
            tick.host.log("done " + std::to_string(++done_) + ":" + answer_);
        }
        commands_.clear();
        const std::streampos start = commands_.tellg();
        if (std::string line; std::getline(commands_, line) && !commands_.eof()) {
            const size_t space = line.find(' ');
            obey(line.substr(0, space), line.substr(space + 1), tick);
            done_after_ = frames_ + 2;
        } else {
            commands_.clear();
            commands_.seekg(start);
        }
    }

    /// A picture that needs a texture.
    void draw(Canvas& canvas) const override {
        ++frames_;
        canvas.clear({0, 0, 80});
        canvas.image("red.png", {10, 20});
    }

private:
    void obey(const std::string& verb, const std::string& rest, const Tick& tick) {
        const Display display = tick.host.display();
        std::istringstream words(rest);
        std::ostringstream answer;
        if (verb == "cursor") {
            display.set_cursor(rest == "captured" ? Cursor::Captured
                               : rest == "hidden" ? Cursor::Hidden
                                                  : Cursor::Visible);
        } else if (verb == "title") {
            display.set_title(rest);
        } else if (int width = 0, height = 0; verb == "size" && words >> width >> height) {
            display.set_size(width, height);
        } else if (verb == "fullscreen") {
            display.set_fullscreen(rest == "on");
        } else if (verb == "copy") {
            display.set_clipboard(rest);
        } else if (verb == "paste") {
            display.request_clipboard();
        } else if (verb == "measure") {
            answer << tick.size.x << "x" << tick.size.y << " at " << tick.scale;
        } else if (verb == "labels") {
            for (std::string word; words >> word;) {
                for (const auto& [key, name] : names<Key>) {
                    answer << (name == word ? "[" + tick.input.key_label(key) + "]" : "");
                }
            }
        }
        answer_ = answer.str();
    }

    std::ifstream commands_;
    std::string answer_;
    mutable int frames_ = 0;
    int done_after_ = 0;
    int done_ = 0;
};

} // namespace

TENON_GAME(Remote)

#include "content.h"

#include "sprites/scene.h"

#include <tenon/kit/random.hpp>

#include <algorithm>
#include <array>
#include <deque>
#include <string>
#include <vector>

namespace bench {
namespace {

/// Each about as often as in English.
constexpr std::string_view letters =
    "eeeeeeeeeeeetttttttttaaaaaaaaooooooooiiiiiiinnnnnnnssssssrrrrrr"
    "hhhhhhddddlllluuucccmmwwffggyyppbvk";

/// More than are ever timed, so no changing line is seen twice.
constexpr size_t frames_of_text = 512;

class Content {
public:
    Content() {
        const std::string name = std::getenv("BENCH_CONTENT");
        view = {BENCH_MIXED, DEJAVU_DIR "/DejaVuSans.ttf", nullptr, nullptr, 0, 0};
        if (name.ends_with("text")) {
            view.kind = BENCH_TEXT;
            write(name == "unchanged_text" ? 1 : frames_of_text, name == "novel_text",
                  name == "foreign_text");
        } else if (name == "fresh_images") {
            view.kind = BENCH_FRESH;
        } else if (name == "tiles") {
            view.kind = BENCH_TILES;
            map_.resize(size_t{BENCH_MAP_SIDE} * BENCH_MAP_SIDE);
            std::ranges::generate(map_, [&] { return random_.below(BENCH_ATLAS_IMAGES); });
            view.map = map_.data();
        }
    }

    void advance() {
        ++frame_;
        view.lines = lines_.empty() ? nullptr : &lines_[frame_ * BENCH_LINES % lines_.size()];
        view.scroll_x = static_cast<float>(2000 + 7 * frame_);
        view.scroll_y = static_cast<float>(3000 + 3 * frame_);
    }

    bench_content view{};

private:
    std::string make_word() {
        std::string word(2 + random_.below(7), ' ');
        std::ranges::generate(word, [&] { return letters[random_.below(letters.size())]; });
        word[0] = random_.below(6) == 0 ? static_cast<char>(std::toupper(word[0])) : word[0];
        return word;
    }

    /// In Greek, Cyrillic or Hebrew, whose letters take two bytes.
    static std::string foreign(const std::string& word) {
        constexpr std::array<uint32_t, 3> first_letters{0x3B1, 0x430, 0x5D0};
        const uint32_t first = first_letters[std::hash<std::string>()(word) % first_letters.size()];
        std::string text;
        for (const char letter : word) {
            const uint32_t code = first + static_cast<uint32_t>(letter) % 24;
            text +=
                {static_cast<char>(0xC0 | code >> 6U), static_cast<char>(0x80 | (code & 0x3FU))};
        }
        return text;
    }

    /// A third is numbers. The words come from a vocabulary of 2,000, unless all are `novel`.
    void write(size_t frames, bool novel, bool is_foreign) {
        std::vector<std::string> vocabulary(2000);
        std::ranges::generate(vocabulary, [&] { return make_word(); });
        for (size_t i = 0; i < frames * BENCH_LINES; ++i) {
            std::string& text = texts_.emplace_back();
            for (size_t left = BENCH_LINE_GLYPHS; left > 0;) {
                const std::string word = random_.below(3) == 0
                                             ? std::to_string(random_.below(1000000))
                                         : novel ? make_word()
                                                 : vocabulary[random_.below(2000)];
                const std::string part = word.substr(0, left);
                text += (text.empty() ? "" : " ") +
                        (is_foreign && part[0] > '9' ? foreign(part) : part);
                left -= std::min(left, word.size());
            }
            const size_t row = i % BENCH_LINES / 4;
            lines_.push_back(
                {text.c_str(), static_cast<float>(i % 4 * 315), static_cast<float>(row * 14)});
        }
        view.lines = lines_.data();
    }

    tenon::Random random_{1};
    std::deque<std::string> texts_;
    std::vector<bench_line> lines_;
    std::vector<uint8_t> map_;
    size_t frame_ = 0;
};

Content& the_content() {
    static Content content;
    return content;
}

} // namespace
} // namespace bench

bench_content* bench_open_content() {
    return &bench::the_content().view;
}

bool bench_next_content() {
    bench::the_content().advance();
    return bench_next_frame();
}

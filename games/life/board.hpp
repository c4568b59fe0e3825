// The rules of Conway's Game of Life, on a square whose edges wrap around.
#pragma once

#include <tenon/fields.hpp>

#include <bit>
#include <vector>

namespace life {

/// A cell is a bit, so that one word works out 64 of them at once.
class Board {
public:
    Board() = default;

    /// `side` is a multiple of 64.
    explicit Board(int side)
        : side_(side), words_(static_cast<size_t>(side / 64) * static_cast<size_t>(side)) {}

    [[nodiscard]] int side() const { return side_; }
    [[nodiscard]] bool alive(int x, int y) const {
        return (words_[index(x / 64, y)] >> (x % 64) & 1U) != 0;
    }

    void set(int x, int y, bool alive) {
        uint64_t& word = words_[index(x / 64, y)];
        const uint64_t bit = uint64_t{1} << (x % 64);
        word = alive ? word | bit : word & ~bit;
    }

    [[nodiscard]] int population() const {
        int count = 0;
        for (const uint64_t word : words_) {
            count += std::popcount(word);
        }
        return count;
    }

    void step() {
        next_.resize(words_.size());
        for (int y = 0; y < side_; ++y) {
            for (int column = 0; column < side_ / 64; ++column) {
                next_[index(column, y)] = next_word(column, y);
            }
        }
        words_.swap(next_);
    }

    void fields(tenon::Fields& keep) {
        keep("side", side_);
        keep("words", words_);
    }

private:
    /// It may be one beyond an edge.
    static int wrapped(int at, int size) { return at < 0 ? size - 1 : at == size ? 0 : at; }

    [[nodiscard]] size_t index(int column, int y) const {
        return static_cast<size_t>(wrapped(y, side_)) * static_cast<size_t>(side_ / 64) +
               static_cast<size_t>(wrapped(column, side_ / 64));
    }

    [[nodiscard]] uint64_t next_word(int column, int y) const {
        // The bits of each cell's count of neighbours. Eight wraps round to none: both kill it.
        uint64_t ones = 0;
        uint64_t twos = 0;
        uint64_t fours = 0;
        const auto add = [&](uint64_t neighbours) {
            fours ^= twos & ones & neighbours;
            twos ^= ones & neighbours;
            ones ^= neighbours;
        };
        for (const int row : {y - 1, y, y + 1}) {
            const uint64_t word = words_[index(column, row)];
            add(word << 1U | words_[index(column - 1, row)] >> 63U);
            add(word >> 1U | words_[index(column + 1, row)] << 63U);
            add(row != y ? word : 0);
        }
        return twos & ~fours & (ones | words_[index(column, y)]);
    }

    int side_ = 0;
    std::vector<uint64_t> words_;
    std::vector<uint64_t> next_;
};

} // namespace life

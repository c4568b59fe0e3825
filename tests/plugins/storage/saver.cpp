// Each tick it loads a list of equal numbers, prints what it finds, and saves the next number.

#include <tenon/game.hpp>
#include <tenon/storage.hpp>

#include <algorithm>
#include <iostream>

struct Saver : tenon::Game {
    void update(tenon::Tick& tick) override {
        const tenon::Storage storage(tick.host);
        std::vector<int> numbers{0};
        std::cout << storage.load("count", numbers).error << storage.names().size() << " slots, "
                  << (std::ranges::count(numbers, numbers[0]) == std::ssize(numbers) ? "whole "
                                                                                     : "torn ")
                  << numbers[0];
        numbers.assign(tick.host.setting<size_t>("length", 1), numbers[0] + 1);
        std::cout << storage.save("count", numbers).error << std::endl;
    }
};

TENON_GAME(Saver)

// A game's state with every shape of field.
#pragma once

#include "core/state/fields.hpp"
#include "core/state/reader.hpp"
#include "core/state/writer.hpp"

#include <bitset>
#include <memory>
#include <optional>
#include <unordered_map>
#include <variant>

namespace tenon::fuzz {

struct Branch {
    float length = 1;
    std::vector<Branch> twigs{};

    void fields(Fields& keep) { // NOLINT(misc-no-recursion): the reader limits the depth.
        keep("length", length);
        keep("twigs", twigs);
    }
};

struct Specimen {
    std::tuple<bool, int8_t, uint16_t, int32_t, uint64_t, float, double> numbers{};
    std::array<char, 6> initials{};
    std::string name{};
    std::vector<int16_t> scores{};
    std::bitset<9> flags{};
    std::map<std::string, int> items{};
    std::unordered_map<int, bool> seen{};
    std::optional<Branch> tree{};
    std::variant<int, Branch> choice{};
    uint32_t image = 0;

    static Specimen played() {
        return {.numbers = {true, -2, 3, -4, 5, 6.5F, 7.25},
                .initials = {'a', 'b'},
                .name = "name",
                .scores = {1, 2},
                .flags = 5,
                .items = {{"key", 1}},
                .seen = {{1, true}, {2, false}},
                .tree = Branch{2, {{3}, {1}}},
                .choice = Branch{4},
                .image = 1};
    }

    void fields(Fields& keep) {
        keep("numbers", numbers);
        keep("initials", initials);
        keep("name", name);
        keep("scores", scores);
        keep("flags", flags);
        keep("items", items);
        keep("seen", seen);
        keep("tree", tree);
        keep("choice", choice);
    }

    /// With a handle too, as a C game keeps one.
    host::Describe describe() {
        return [this](const tenon_fields* visitor) {
            host::fields_of (*this)(visitor);
            visitor->visit(visitor, "image", TENON_FIELD_IMAGE, &image, 1);
        };
    }

    static host::HandleNames handles() {
        return {
            [](uint32_t /*kind*/, uint32_t id) { return id == 1 ? "ship.png" : nullptr; },
            [](uint32_t /*kind*/, std::string_view file) { return file == "ship.png" ? 1 : 0; }};
    }

    static Specimen restored(std::string_view archive) {
        Specimen specimen;
        host::restore(archive, specimen.describe(), handles());
        return specimen;
    }

    std::string stored(host::ArchiveWriter writer = host::ArchiveWriter(handles())) {
        std::string archive;
        writer.store(describe(), archive);
        return archive;
    }
};

} // namespace tenon::fuzz

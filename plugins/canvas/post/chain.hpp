// A post chain, read from its file. docs/post.md gives the format.
#pragma once

#include "support/asset_file.hpp"

#include <tenon/post_chain.h>

#include <deque>
#include <set>
#include <vector>

namespace tenon::canvas {

class Node;

/// It never changes, so packets share it.
class Chain {
public:
    /// Adds each file that it tries to `files`. Throws with the file, and the line or path.
    Chain(const fs::path& file, uint64_t id, std::set<fs::path>& files);

    Chain(const Chain&) = delete;
    Chain& operator=(const Chain&) = delete;

    tenon_post_chain abi{};
    std::vector<std::string> names;         ///< Of each effect, for the game to steer it by.
    std::vector<tenon_effect_value> values; ///< As a packet's, before the game steers.

private:
    /// A kind of effect.
    struct Definition {
        std::string name;
        const char* file = nullptr;
        const char* source = nullptr;
        std::vector<tenon_effect_pass> passes;
        std::vector<tenon_effect_parameter> parameters;
        std::vector<tenon_effect_value> defaults;
    };

    const char* keep(std::string text) { return texts_.emplace_back(std::move(text)).c_str(); }
    Definition& define(const std::string& name, const Node& node);
    void read_parameters(Definition& definition, const Node& node);
    void read_passes(Definition& definition, const Node& node);
    void add_effect(const Node& node);

    std::deque<std::string> texts_;
    std::deque<Definition> definitions_;
    std::vector<tenon_effect> effects_;
};

} // namespace tenon::canvas

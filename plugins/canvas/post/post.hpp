// The post chain in force, this frame's parameters, and an edited chain that awaits its trial.
#pragma once

#include "frame/frame.hpp"
#include "post/chain.hpp"

#include <tenon/host.hpp>

namespace tenon::canvas {

class Post {
public:
    /// Reads the file that post.chain names, if it names one.
    explicit Post(Host host);

    /// Gives the parameters their values from the file.
    void begin();
    void set(std::string_view effect, std::string_view parameter, std::span<const float> numbers);

    /// Puts the chain in the frame's packet, and with it one that has yet to be tried.
    void finish(Frame& frame);

    /// Only a renderer can tell whether shaders compile, so an edited chain takes over once a
    /// packet has come back from trying it.
    void recycle(const Frame& frame);

    /// Follows post.chain too, if that now names another file.
    void file_changed(const fs::path& file);

    /// The packet with the trial may have been lost.
    void resend() { trial_sent_ = false; }

private:
    /// Empty for none.
    [[nodiscard]] fs::path named_file() const;
    void warn_of(std::string_view effect, std::string_view parameter, size_t count);

    Host host_;
    fs::path file_;
    std::set<fs::path> files_;
    uint64_t last_id_ = 0;
    std::shared_ptr<const Chain> chain_;
    std::shared_ptr<const Chain> trial_;
    bool trial_sent_ = false;
    std::vector<tenon_effect_value> values_;
    std::set<size_t> warnings_; ///< Hashes of those that have been given.
};

} // namespace tenon::canvas

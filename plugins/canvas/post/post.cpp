#include "post/post.hpp"

#include "post/document.hpp"

namespace tenon::canvas {
namespace {

std::span<const tenon_effect> effects_of(const Chain* chain) {
    return chain != nullptr ? std::span(chain->abi.effects, chain->abi.effect_count)
                            : std::span<const tenon_effect>();
}

std::span<const tenon_effect_parameter> parameters_of(const tenon_effect& effect) {
    return {effect.parameters, effect.parameter_count};
}

} // namespace

Post::Post(Host host) : host_(host), file_(named_file()) {
    if (!file_.empty()) {
        chain_ = std::make_shared<Chain>(file_, ++last_id_, files_);
    }
}

void Post::begin() {
    if (chain_) {
        values_ = chain_->values;
    }
}

void Post::set(std::string_view effect, std::string_view parameter,
               std::span<const float> numbers) {
    bool found = false;
    auto value = values_.begin();
    for (size_t i = 0; const tenon_effect& each : effects_of(chain_.get())) {
        const bool named = same_name(chain_->names[i++], effect);
        for (const tenon_effect_parameter& declared : parameters_of(each)) {
            if (named && declared.count == numbers.size() && same_name(declared.name, parameter)) {
                std::ranges::copy(numbers, value->numbers);
                found = true;
            }
            ++value;
        }
    }
    if (!found) {
        warn_of(effect, parameter, numbers.size());
    }
}

void Post::finish(Frame& frame) {
    if (!effects_of(chain_.get()).empty()) {
        frame.post_values = values_;
        frame.packet.post = &chain_->abi;
        frame.packet.post_values = frame.post_values.data();
        frame.changes.shared.push_back(chain_);
    }
    if (trial_ && !std::exchange(trial_sent_, true)) {
        frame.packet.trial = &trial_->abi;
        frame.changes.shared.push_back(trial_);
    }
}

void Post::recycle(const Frame& frame) {
    if (!trial_ || frame.packet.trial != &trial_->abi) {
        return;
    }
    if (frame.reply.trial_error[0] == '\0') {
        chain_ = trial_;
        warnings_.clear();
        begin();
    }
    trial_ = nullptr;
}

void Post::file_changed(const fs::path& file) {
    const fs::path before = std::exchange(file_, named_file());
    if (file_ == before && !files_.contains(file)) {
        return;
    }
    if (file_.empty()) {
        chain_ = trial_ = nullptr;
    } else {
        trial_ = std::make_shared<Chain>(file_, ++last_id_, files_);
        trial_sent_ = false;
    }
}

fs::path Post::named_file() const {
    const auto name = host_.setting<std::string>("post.chain");
    return name.empty() ? fs::path() : fs::path(host_.assets()).parent_path() / name;
}

void Post::warn_of(std::string_view effect, std::string_view parameter, size_t count) {
    constexpr size_t most_warnings = 32;
    const std::hash<std::string_view> hash;
    if (warnings_.size() == most_warnings ||
        !warnings_.insert(hash(effect) * 31 + hash(parameter)).second) {
        return;
    }
    std::string cause = chain_ ? "the chain has no such effect." + suggest(effect, chain_->names)
                               : "there is no chain. Name its file in post.chain.";
    for (size_t i = 0; const tenon_effect& each : effects_of(chain_.get())) {
        if (same_name(chain_->names[i++], effect)) {
            std::vector<std::string> names;
            std::ranges::transform(parameters_of(each), std::back_inserter(names),
                                   &tenon_effect_parameter::name);
            const auto named = std::ranges::find_if(parameters_of(each), [&](const auto& one) {
                return same_name(one.name, parameter);
            });
            cause =
                named != parameters_of(each).end()
                    ? fmt::format("that takes {} numbers, and was given {}.", named->count, count)
                    : "that has no such parameter." + suggest(parameter, names);
        }
    }
    host_.warn(
        fmt::format("the game sets \"{}\" of the effect \"{}\", but {}", parameter, effect, cause));
}

} // namespace tenon::canvas

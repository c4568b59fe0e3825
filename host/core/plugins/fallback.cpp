#include "core/plugins/fallback.hpp"

#include "core/report.hpp"

namespace tenon::host {

void start_first(const std::string& kind, const Config& config, const Catalog& catalog,
                 const std::function<void(const Library&)>& start) {
    std::vector<std::string> reasons;
    for (const Choice& choice : config.backends.at(kind)) {
        const auto file = catalog.find_backend(kind, choice.name);
        if (!file) {
            // A default that was left out of the build is nobody's mistake.
            if (choice.origin != config.settings.origin) {
                reasons.emplace_back(catalog.missing_backend(kind, choice).what());
            }
            continue;
        }
        try {
            start(Library(*file));
        } catch (const Error& error) {
            if (error.code() == TENON_BAD_SETTING) {
                throw;
            }
            reasons.emplace_back(error.what());
            continue;
        }
        for (const std::string& reason : reasons) {
            warn("{}\n  using {} instead", reason, file->stem().string());
        }
        return;
    }
    if (reasons.empty()) {
        throw catalog.missing_backend(kind, config.backends.at(kind)[0]);
    }
    if (reasons.size() == 1) {
        throw Error(reasons[0]);
    }
    throw failure("no {} backend would start:\n  {}", kind, fmt::join(reasons, "\n  "));
}

} // namespace tenon::host

#include "commands/check/check.hpp"

#include "commands/check/rules.hpp"
#include "core/report.hpp"
#include "os/child.hpp"

#include <boost/algorithm/string/replace.hpp>
#include <boost/algorithm/string/trim.hpp>

namespace tenon::host {
namespace {

/// Each rule, with the interface that it is about, or null if it is about any plugin.
std::vector<std::pair<Rule, const char*>> all_rules() {
    std::vector<std::pair<Rule, const char*>> all;
    for (const auto& [rules, id] :
         {std::pair<std::span<const Rule>, const char*>{plugin_rules(), {}},
          {window_rules(), TENON_WINDOW_ID},
          {input_rules(), TENON_INPUT_ID},
          {renderer_rules(), TENON_RENDERER_ID},
          {game_rules(), TENON_GAME_ID}}) {
        for (const Rule& rule : rules) {
            all.emplace_back(rule, id);
        }
    }
    return all;
}

/// For each of `all_rules`, '1' if it applies and '0' if not.
std::string survey(const Subject& subject) {
    const Library library(subject.file);
    if (library.interfaces().empty()) {
        throw failure("it offers no interface. List its tables in its tenon_plugin.");
    }
    std::string applying;
    for (const auto& [rule, id] : all_rules()) {
        const bool applies = (id == nullptr || library.find(id) != nullptr) &&
                             (rule.applies == nullptr || rule.applies(library));
        applying += applies ? '1' : '0';
    }
    return applying;
}

class Verdicts {
public:
    void add(const char* statement, const os::ChildResult& result) {
        ++(result.returned ? kept_ : broken_);
        fmt::print("  {:8}{}\n", result.returned ? "kept" : "BROKEN", statement);
        if (!result.returned) {
            const std::string indent(12, ' ');
            const std::string detail = boost::trim_copy(result.text + "\n" + result.output);
            fmt::print("{0}{1}\n", indent, boost::replace_all_copy(detail, "\n", "\n" + indent));
        }
    }

    [[nodiscard]] bool sum_up() const {
        fmt::print("{} kept, {} broken\n", kept_, broken_);
        return broken_ == 0;
    }

private:
    int kept_ = 0;
    int broken_ = 0;
};

} // namespace

bool check_plugin(const std::string& plugin, std::chrono::seconds limit) {
    const Subject subject = Subject::find(plugin);
    fmt::print("{}\n", subject.file.string());

    Verdicts verdicts;
    const os::ChildResult loaded = os::run_in_child([&] { return survey(subject); }, limit);
    verdicts.add("loads, and has whole tables", loaded);
    const auto rules = all_rules();
    for (size_t i = 0; loaded.returned && i < rules.size(); ++i) {
        const Rule& rule = rules[i].first;
        const auto trial = [&] {
            rule.trial(subject);
            return std::string();
        };
        if (loaded.text.at(i) == '1') {
            verdicts.add(rule.statement, os::run_in_child(trial, limit));
        }
    }
    return verdicts.sum_up();
}

} // namespace tenon::host

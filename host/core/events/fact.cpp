#include "core/events/fact.hpp"

#include "core/report.hpp"

#include <boost/algorithm/hex.hpp>
#include <nlohmann/json.hpp>

namespace tenon::host {

Fact Fact::read(uint64_t tick, const nlohmann::json& line) try {
    return {tick, line.at("name"), boost::algorithm::unhex(line.at("hex").get<std::string>()),
            line.value("more", false)};
} catch (const std::exception&) {
    throw failure(R"(a fact needs a "name", and its bytes as "hex". Record it again.)");
}

std::string format_fact(uint64_t tick, std::string_view name, std::string_view bytes) {
    constexpr size_t most_in_a_line = 1 << 20;
    const std::string quoted =
        nlohmann::json(name).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
    std::string lines;
    do {
        const std::string part(bytes.substr(0, most_in_a_line));
        bytes.remove_prefix(part.size());
        lines += fmt::format(R"({{"tick": {}, "type": "fact", "name": {}, "hex": "{}"{}}})"
                             "\n",
                             tick, quoted, boost::algorithm::hex(part),
                             bytes.empty() ? "" : R"(, "more": true)");
    } while (!bytes.empty());
    return lines;
}

} // namespace tenon::host

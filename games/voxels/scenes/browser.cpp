#include "scenes/browser.hpp"

#include <tenon/net.hpp>

namespace voxels {

void Browser::refresh(tenon::Host host) {
    titles_.clear();
    addresses_.clear();
    status_ = "Searching…";
    tenon::Net(host).search();
}

void Browser::on_event(Event& event) {
    event.dispatch<tenon::NetFound>([&](const tenon::NetFound& server) {
        try {
            const auto advert = tenon::decode<Advert>(server.advert);
            titles_.push_back(advert.name + "  ·  " + std::to_string(advert.players) + " of " +
                              std::to_string(advert.places));
        } catch (const BadMessage&) {
            titles_.emplace_back("A server of another version");
        }
        addresses_.emplace_back(server.address());
    });
    event.dispatch<tenon::NetSearchEnded>([&](const tenon::NetSearchEnded& end) {
        status_ = !end.error.empty() ? end.error
                  : titles_.empty()  ? "No server is on this network"
                                     : "Servers on this network";
    });
}

std::optional<std::string> Browser::build(tenon::Menu& menu) {
    std::optional<std::string> chosen;
    const auto selected = [&] { return addresses_[static_cast<size_t>(selected_)]; };
    const int before = selected_;
    menu.label(status_, tenon::Align::Left);
    if (menu.list("servers", selected_, titles_, 4)) {
        chosen = selected();
    } else if (selected_ != before && !addresses_.empty()) {
        typed_ = selected(); // So that Join means what was touched last.
    }
    const bool entered = menu.text_field("Address", typed_);
    menu.row([&] {
        if (menu.button("Refresh")) {
            refresh(menu.tick().host);
        }
        if (!menu.button("Join") && !entered) {
            return;
        }
        if (!typed_.empty()) {
            chosen = typed_;
        } else if (!addresses_.empty()) {
            chosen = selected();
        } else {
            status_ = "Type an address, as in 192.168.1.5";
        }
    });
    return chosen;
}

void Browser::fields(Fields& keep) {
    keep("titles", titles_);
    keep("addresses", addresses_);
    keep("selected", selected_);
    keep("typed", typed_);
    keep("status", status_);
}

} // namespace voxels

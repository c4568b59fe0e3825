// The main menu's list of servers on the local network.
#pragma once

#include "scenes/common.hpp"

#include <tenon/kit/menu.hpp>

namespace voxels {

class Browser {
public:
    explicit Browser(std::string typed = {}) : typed_(std::move(typed)) {}

    void refresh(tenon::Host host);
    void on_event(Event& event);

    /// Names the widgets, and gives the address to join once one is chosen.
    std::optional<std::string> build(tenon::Menu& menu);
    void fields(Fields& keep);

private:
    std::vector<std::string> titles_;
    std::vector<std::string> addresses_;
    int selected_ = 0;
    std::string typed_;
    std::string status_;
};

} // namespace voxels

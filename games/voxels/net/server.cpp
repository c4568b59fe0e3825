#include "net/server.hpp"

#include <span>

namespace voxels {
namespace {

/// An edit may overtake the move that brought its maker within reach.
constexpr float reach_with_lag = 2 * reach;

PlayerId id_of(Link link) {
    return static_cast<PlayerId>(link);
}

/// Calls `send(Message)` for as many as it takes.
template <class Message, class Item> void in_parts(const std::vector<Item>& items, auto send) {
    for (std::span<const Item> rest = items; !rest.empty();) {
        const auto part = rest.first(std::min(rest.size(), Message::most));
        send(Message{{part.begin(), part.end()}});
        rest = rest.subspan(part.size());
    }
}

} // namespace

Server::Server(World world) : world_(std::move(world)), history_(world_.chunk_count()) {}

void Server::receive(Link link, std::string_view bytes) {
    const auto guest = guests_.find(link);
    if (guest == guests_.end()) {
        return;
    }
    try {
        std::visit([&](const auto& message) { take(link, guest->second, message); },
                   tenon::decode<ToServer>(bytes));
    } catch (const BadMessage& bad) {
        drop(link, bad.what());
    }
}

void Server::forget(Link link) {
    const auto gone = guests_.extract(link);
    if (gone && gone.mapped().stage == Stage::Playing) {
        tell_players(Left{id_of(link), gone.mapped().name});
    }
}

void Server::drop(Link link, std::string reason) {
    if (guests_.contains(link)) {
        letters_.push_back({link, Letter::Kind::Goodbye, std::move(reason)});
        forget(link);
    }
}

void Server::take(Link link, Guest& guest, const Hello& hello) {
    guest.expect(Stage::Greeting);
    if (packed_.empty() || history_.count() - packed_edits_ > Edits::most) {
        packed_ = world_.pack();
        packed_edits_ = history_.count();
    }
    letters_.push_back({link, Letter::Kind::Transfer, packed_});
    guest.stage = Stage::Loading;
    guest.name = hello.name;
    guest.patience = seconds_to_load;
    guest.edits_sent = packed_edits_;
}

void Server::take(Link link, Guest& guest, const Ready& /*ready*/) {
    guest.expect(Stage::Loading);
    in_parts<Edits>(history_.since(guest.edits_sent), [&](const Edits& part) { tell(link, part); });
    tell(link, checkpoint());
    for (const auto& [other, player] : guests_) {
        if (player.stage == Stage::Playing) {
            tell(link, Joined{id_of(other), player.name});
        }
    }
    tell(link, Welcome{id_of(link)});
    tell_players(Joined{id_of(link), guest.name});
    guest.stage = Stage::Playing;
}

void Server::take(Link /*link*/, Guest& guest, const Move& move) const {
    guest.expect(Stage::Playing);
    if (!world_.contains(Cell(move.pose.feet) * Cell{1, 0, 1})) {
        throw BadMessage("A move is outside the world.");
    }
    guest.move = move;
}

void Server::take(Link /*link*/, Guest& guest, const Edit& edit) {
    guest.expect(Stage::Playing);
    edit.expect_within(world_);
    if (--guest.allowance < 0) {
        throw BadMessage("Edits came faster than the limit of 20 a second.");
    }
    if (allows(guest, edit)) {
        world_.set(edit.cell, edit.block);
        history_.add(world_.chunk_of(edit.cell), edit);
        fresh_edits_.push_back(edit);
    }
}

// An honest player can break any of these rules by being a moment behind, and so is not dropped.
bool Server::allows(const Guest& guest, const Edit& edit) const {
    const auto in_the_way = [&](const auto& entry) {
        return entry.second.move && entry.second.move->pose.occupies(edit.cell);
    };
    const bool digs = edit.block == Block::Air;
    return guest.move && glm::distance(guest.move->pose.eye(), Point(edit.cell)) < reach_with_lag &&
           edit.cell.y > 0 && digs != (world_.at(edit.cell) == Block::Air) &&
           (digs || std::ranges::none_of(guests_, in_the_way));
}

std::vector<Letter> Server::update(float dt) {
    std::vector<Link> late;
    for (auto& [link, guest] : guests_) {
        guest.allowance = std::min(guest.allowance + edits_a_second * dt, edits_at_once);
        guest.patience -= dt;
        if (guest.stage != Stage::Playing && guest.patience < 0) {
            late.push_back(link);
        }
    }
    for (const Link link : late) {
        drop(link, "Joining took too long.");
    }
    // One who joined in this tick has some of these already, and comes to no harm by them.
    if (const std::vector<Edit> edits = std::exchange(fresh_edits_, {}); !edits.empty()) {
        in_parts<Edits>(edits, [&](const Edits& part) { tell_players(part); });
        tell_players(checkpoint());
    }
    if (sightings_.advance(dt) > 0) {
        tell_sightings();
    }
    return std::exchange(letters_, {});
}

void Server::tell(Link link, const ToClient& message) {
    letters_.push_back({link, Letter::Kind::Reliable, tenon::encode(message)});
}

void Server::tell_players(const ToClient& message) {
    const std::string bytes = tenon::encode(message);
    const bool soon_stale = std::holds_alternative<Sightings>(message);
    for (const auto& [link, guest] : guests_) {
        if (guest.stage == Stage::Playing) {
            letters_.push_back(
                {link, soon_stale ? Letter::Kind::Unreliable : Letter::Kind::Reliable, bytes});
        }
    }
}

void Server::tell_sightings() {
    std::vector<Sighting> sightings;
    for (const auto& [link, guest] : guests_) {
        if (guest.move) {
            sightings.push_back({id_of(link), *guest.move});
        }
    }
    in_parts<Sightings>(sightings, [&](const Sightings& part) { tell_players(part); });
}

void Server::fields(Fields& keep) {
    keep("world", world_);
    keep("history", history_);
    keep("guests", guests_);
    keep("sightings", sightings_);
    keep("packed", packed_);
    keep("packed_edits", packed_edits_);
}

void Server::Guest::expect(Stage wanted) const {
    if (stage != wanted) {
        throw BadMessage("A message came out of turn.");
    }
}

void Server::Guest::fields(Fields& keep) {
    keep("stage", stage);
    keep("name", name);
    keep("patience", patience);
    keep("edits_sent", edits_sent);
    keep("allowance", allowance);
    keep("move", move);
}

} // namespace voxels

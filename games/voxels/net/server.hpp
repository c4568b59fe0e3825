// The owner of the world. It is told what arrives, trusts none of it, and writes letters in reply.
#pragma once

#include "net/history.hpp"
#include "net/letter.hpp"

#include <tenon/kit/timer.hpp>

#include <map>

namespace voxels {

inline constexpr float edits_a_second = 20;
inline constexpr float edits_at_once = 200; ///< From a link that was held up.
inline constexpr float seconds_to_greet = 20;
inline constexpr float seconds_to_load = 120;

class Server {
public:
    explicit Server(World world = World());

    // Links that it has not admitted, or has dropped, are ignored.
    void admit(Link link) { guests_.try_emplace(link); }
    void receive(Link link, std::string_view bytes);
    void forget(Link link);
    void drop(Link link, std::string reason);

    /// Ends a tick, and gives all that is to be sent.
    [[nodiscard]] std::vector<Letter> update(float dt);

    [[nodiscard]] const World& world() const { return world_; }
    [[nodiscard]] Checkpoint checkpoint() const { return {history_.count(), world_.checksum()}; }
    [[nodiscard]] size_t guest_count() const { return guests_.size(); }

    void fields(Fields& keep);

private:
    enum class Stage : uint8_t { Greeting, Loading, Playing };

    struct Guest {
        Stage stage = Stage::Greeting;
        std::string name;
        float patience = seconds_to_greet; ///< Until it must have reached the next stage.
        uint64_t edits_sent = 0;           ///< Those in the world that it is loading.
        float allowance = edits_at_once;
        std::optional<Move> move; ///< Once it has spawned.

        void expect(Stage wanted) const;
        void fields(Fields& keep);
    };

    void take(Link link, Guest& guest, const Hello& hello);
    void take(Link link, Guest& guest, const Ready& ready);
    void take(Link link, Guest& guest, const Move& move) const;
    void take(Link link, Guest& guest, const Edit& edit);
    [[nodiscard]] bool allows(const Guest& guest, const Edit& edit) const;

    void tell(Link link, const ToClient& message);
    void tell_players(const ToClient& message);
    void tell_sightings();

    World world_;
    History history_;
    std::map<Link, Guest> guests_;
    tenon::Timer sightings_ = tenon::Timer::every(1 / moves_a_second);

    /// Newcomers share one packed world, until it is too far behind.
    std::string packed_;
    uint64_t packed_edits_ = 0;

    // These are empty between ticks.
    std::vector<Edit> fresh_edits_;
    std::vector<Letter> letters_;
};

} // namespace voxels

#include "scenes/player.hpp"

#include "scenes/game_menu.hpp"
#include "scenes/session.hpp"

#include <tenon/kit/vectors.hpp>

#include <glm/gtc/constants.hpp>

namespace voxels {

const World& Player::world() const {
    return scenes().find<Session>()->replica().world();
}

std::optional<Hit> Player::target() const {
    return spawned_ ? cast_ray(world(), body_.pose.eye(), body_.pose.gaze(), reach) : std::nullopt;
}

void Player::on_event(Event& event) {
    const tenon::Display display = event.tick().host.display();
    event.dispatch<SpawnWanted>([&](SpawnWanted) {
        const Replica& replica = scenes().find<Session>()->replica();
        body_ = {.pose = spawn_pose(replica.world(), replica.id())};
        spawned_ = true;
        display.set_cursor(tenon::Cursor::Captured);
    });
    event.dispatch<SessionEnded>(
        [&](const SessionEnded&) { display.set_cursor(tenon::Cursor::Visible); });
}

void Player::update(Tick& tick) {
    previous_ = body_.pose;
    if (!spawned_) {
        return circle(tick.dt);
    }
    walk(tick);
    choose_block(tick.input);
    work(tick);
    if (reports_.advance(tick.dt) > 0) {
        tick.host.bus().post(Moved{body_.pose});
    }
    if (tick.input.pressed("menu")) {
        scenes().push<GameMenu>();
    }
}

void Player::circle(float dt) {
    Pose& pose = body_.pose;
    pose.yaw += 0.05F * dt;
    pose.pitch = -0.55F;
    pose.feet = Point(world().size()) * Point{0.5F, 0.35F, 0.5F} - pose.gaze() * 52.0F;
}

void Player::walk(const Tick& tick) {
    const tenon::Input& input = tick.input;
    Pose& pose = body_.pose;
    const Vec2 turn = input.pointer_delta() * 0.0025F + input.pad().right_stick() * 3 * tick.dt;
    pose.yaw = std::remainder(pose.yaw - turn.x, glm::two_pi<float>());
    pose.pitch = glm::clamp(pose.pitch - turn.y, -1.55F, 1.55F);

    const Vec2 stick = tenon::limited({input.axis("left", "right"), input.axis("up", "down")}, 1);
    const Vec2 wanted = tenon::rotated(stick, -pose.yaw) * (input.held("run") ? 8 : 4.8F);
    body_.move(world(), {wanted.x, 0, wanted.y}, input.held("jump"), tick.dt);
}

void Player::choose_block(const tenon::Input& input) {
    constexpr int count = static_cast<int>(last_block);
    int slot = static_cast<int>(in_hand_) - 1;
    slot += input.pressed("next_block") || input.wheel().y < 0 ? 1 : 0;
    slot -= input.pressed("previous_block") || input.wheel().y > 0 ? 1 : 0;
    for (int key = 0; key < count; ++key) {
        if (input.pressed(static_cast<tenon::Key>(static_cast<int>(tenon::Key::Digit1) + key))) {
            slot = key;
        }
    }
    in_hand_ = static_cast<Block>(1 + (slot + count) % count);
}

void Player::work(const Tick& tick) {
    // A held button repeats, and even the quickest clicks stay within the server's limit.
    const auto wants = [&](const char* action) {
        return (tick.input.pressed(action) && since_edit_ > 0.06F) ||
               (tick.input.held(action) && since_edit_ > 0.25F);
    };
    since_edit_ += tick.dt;
    const std::optional<Hit> hit = wants("dig") || wants("build") ? target() : std::nullopt;
    if (!hit) {
        return;
    }
    const Edit edit = wants("dig") ? Edit{hit->cell, Block::Air} : Edit{hit->before, in_hand_};
    if (world().contains(edit.cell) && !body_.pose.occupies(edit.cell)) {
        since_edit_ = 0;
        tick.host.bus().post(EditWanted{edit});
    }
}

void Player::fields(Fields& keep) {
    keep("spawned", spawned_);
    keep("body", body_);
    keep("previous", previous_);
    keep("in_hand", in_hand_);
    keep("since_edit", since_edit_);
    keep("reports", reports_);
}

} // namespace voxels

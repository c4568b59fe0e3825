#include "scenes/view.hpp"

#include "picture/mesher.hpp"
#include "picture/scenery.hpp"
#include "scenes/player.hpp"
#include "scenes/session.hpp"

namespace voxels {
namespace {

constexpr float field_of_view = 1.2F;
constexpr float sight = 150;
constexpr size_t chunks_a_tick = 48;

Color shirt_of(PlayerId id) {
    constexpr std::array<Color, 7> shirts{{{240, 96, 84},
                                           {74, 150, 250},
                                           {250, 200, 70},
                                           {180, 110, 240},
                                           {60, 210, 190},
                                           {250, 140, 190},
                                           {250, 150, 60}}};
    return shirts[id % shirts.size()];
}

void draw_name(Canvas& canvas, const Pose& viewer, Point place, std::string_view name) {
    const Point ahead = viewer.gaze();
    const Point right = glm::normalize(glm::cross(ahead, Point{0, 1, 0}));
    const Point way = place - viewer.eye();
    if (const float depth = glm::dot(way, ahead); depth > 0.5F && depth < 60) {
        const Vec2 aside{glm::dot(way, right), glm::dot(way, glm::cross(ahead, right))};
        const float scale = canvas.size().y / (2 * depth * std::tan(field_of_view / 2));
        draw_tag(canvas, name, canvas.size() / 2 + aside * scale, {0.5F, 1.2F});
    }
}

} // namespace

const Replica& View::replica() const {
    return scenes().find<Session>()->replica();
}

void View::load(Tick& tick) {
    Surface sky;
    add_sky(sky, {}, 100, 0);
    sky_ = sky.make(tick.meshes, "sky");
    Surface clouds;
    constexpr float far_side = most_chunks_across * chunk_size + sight;
    add_clouds(clouds, {-sight, 72, -sight}, {far_side, 84, far_side}, 260, 1);
    clouds_ = clouds.make(tick.meshes, "clouds");
    plane_ = plane(sight).make(tick.meshes, "plane");
    outline_ = block_outline().make(tick.meshes, "outline");
    trunk_ = trunk().make(tick.meshes, "trunk");
    head_ = head().make(tick.meshes, "head");
    limb_ = limb().make(tick.meshes, "limb");
    if (replica().welcomed()) { // The module has been reloaded, perhaps with another mesher.
        landscape_.reset(replica().world());
        landscape_.refresh(replica().world(), tick.meshes);
    }
}

void View::on_event(Event& event) {
    event.dispatch<WorldArrived>([&](WorldArrived) { landscape_.reset(replica().world()); });
    event.dispatch<BlockChanged>(
        [&](const BlockChanged& change) { landscape_.touch(replica().world(), change.cell); });
    event.dispatch<tenon::FadeDark>([&](tenon::FadeDark) { landscape_.free(event.tick().meshes); });
}

void View::update(Tick& tick) {
    seconds_ += tick.dt;
    landscape_.refresh(replica().world(), tick.meshes, chunks_a_tick);
}

void View::draw(Canvas& canvas) const {
    const Player& player = *scenes().find<Player>();
    const Pose pose = player.pose(canvas.alpha());
    const Point eye = pose.eye();
    const tenon::Perspective perspective{.eye = plain(eye),
                                         .target = plain(eye + pose.gaze()),
                                         .field_of_view = field_of_view,
                                         .farthest = sight};
    constexpr float surface = sea_level - 0.15F;
    if (eye.y < surface) {
        canvas.clear(deep_water);
        canvas.view(perspective, {.fog = deep_water, .fog_start = -6, .fog_end = 28});
    } else {
        canvas.clear(haze);
        canvas.view(perspective);
        canvas.mesh(sky_, plain(eye), {.lit = false, .translucent = true});
        canvas.view(perspective, {.fog = haze, .fog_start = sight / 2, .fog_end = sight});
    }

    landscape_.draw(canvas, replica().world(), eye);
    canvas.mesh(clouds_, {}, {.lit = false});
    canvas.mesh(plane_, {eye.x, 0.5F, eye.z}, {.tint = deep_water, .lit = false});
    for (const auto& [id, neighbour] : replica().neighbours()) {
        if (const Trail& trail = neighbour.trail; trail.seen()) {
            draw_neighbour(canvas, id, trail.pose(canvas.alpha()),
                           glm::distance(trail.pose(0).feet, trail.pose(1).feet));
        }
    }
    if (const std::optional<Hit> hit = player.target()) {
        canvas.mesh(outline_, plain(hit->cell), {.lit = false});
    }
    canvas.mesh(
        plane_, {eye.x, surface, eye.z},
        {.tint = {56, 164, 214, 130}, .lit = false, .two_sided = true, .translucent = true});

    for (const auto& [id, neighbour] : replica().neighbours()) {
        if (neighbour.trail.seen()) {
            const Point above = neighbour.trail.pose(canvas.alpha()).feet + Point{0, 2, 0};
            draw_name(canvas, pose, above, neighbour.name);
        }
    }
}

void View::draw_neighbour(Canvas& canvas, PlayerId id, const Pose& pose, float stride) const {
    const auto part = [&](tenon::Mesh mesh, float aside, float up, float tilt, Color tint) {
        const Point joint{aside * std::cos(pose.yaw), up, -aside * std::sin(pose.yaw)};
        canvas.mesh(mesh, plain(pose.feet + joint),
                    {.rotation = {tilt, pose.yaw, 0}, .tint = tint, .lit = false});
    };
    const float swing = std::min(10 * stride, 0.8F) * std::sin(10 * seconds_);
    part(trunk_, 0, 0, 0, shirt_of(id));
    part(head_, 0, 1.36F, pose.pitch / 2, {});
    for (const float side : {-1.0F, 1.0F}) {
        part(limb_, 0.35F * side, 1.3F, swing * side, shirt_of(id));
        part(limb_, 0.13F * side, 0.68F, -swing * side, {84, 98, 150});
    }
}

void View::draw_waiting(Canvas& canvas) const {
    draw_progress(canvas, 1, "Shaping the land", landscape_.progress());
}

} // namespace voxels

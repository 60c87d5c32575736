#include "playback/describe.h"

namespace springwater {

const Frame& Describer::frame(const World& world, double phase) {
    const Scene& scene = world.scene();
    list_pools(world, phase);
    list_bodies(world, phase);
    list_spray_looks(scene, sprays_);
    return frame_.emplace(Frame{.scene = scene,
                                .time = world.scene_ticks(phase) * world.tick_seconds(),
                                .lap = scene.time_of(world.clock().lap),
                                .shimmer = world.shimmer(phase),
                                .tick = world.now(),
                                .tick_seconds = world.tick_seconds(),
                                .phase = phase,
                                .pools = pools_,
                                .bodies = bodies_,
                                .sprays = sprays_});
}

TickReport Describer::tick(const World& world, Tick first_drawn) {
    pools_.clear();
    for (const Pool& pool : world.pools())
        pools_.push_back({world.scene().pools[pools_.size()].shape(), pool.heights(), pool.foam(),
                          pool.trigger_count(), pool.endless()});
    return {world.now(), world.scene().tick_rate, first_drawn, world.new_bursts(), pools_};
}

void Describer::list_pools(const World& world, double phase) {
    pools_.clear();
    heights_.resize(world.pools().size());
    for (const Pool& pool : world.pools()) {
        const std::size_t index = pools_.size();
        heights_[index].resize(pool.node_count());
        pool.heights_between_ticks(phase, heights_[index]);
        pools_.push_back({world.scene().pools[index].shape(), heights_[index], pool.foam(),
                          pool.trigger_count(), pool.endless()});
    }
}

void Describer::list_bodies(const World& world, double phase) {
    bodies_.clear();
    for (const Body& body : world.bodies()) {
        const BodyDef& def = body.index ? world.scene().bodies[*body.index] : body.def();
        // The simulation is up to a tick ahead of the moment shown, so what keyframes set comes
        // from `def`. Otherwise a step would show early.
        const Pose pose =
            body.driven() ? Pose{def.position, radians(def.angle)} : body.pose_between_ticks(phase);
        bodies_.push_back(
            {def, body.index, pose, body.outline(), body.bounds(), body.reach(), body.moves()});
    }
}

}  // namespace springwater

// The classic chip: flat walls in four colour modes.
#include "golden/classic.h"
#include "sim/chips/classic/ray_tests.h"

namespace raycaster {

ChipKind classic_chip() {
  return {
      .name = "classic",
      .top = "tt_um_raycaster",
      .sources = {"tt_um_raycaster.v", "vga_timing.v", "button_sampler.v", "player.v", "map_rom.v",
                  "ray_caster.v", "painter.v", "vga_output.v", "ray_control.v", "multiplier.v",
                  "camera.v", "dda.v", "reciprocal_lut.v", "wall_scaler.v", "sequencer.v",
                  "direction_lut.v"},
      .pose_is_all_state = true,
      .make_game = [](const golden::World& world) -> std::unique_ptr<golden::Game> {
        return std::make_unique<golden::Classic>(world);
      },
      .add_tests =
          [](TestBuilder& builder) {
            add_clock_tests(builder);
            add_dense_tests(builder);
            add_walk_tests(builder);
            add_world_tests(builder);
            add_ray_tests(builder);
          },
      .testbench = load_ray_testbench,
  };
}

}  // namespace raycaster

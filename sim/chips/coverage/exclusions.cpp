#include "sim/chips/coverage/exclusions.h"

#include <fmt/core.h>

#include <array>
#include <string>

#include "golden/movement.h"
#include "golden/ray.h"

namespace raycaster {
namespace {

// The names of those of a signal's low bits that are zero in `value`, in each of these modules.
std::string zero_bits(std::initializer_list<std::string_view> modules, std::string_view signal,
                      int value, int low_bits) {
  std::string names;
  for (const std::string_view module : modules) {
    for (int bit = 0; bit < low_bits; ++bit) {
      if ((value >> bit & 1) == 0) names += fmt::format("{}.{}[{}] ", module, signal, bit);
    }
  }
  return names;
}

}  // namespace

std::span<const Exclusion> rtl_exclusions() {
  using namespace golden;
  // These follow the golden model's constants, which the RTL must share to pass any test.
  static const std::string constant =
      zero_bits({"sequencer", "ray_control", "ray_caster", "multiplier", "shared_caster"},
                "constant", kSlopePerLine << 4, kRayBits);
  static const std::string scale =
      zero_bits({"sequencer"}, "scale", kStepPer1024 << 5, kPositionBits);

  static const auto exclusions = std::to_array<Exclusion>({
      {"tt_um_raycaster.uio_oe tt_um_raycaster_arcade.uio_oe",
       "The datasheet fixes uio_oe at 0xFF."},
      {"tt_um_raycaster.ena tt_um_raycaster.uio_in tt_um_raycaster_arcade.ena "
       "tt_um_raycaster_arcade.uio_in",
       "Tiny Tapeout's ports that the chip does not use. The proof inputs_sampled_once shows that "
       "they reach no flop."},
      {"player.start_x player.start_y player.start_angle",
       "The start pose is a constant of the map. The tests bring many, but each before its reset."},
      {constant,
       "The slope of 256 rows, 4096 and -4096 are the only constants added, and all have zeros "
       "here."},
      {scale, "The factor is the length of a step or a seed << 11, and both have zeros here."},
      {"reciprocal_lut.seed[4] ray_control.seed[4] sequencer.seed[4]",
       "The reciprocal of a mantissa below 2 is at least a half, so this bit is always 1."},
      {"camera.term[2:0] camera.term[15]",
       "Zeros that pad a 12-bit direction to a phase's 16 bits."},
      {"painter.level[1] painter.offset[0]", "Each is written as the constant 1."},
      {"player.turning_round[4:0]", "Half a circle is the top bit of the angle alone."},
      {"wall_scaler.late", "It is the constant 0 when HEADROOM is 0."},
      {"multiplier.add_a multiplier.subtract_b",
       "The arcade chip ties these low, and brings every operand in by the constant input."},
      {"director.delay[0] director.delay[4:3]", "The delay is 0, 2 or 4 phases."},
      {"sprite_scaler.factor[2:0]", "Zeros that pad a 13-bit span to 16 bits."},
  });
  return exclusions;
}

}  // namespace raycaster

// Recording a run, and reading every signal of it on another model.
#include "sim/models/probe/probe.h"

#include "sim/gates/cells.h"
#include "sim/gates/engine/assembler.h"
#include "sim/gates/netlist/netlist_engine.h"
#include "tests/cli/stripes.h"
#include "tests/models/designs.h"

namespace raycaster {
namespace {

size_t signal_named(const Probe& probe, const std::string& name) {
  const auto found = std::ranges::find_if(
      probe.signals(), [&](const DesignSignal& each) { return each.path.ends_with("." + name); });
  REQUIRE(found != probe.signals().end());
  return found - probe.signals().begin();
}

// The pins after each clock, the first at index 1.
std::vector<Pins> record(Recorder& recorder) {
  std::vector<Pins> pins(1);
  for (int turn = 0; const HeldInputs& held : random_stimulus()) {
    if (held.clocks == 0) continue;
    if (turn++ % 100 == 0) recorder.mark();
    std::ranges::copy(pins_of(recorder, {held}), std::back_inserter(pins));
  }
  return pins;
}

TEST_CASE("A probe takes over a late state, however the design is clocked", "[design]") {
  Target target = {.design = load_design(test_design("clocks/clocks.sv"), {.defines = {"GATED"}}),
                   .power_up = {PowerUp::State::kRandom}};
  target.design.keeps_registers = true;
  target.design.wrapper.clear();  // uio_out would feed itself
  const auto instance = target.start(target.load(Flavour::kQuick));
  Recorder recorder(*instance);
  const std::vector<Pins> pins = record(recorder);
  Recording recording = recorder.recording();
  REQUIRE(recording.newest_clock() == pins.size() - 1);
  REQUIRE(recording.oldest_clock() > pins.size() * 9 / 10);

  Probe probe(target, recording);
  std::mt19937 random(1);
  for (int turn = 0; turn < 50; ++turn) {
    const uint64_t clock =
        pins.size() - 1 - random() % (pins.size() - 1 - recording.oldest_clock());
    const std::vector<SignalValue> values = probe.values_at(clock);
    CHECK(values[signal_named(probe, "uio_out")].low_bits == pins[clock].uio_out());
    CHECK(values[signal_named(probe, "uio_oe")].hex ==
          fmt::format("{:#04x}", pins[clock].uio_oe()));
  }
  signal_named(probe, "memory[3]");
  CHECK_THROWS_WITH(probe.values_at(5), ContainsSubstring("too long ago"));

  const TempDir folder;
  probe.save_waves(recording.newest_clock(), folder / "waves.fst");
  CHECK_THAT(run_process({.arguments = {"fst2vcd", folder / "waves.fst"}}).output,
             ContainsSubstring("rippled"));

  auto without_state = std::make_shared<RecordedFrame>(*recording.frames.back());
  without_state->start.parts = std::make_shared<std::vector<SavedState::Part>>();
  CHECK_THROWS_WITH(Probe(target, {{without_state}}).values_at(recording.newest_clock()),
                    ContainsSubstring("gave other pins"));
}

TEST_CASE("A probe shows the flops of a netlist on the bit-parallel engine", "[netlist]") {
  Target target = {.design = load_with_cells(test_design("cells/netlist.v"),
                                             {.liberty = test_design("cells/cells.lib")})};
  if (!can_assemble()) {
    WARN("skipped: the engine needs an x86-64 processor with AVX2");
    return;
  }
  REQUIRE_FALSE(choose_netlist_engine(target.design));
  const auto instance = target.start(target.load(Flavour::kQuick));
  Recorder recorder(*instance);
  const size_t newest = record(recorder).size() - 1;
  Probe probe(target, recorder.recording());
  REQUIRE(probe.signals().size() == instance->variables().size());
  const std::vector<SignalValue> values = probe.values_at(newest);
  for (const Variable& flop : instance->variables()) {
    CHECK(values[signal_named(probe, flop.path)].low_bits == flop.bytes[0]);
  }
}

TEST_CASE_METHOD(Stripes, "A pixel leads to the clock that drew it", "[design]") {
  const nlohmann::json pixel =
      run({"inspect", "good", "--pixel", "37,200", "--json"}).json()["pixel"];
  const nlohmann::json& signals = pixel["signals"];
  CHECK(signals["tt_um_stripes.x"] == 38);  // the pins come from a register
  CHECK(signals["tt_um_stripes.y"] == 200);
  CHECK(signals["tt_um_stripes.scroll"] == 6);
  CHECK(signals["tt_um_stripes.uo_out"] == 0b1'101'1'011);
  CHECK(pixel["rgb"] == nlohmann::json{255, 170, 85});
  CHECK_THAT(run({"inspect", "good", "--pixel", "640,0"}).err, ContainsSubstring("is 640x480"));
  CHECK(run({"inspect", "good", "--pixel", "3"}).status == 2);

  Target target = {.design = load_design(*this / "good")};
  target.design.keeps_registers = true;
  const auto instance = target.start(target.load(Flavour::kQuick));
  Recorder recorder(*instance);
  Simulation simulation(recorder, target.attachments());
  for (int frame = 0; frame < 4; ++frame) {
    recorder.mark();
    simulation.begin_frame({});
    simulation.advance(frame < 3 ? UINT64_MAX : 200'000);
  }
  Probe probe(target, recorder.recording());
  const Image scroll = probe.paint(signal_named(probe, "scroll"),
                                   simulation.attached.monitor->pixel_clocks(View::kPicture, true));
  CHECK(scroll.at(639, 10) == rgb(255, 255, 255));  // 4, above the beam
  CHECK(scroll.at(0, 400) == rgb(192, 192, 192));   // 3, from the frame before
}

}  // namespace
}  // namespace raycaster

// The builder, the harness and the instances of a model.
#include <set>
#include <thread>

#include "sim/base/error.h"
#include "sim/models/generated/scheduling.h"
#include "sim/models/toolchain.h"
#include "sim/regress/coverage/rtl.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"

namespace raycaster {
namespace {

Design simple() {
  return {.top = "simple",
          .sources = {test_design("simple/simple.v")},
          .configs = {test_design("simple/simple.vlt")}};
}

Design clocks(const std::string& define) {
  return {.top = "clocks", .sources = {test_design("clocks/clocks.sv")}, .defines = {define}};
}

Scheduling scheduling(const Design& design) {
  const BuildOptions options;
  BuildDirectory directory(options);
  directory.verilate(design, preprocess(design), recipe_for(Flavour::kFast).verilator_options);
  return directory.generated().scheduling();
}

TEST_CASE("The fast loop gives the same pins as eval() however a design is clocked", "[design]") {
  const auto [design, flavour, expected] = GENERATE(table<Design, Flavour, Scheduling>({
      {simple(), Flavour::kFast, {}},
      {clocks("EDGES"), Flavour::kQuick, {.uses_falling_edge = true}},
      {clocks("GATED"), Flavour::kQuick, {.clock_is_data = true, .uses_falling_edge = true}},
  }));
  CAPTURE(design.top, design.defines);
  CHECK(scheduling(design) == expected);
  const Model fast = load_model(design, flavour);
  const Model plain = load_model(design, Flavour::kPlain);
  for (const auto state :
       {PowerUp::State::kZeros, PowerUp::State::kOnes, PowerUp::State::kRandom}) {
    const auto instance = fast.create({state});
    const std::vector<Pins> pins = pins_of(*instance, random_stimulus());
    CHECK(instance->engine() == "direct");
    CHECK((pins == pins_of(*plain.create({state}), random_stimulus())));
    CHECK(distinct_values(pins) > 1000);
  }
}

TEST_CASE("A design that needs the whole scheduler keeps eval()", "[design]") {
  CHECK(scheduling(clocks("SAMPLED")).needs_eval);
}

TEST_CASE("The first reset has a real falling edge", "[design]") {
  const auto device = load_model(clocks("EDGES"), Flavour::kQuick).create({PowerUp::State::kOnes});
  device->run(kReset, {});
  CHECK(after(*device, 5).uo_out() == 5);
}

TEST_CASE("Flops power up as asked, on any thread", "[design]") {
  const Model model = load_model(simple(), Flavour::kFast);
  const auto never_reset = [&](PowerUp power_up) {
    return after(*model.create(power_up), 4, kReset).uio_out();
  };
  CHECK(never_reset({PowerUp::State::kZeros}) == 0x00);
  CHECK(never_reset({PowerUp::State::kOnes}) == 0xff);

  const auto by_seed = [&](std::vector<uint8_t>& values) {
    for (uint64_t seed = 0; seed < 200; ++seed) {
      values.push_back(never_reset({PowerUp::State::kRandom, seed}));
    }
  };
  std::vector<uint8_t> here;
  std::vector<uint8_t> there;
  std::thread other(by_seed, std::ref(there));
  by_seed(here);
  other.join();
  CHECK(here == there);
  CHECK(std::set(here.begin(), here.end()).size() > 100);
}

TEST_CASE("A poke changes one instance, before a run or between runs", "[design]") {
  const Model model = load_model(simple(), Flavour::kFast);
  const auto poked = model.create();
  const auto untouched = model.create();
  poked->poke("start", std::vector<uint32_t>{0, 0, 0x201});
  CHECK(after(*poked, 4, kReset) == Pins::of(10, 0, 0x80));
  poked->poke("simple.rows", std::vector<uint32_t>{5, 6, 7, 8});
  CHECK(after(*poked, 1, kReset).uo_out() == 6);
  CHECK(after(*untouched, 3) == Pins::of(20, 0, 0));

  CHECK_THROWS_WITH(poked->poke("count", 1), ContainsSubstring("no public variable count"));
  CHECK_THROWS_WITH(poked->poke("rows", 1), ContainsSubstring("rows is not 1 words"));
}

TEST_CASE("A trace holds the clocks asked for, at their real times", "[design]") {
  const TempDir folder;
  const auto as_text = [&](const char* name) {
    return run_process({.arguments = {"fst2vcd", folder / name}}).output;
  };
  auto device = load_model(simple(), Flavour::kTraced).create();
  after(*device, 100);
  device->start_trace(folder / "first.fst", 25e6);
  CHECK(after(*device, 10) == after(*load_model(simple(), Flavour::kFast).create(), 110));
  device->stop_trace();
  after(*device, 90);
  device->start_trace(folder / "second.fst", 25e6);
  after(*device, 1);
  device.reset();

  const std::string first = as_text("first.fst");
  for (const char* text : {"1ps", "never_reset", "#4000000\n", "#4020000\n", "#4400000\n"}) {
    CHECK_THAT(first, ContainsSubstring(text));
  }
  CHECK_THAT(first, !ContainsSubstring("#4420000"));
  CHECK_THAT(as_text("second.fst"), ContainsSubstring("#8040000\n"));
  CHECK_THAT(as_text("second.fst"), ContainsSubstring("b0011001001 "));  // count is 201
}

TEST_CASE("Coverage counts lines, branches and toggles", "[design]") {
  const TempDir folder;
  const auto device = load_model(simple(), Flavour::kCoverage).create();
  after(*device, 7, kReset);
  after(*device, 30);
  device->write_coverage(folder / "coverage.dat");
  const std::string counts = read_file(folder / "coverage.dat");
  for (const char* text :
       {"simple/simple.v", "v_line", "v_branch", "v_toggle", "' 7\n", "' 37\n"}) {
    CHECK_THAT(counts, ContainsSubstring(text));
  }
}

TEST_CASE("Toggles that are not counted on every clock are missed, never invented", "[design]") {
  const Model model = load_model(simple(), Flavour::kCoverage);
  const auto always = model.create();
  const auto sometimes = model.create();
  for (int turn = 0; const auto& [inputs, clocks] : random_stimulus()) {
    sometimes->count_toggles(turn++ % 7 == 0);
    std::vector<Pins> expected(clocks);
    std::vector<Pins> actual(clocks);
    always->run(inputs, expected);
    sometimes->run(inputs, actual);
    if (actual != expected) FAIL("the pins differ on turn " << turn);
  }
  Coverage all = rtl_coverage_of(*always);
  Coverage some = rtl_coverage_of(*sometimes);
  const auto compare = [&](const char* group, auto relation) {
    return std::ranges::equal(points_of(some, group), points_of(all, group), relation,
                              &CoverPoint::hits, &CoverPoint::hits);
  };
  CHECK(compare("line", std::equal_to()));
  CHECK(compare("branch", std::equal_to()));
  CHECK(compare("toggle", std::less_equal()));
  CHECK_FALSE(compare("toggle", std::equal_to()));
}

TEST_CASE("Optimisation in the background serves the next start", "[design]") {
  optimise_in_background(simple()).join();
  bool built = false;
  const BuildOptions options = {.progress = [&](std::string_view) { built = true; }};
  CHECK(after(*load_model_soon(simple(), options).create(), 3).uo_out() == 20);
  CHECK_FALSE(built);
}

}  // namespace
}  // namespace raycaster

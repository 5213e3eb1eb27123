// Many clocks at once give the pins of one clock at a time.
#include "sim/gates/netlist/block_device.h"

#include "sim/gates/cells.h"
#include "sim/gates/engine/assembler.h"
#include "sim/gates/netlist/netlist_engine.h"
#include "sim/gates/power_up.h"
#include "tests/gates/designs.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"
#include "tests/support/program.h"

using namespace raycaster;

namespace {

// Works out every gate after every event, as a simulator without delays does.
class PlainDevice final : public Device {
 public:
  PlainDevice(const Circuit& circuit, PowerUp power_up)
      : circuit_(circuit), nodes_(circuit.logic.all_nodes()), levels_(circuit.logic.all_low()) {
    const std::vector<bool> state = power_up_state(power_up, circuit.flops.size());
    for (size_t i = 0; i < state.size(); ++i) set(circuit.flops[i].q, state[i]);
    set(circuit.clock, true);
    set_inputs({});
    settle();
  }

  void run(Inputs inputs, std::span<Pins> pins) override {
    change([&] { set_inputs(inputs); });
    const Nets outputs = circuit_.pins();
    for (Pins& each : pins) {
      for (const bool clk : {false, true}) change([&] { set(circuit_.clock, clk); });
      each = {};
      for (int bit = 0; const Net net : outputs) each.word |= uint32_t(levels_[net] & 1) << bit++;
    }
  }

 private:
  void set(Net net, bool high) { levels_.set(net, high ? Levels::kAllHigh : 0); }

  void set_inputs(Inputs inputs) {
    for (int bit = 0; const Net net : circuit_.inputs.at("ui_in")) {
      set(net, (inputs.ui_in >> bit++ & 1) != 0);
    }
    set(circuit_.inputs.at("rst_n")[0], inputs.rst_n);
  }

  // A latch reads only those before it.
  void settle() {
    circuit_.logic.settle(levels_, nodes_);
    for (const Flop& latch : circuit_.flops) {
      if (!latch.is_latch || levels_[latch.clock] == 0 || levels_[latch.d] == levels_[latch.q]) {
        continue;
      }
      levels_.set(latch.q, levels_[latch.d]);
      circuit_.logic.settle(levels_, nodes_);
    }
  }

  void change(auto apply) {
    Levels before = levels_;
    apply();
    for (bool triggered = true; std::exchange(triggered, false);) {
      settle();
      const Levels now = levels_;
      for (const Flop& flop : circuit_.flops) {
        const auto rose = [&](Net net) { return (now[net] & ~before[net]) != 0; };
        if (flop.is_latch || !(rose(flop.clock) || rose(flop.reset))) continue;
        set(flop.q, now[flop.reset] != 0 ? flop.reset_value : now[flop.d] != 0);
        triggered = true;
      }
      before = now;
    }
  }

  const Circuit& circuit_;
  std::vector<int> nodes_;
  Levels levels_;
};

// Registers of a few flops that count, shift or hold, on every kind of clock and reset. Their
// clocks and resets come from earlier registers, so they settle.
class RandomCircuit {
 public:
  explicit RandomCircuit(uint64_t seed) : random_(seed), graph_(circuit.logic) {
    circuit.inputs = {{"ui_in", graph_.free_nets(8)}, {"rst_n", graph_.free_nets(1)}};
    known_ = circuit.inputs["ui_in"];
    std::vector<Nets> registers(random_.between(2, 7));
    for (Nets& bits : registers) {
      bits = graph_.free_nets(random_.between(1, 7));
      all_.insert(all_.end(), bits.begin(), bits.end());
    }
    const int feedback_percent = random_.below(3) * 10;
    for (const Nets& bits : registers) add_register(bits, feedback_percent);
    for (const char* port : {"uo_out", "uio_out", "uio_oe"}) {
      while (circuit.outputs[port].size() < 8) circuit.outputs[port].push_back(logic(1, 50));
    }
  }

  Circuit circuit;

 private:
  Net logic(int depth, int feedback_percent) {
    const Nets& pool = random_.percent(feedback_percent) ? all_ : known_;
    const Net leaf = pool[random_.below(int(pool.size()))].inverted_if(random_.percent(50));
    if (depth == 0) return leaf;
    const Net a = logic(random_.below(depth), feedback_percent);
    const Net b = logic(depth - 1, feedback_percent);
    return random_.percent(40)   ? graph_.both(a, b)
           : random_.percent(50) ? graph_.differ(a, b)
                                 : graph_.choose(leaf, a, b);
  }

  Flop clocking() {
    const Net clk = circuit.clock;
    const Net derived = logic(random_.below(2), 0);
    const std::array clocks = {~clk, derived, graph_.both(clk, derived),
                               graph_.differ(clk, derived)};
    const std::array resets = {kLow, kLow, ~circuit.inputs["rst_n"][0], logic(1, 0)};
    return {.clock = random_.percent(60) ? clk : clocks[random_.below(4)],
            .is_latch = random_.percent(12),
            .reset = resets[random_.below(4)]};
  }

  void add_register(const Nets& bits, int feedback_percent) {
    Flop flop = clocking();
    const Net enable = random_.percent(50) ? kHigh : logic(2, feedback_percent);
    const int kind = random_.below(4);
    Net wrap = kind == 0 ? kHigh : kLow;
    for (const Net bit : bits) wrap = graph_.both(wrap, bit.inverted_if(random_.percent(50)));
    Net carry = kHigh;
    Net previous = graph_.differ(bits.back(), logic(1, feedback_percent));
    for (const Net bit : bits) {
      const Net counted = graph_.both(~wrap, graph_.differ(bit, carry));
      const Net next = kind <= 1 ? counted : kind == 2 ? previous : logic(4, feedback_percent);
      flop.q = previous = bit;
      flop.d = flop.is_latch ? logic(2, 0) : graph_.choose(enable, next, bit);
      flop.reset = flop.is_latch ? kLow : flop.reset;
      flop.reset_value = random_.percent(30);
      circuit.flops.push_back(flop);
      carry = graph_.both(carry, bit);
    }
    known_.insert(known_.end(), bits.begin(), bits.end());
  }

  Random random_;
  Aig& graph_;
  Nets known_;  // the inputs and the earlier registers
  Nets all_;    // every register
};

bool engine_is_missing() {
  if (!can_assemble()) WARN("skipped: the engine needs an x86-64 processor with AVX2");
  return !can_assemble();
}

// From single clocks to several blocks, with a reset now and then.
std::vector<HeldInputs> random_holds(Random& random, int count) {
  std::vector<HeldInputs> holds;
  for (Inputs inputs; std::ssize(holds) < count;) {
    if (random.percent(70)) inputs = {.ui_in = uint8_t(random.next()), .rst_n = random.percent(85)};
    holds.push_back({inputs, uint64_t(random.between(1, random.percent(15) ? 1200 : 6))});
  }
  return holds;
}

}  // namespace

TEST_CASE("random circuits give the pins of plain evaluation, whatever the profile", "[netlist]") {
  if (engine_is_missing()) return;
  int with_loops = 0;
  for (uint64_t seed = 1; seed <= 40; ++seed) {
    const RandomCircuit made(seed);
    const auto schedule = std::make_shared<Schedule>(unroll_clocking(made.circuit));
    with_loops += schedule->loops.empty() ? 0 : 1;
    Random random(seed);
    const PowerUp power_up = {PowerUp::State(seed % 3), seed};
    const std::vector<HeldInputs> holds = random_holds(random, 30);
    PlainDevice plain(made.circuit, power_up);
    const std::vector<Pins> expected = pins_of(plain, holds);
    for (const bool misleading : {false, true}) {
      BlockDevice blocks(schedule, power_up, {.first_changes = 1, .misleading = misleading});
      INFO("seed " << seed << (misleading ? ", with a misleading profile" : ""));
      REQUIRE(std::ranges::equal(pins_of(blocks, holds), expected));
    }
  }
  CHECK(with_loops > 20);
}

TEST_CASE("every kind of clocking gives the pins that Verilator gives", "[netlist]") {
  if (engine_is_missing()) return;
  const Design design = {.top = "top", .sources = {tests_dir() / "gates/clocking.v"}};
  BlockDevice blocks(std::make_shared<Schedule>(unroll_clocking(read_circuit(design))), {});
  const std::unique_ptr<Instance> verilated = load_model(design, Flavour::kPlain).create();
  Random random(1);
  std::vector<HeldInputs> holds = random_holds(random, 2000);
  holds.front() = {kReset, 4};
  const std::vector<Pins> expected = pins_of(*verilated, holds);
  CHECK(std::ranges::equal(pins_of(blocks, holds), expected));
  uint32_t moved = 0;
  for (const Pins pins : expected) moved |= pins.word ^ expected.back().word;
  CHECK(moved == 0xffffff);
}

TEST_CASE("clocking that may never settle is refused", "[netlist]") {
  const auto [body, reason] = GENERATE(table<std::string, std::string>({
      {"reg [1:0] n; always @* q = &n; always @(posedge clk, posedge q) if (q) n <= 0; else n <= n "
       "+ 1;",
       "may never settle"},
      {"always @* if (clk) q = !q;", "a loop of latches"},
  }));
  const Circuit circuit = circuit_of("module top(input clk, output uo_out); reg q;" + body +
                                     "assign uo_out = q; endmodule\n");
  CHECK_THROWS_WITH(unroll_clocking(circuit), ContainsSubstring(reason));
}

TEST_CASE("a netlist may be mostly fill", "[netlist]") {
  const TempDir folder;
  std::string text = read_file(test_design("cells/netlist.v"));
  std::string fill;
  for (int cell = 0; cell < 5000; ++cell)
    fill += fmt::format(" sky130_fd_sc_hd__fill_1 f{} ();\n", cell);
  write_file(folder / "netlist.v", text.insert(text.rfind("endmodule"), fill));
  const auto flops = [](const fs::path& file) {
    return read_circuit(load_with_cells(file, {.liberty = test_design("cells/cells.lib")}))
        .flops.size();
  };
  CHECK(flops(folder / "netlist.v") == flops(test_design("cells/netlist.v")));
}

TEST_CASE("a netlist's flop has the designer's name, and not that of a pin or a buffer's net",
          "[netlist]") {
  const TempDir folder;
  write_file(folder / "netlist.v", read_file(test_design("cells/netlist.v")));
  edit_file(folder / "netlist.v", " assign uo_out[7:4] = {4{low}};", R"(
    wire \row[3] , net9;
    sky130_fd_sc_hd__dfrtp_1 _3_ (.CLK(clk), .D(ui_in[1]), .RESET_B(rst_n), .Q(\row[3] ));
    sky130_fd_sc_hd__clkbuf_4 hold1 (.A(\row[3] ), .X(net9));
    sky130_fd_sc_hd__xor2_1 _4_ (.A(net9), .B(ui_in[2]), .X(uo_out[4]));
    assign uo_out[7:5] = {3{low}};)");
  const Design design =
      load_with_cells(folder / "netlist.v", {.liberty = test_design("cells/cells.lib")});
  CHECK(std::ranges::count(read_circuit(design).flop_names(), "row[3]") == 1);
}

TEST_CASE("a netlist gets the engine, unless it is plain or cannot be run exactly", "[netlist]") {
  if (engine_is_missing()) return;
  const TempDir folder;
  const auto netlist_with = [&](const std::string& uio) {
    std::string text = read_file(test_design("cells/netlist.v"));
    const size_t start = text.find(" assign uio_out");
    write_file(folder / "netlist.v", text.replace(start, text.size(), uio + "\nendmodule\n"));
    return load_with_cells(folder / "netlist.v", {.liberty = test_design("cells/cells.lib")});
  };

  // uio[0] is driven, and so reads back.
  Design design =
      netlist_with("assign uio_oe = 8'd1; assign uio_out = {6'd0, uio_in[0], uo_out[1]};");
  REQUIRE_FALSE(choose_netlist_engine(design));
  const std::unique_ptr<Instance> fast = load_model_soon(design).create();
  CHECK(fast->engine() == "bit-parallel");
  design.plain = true;
  const std::unique_ptr<Instance> plain = load_model_soon(design).create();
  Random random(1);
  std::vector<HeldInputs> holds = random_holds(random, 200);
  holds.front() = {kReset, 4};
  const std::vector<Pins> expected = pins_of(*plain, holds);
  CHECK(plain->engine() == "eval");
  CHECK(std::ranges::equal(pins_of(*fast, holds), expected));
  CHECK(std::ranges::any_of(expected, [](Pins pins) { return pins.uio_out() == 3; }));

  design = netlist_with("assign uio_oe = 8'd0; assign uio_out = 8'bz;");
  CHECK(choose_netlist_engine(design) == "uio_out has an x or a z");
  CHECK_FALSE(design.make_device);
}

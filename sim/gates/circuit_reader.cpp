// From Verilog, by way of Yosys's JSON, to a circuit.
#include <unordered_set>

#include "sim/gates/cells.h"
#include "sim/gates/circuit.h"
#include "sim/gates/yosys.h"
#include "sim/gates/yosys_json.h"
#include "sim/models/verilator.h"

namespace raycaster {
namespace {

using nlohmann::json;

NetNumbers net_numbers(const json& module) {
  NetNumbers numbers;
  for (const auto& [name, wire] : module.at("netnames").items()) {
    if (name.starts_with('$')) continue;
    const std::vector<int> bits = numbers_of(wire.at("bits"));
    for (size_t bit = 0; bit < bits.size(); ++bit) {
      if (bits[bit] == kUndefinedNet) continue;
      const int place = int(wire.contains("upto") ? bits.size() - 1 - bit : bit);
      const int index = wire.value("offset", 0) + place;
      numbers[bits.size() == 1 ? name : fmt::format("{}[{}]", name, index)] = bits[bit];
    }
  }
  return numbers;
}

// Works back from the outputs, so what cannot reach one is never looked at.
class CircuitReader {
 public:
  CircuitReader(const json& module, const std::string& top)
      : module_(module), numbers_(net_numbers(module)), circuit_{.top = top} {
    for (const auto& [name, port] : module.at("ports").items()) {
      if (port.at("direction") == "output") continue;
      for (const int number : numbers_of(port.at("bits"))) {
        const Net net = name == "clk"
                            ? circuit_.clock
                            : circuit_.inputs[name].emplace_back(circuit_.logic.free_net());
        if (!nets_.emplace(number, net).second) refuse(number, "has more than one driver");
      }
    }
    for (const json& cell : module.at("cells")) {
      for (const char* pin : {"Y", "Q"}) {
        for (const int number : numbers_at(cell, pin)) {
          if (nets_.contains(number) || !drivers_.emplace(number, &cell).second) {
            refuse(number, "has more than one driver");
          }
        }
      }
    }
  }

  Circuit read() && {
    for (const auto& [name, port] : module_.at("ports").items()) {
      if (port.at("direction") != "output") continue;
      for (const int number : numbers_of(port.at("bits"))) {
        if (number == kUndefinedNet) throw NoCircuit(circuit_.top, name + " has an x or a z");
        circuit_.outputs[name].push_back(build(number));
      }
    }
    // The list grows as more flops are found.
    for (size_t next = 0; next < flop_outputs_.size();) add_flop(flop_outputs_[next++]);
    for (const auto& [name, number] : numbers_) {
      if (nets_.contains(number) || is_spare_inverter(number)) circuit_.names[name] = build(number);
    }
    return std::move(circuit_);
  }

 private:
  // A cell's input, as `walk_depth_first` takes it.
  struct Pin {
    int number;
    int node() const { return number; }
  };

  static std::vector<int> numbers_at(const json& cell, const char* pin) {
    const json& connections = cell.at("connections");
    return connections.contains(pin) ? numbers_of(connections[pin]) : std::vector<int>();
  }

  const std::string& type_of(int number) const {
    return drivers_.at(number)->at("type").get_ref<const std::string&>();
  }

  // Of the cell that drives the net `number`.
  std::vector<Pin> pins_of(int number, std::initializer_list<const char*> names) const {
    std::vector<Pin> pins;
    for (const char* name : names) {
      for (const int input : numbers_at(*drivers_.at(number), name)) {
        if (input == kUndefinedNet) refuse(number, "depends on an x or a z");
        pins.push_back({input});
      }
    }
    return pins;
  }

  // One that nothing reads may still have the only name of a register that is stored inverted.
  bool is_spare_inverter(int number) const {
    return drivers_.contains(number) && type_of(number) == "$_NOT_" &&
           nets_.contains(numbers_at(*drivers_.at(number), "A").at(0));
  }

  std::vector<Pin> gate_inputs(int number) const {
    if (type_of(number) == "$shiftx") return pins_of(number, {"B"});
    return drivers_.at(number)->at("connections").contains("Q") ? std::vector<Pin>()
                                                                : pins_of(number, {"A", "B", "S"});
  }

  Net build(int root) {
    const auto enter = [&](int number) {
      if (!drivers_.contains(number)) refuse(number, "has no driver");
      if (!entered_.insert(number).second) refuse(number, "is in a combinational loop");
      return gate_inputs(number);
    };
    walk_depth_first(
        root, enter, [&](int number) { return nets_.contains(number); },
        [&](int number) { nets_.emplace(number, gate(number)); });
    return nets_.at(root);
  }

  Net gate(int number) {
    Aig& logic = circuit_.logic;
    const std::string& type = type_of(number);
    Nets in;
    for (const Pin pin : gate_inputs(number)) in.push_back(nets_.at(pin.number));
    if (type == "$_BUF_") return in.at(0);
    if (type == "$_NOT_") return ~in.at(0);
    if (type == "$_AND_") return logic.both(in.at(0), in.at(1));
    if (type == "$_NAND_") return ~logic.both(in.at(0), in.at(1));
    if (type == "$_ANDNOT_") return logic.both(in.at(0), ~in.at(1));
    if (type == "$_OR_") return logic.either(in.at(0), in.at(1));
    if (type == "$_NOR_") return ~logic.either(in.at(0), in.at(1));
    if (type == "$_ORNOT_") return logic.either(in.at(0), ~in.at(1));
    if (type == "$_XOR_") return logic.differ(in.at(0), in.at(1));
    if (type == "$_XNOR_") return ~logic.differ(in.at(0), in.at(1));
    if (type == "$_MUX_") return logic.choose(in.at(2), in.at(1), in.at(0));
    if (type == "$shiftx" && reads_input_table(number, in.size())) return logic.look_up(in);
    if (!type.starts_with("$_DFF_") && type != "$_DLATCH_P_" && type != "$_DLATCH_N_") {
      refuse(number, type.starts_with("$_DFFSR") ? "is a flop with both a set and a reset"
                                                 : "comes from a cell of type " + type);
    }
    flop_outputs_.push_back(number);
    return logic.free_net();
  }

  bool reads_input_table(int number, size_t address_bits) const {
    const json& cell = *drivers_.at(number);
    const json& table = cell["connections"].at("A");
    return numbers_at(cell, "Y").size() == 1 && table.size() == size_t{1} << address_bits &&
           std::ranges::any_of(module_["ports"], [&](const json& port) {
             return port["direction"] == "input" && port["bits"] == table;
           });
  }

  // The type ends in the clock's polarity, and then any reset's polarity and value: $_DFF_PN0_.
  void add_flop(int number) {
    const std::string& type = type_of(number);
    const std::string letters = type.substr(type.find('_', 2) + 1);
    Nets in;
    for (const Pin pin : pins_of(number, {"D", "C", "E", "R"})) in.push_back(build(pin.number));
    Flop flop = {.d = in.at(0),
                 .q = nets_.at(number),
                 .clock = in.at(1).inverted_if(letters[0] == 'N'),
                 .is_latch = type.starts_with("$_DLATCH")};
    if (in.size() > 2) {
      flop.reset = in[2].inverted_if(letters.at(1) == 'N');
      flop.reset_value = letters.at(2) == '1';
    }
    circuit_.flops.push_back(flop);
  }

  [[noreturn]] void refuse(int number, const std::string& reason) const {
    const auto named = std::ranges::find(numbers_, number, &NetNumbers::value_type::second);
    throw NoCircuit(circuit_.top,
                    (named == numbers_.end() ? "a net with no name" : named->first) + ' ' + reason);
  }

  const json& module_;
  NetNumbers numbers_;
  Circuit circuit_;
  std::unordered_map<int, Net> nets_ = {{0, kLow}, {1, kHigh}};
  std::unordered_map<int, const json*> drivers_;
  std::unordered_set<int> entered_;
  std::vector<int> flop_outputs_;
};

}  // namespace

NetNumbers parse_net_numbers(const std::string& json_text, const std::string& top) {
  return net_numbers(json::parse(json_text).at("modules").at(top));
}

Circuit parse_circuit(const std::string& json_text, const std::string& top) {
  const json design = json::parse(json_text);
  return CircuitReader(design.at("modules").at(top), top).read();
}

Circuit read_circuit(const Design& design, const BuildOptions& options) {
  const std::string script =
      "proc -norom; flatten; memory_collect; memory_map; techmap; opt_expr -keepdc; opt_clean;"
      " setattr -unset src; write_json out.json";
  Source source =
      design.cell_free_source ? *design.cell_free_source : plain_source(design, options);
  source.text += design.wrapper;
  const std::string top = design.wrapper.empty() ? design.top : std::string(kWrapperModule);
  const auto make = [&](const fs::path& output) {
    options.report("Reading the gates of " + design.top);
    Yosys yosys(options.stop);
    yosys.run(yosys.read(source, top) + script);
    require_room(yosys / "out.json");
    fs::copy_file(yosys / "out.json", output);
  };
  const Key key = Key().add(Yosys::version()).add(script).add(top).add(source.text);
  return parse_circuit(read_file(options.cache.get(key, ".json", make, options.stop)), top);
}

}  // namespace raycaster

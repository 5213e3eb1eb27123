// Other people's designs: finding their parts, building them, and saying what is wrong with them.
#include "sim/models/project/project.h"

#include <fcntl.h>
#include <unistd.h>

#include <optional>

#include "sim/base/error.h"
#include "sim/base/process.h"
#include "sim/gates/cells.h"
#include "sim/models/harness/abi.h"
#include "sim/models/project/project_info.h"
#include "sim/models/reference_loop.h"
#include "tests/models/designs.h"
#include "tests/support/catch.h"

namespace raycaster {
namespace {

const std::string kPorts = "(input clk, input [7:0] ui_in, output [7:0] uo_out);\n";

// A copy of tests/designs/project, in a folder with an awkward name.
struct Project {
  Project() { fs::copy(test_design("project"), path, fs::copy_options::recursive); }

  void replace(const fs::path& name, const std::string& from, const std::string& to) const {
    std::string text = read_file(path / name);
    write_file(path / name, text.replace(text.find(from), from.size(), to));
  }

  TempDir parent;
  fs::path path = parent / "Zoë's \"demo\" $HOME; (1)";
};

// Sets an environment variable for as long as it lives.
class Setting {
 public:
  Setting(const char* name, const std::string& value) : name_(name) {
    if (const char* old = std::getenv(name)) old_ = old;
    setenv(name, value.c_str(), 1);
  }
  ~Setting() { old_ ? setenv(name_, old_->c_str(), 1) : unsetenv(name_); }

 private:
  const char* name_;
  std::optional<std::string> old_;
};

std::unique_ptr<Instance> start(const fs::path& path, const Overrides& overrides = {},
                                const BuildOptions& options = {}) {
  auto device = load_model(load_with_cells(path, overrides), Flavour::kQuick, options).create();
  after(*device, 2, kReset);
  return device;
}

std::vector<int> outputs(Device& device, const std::vector<uint8_t>& ui_in) {
  std::vector<int> values;
  values.reserve(ui_in.size());
  for (const uint8_t each : ui_in) values.push_back(after(device, 1, {each}).uo_out());
  return values;
}

std::vector<std::string> names_of(const std::vector<fs::path>& files) {
  std::vector<std::string> names;
  names.reserve(files.size());
  for (const fs::path& file : files) names.push_back(file.filename());
  return names;
}

TEST_CASE("A project runs from a folder of any name, which stays as it was", "[design]") {
  const Project project;
  const auto listing = [&] {
    return std::set<fs::path>(fs::recursive_directory_iterator(project.path), {});
  };
  const auto before = listing();
  const Design design = load_with_cells(project.path);
  CHECK(design.name == "Habits");
  CHECK(design.clock_hz == 50e6);
  CHECK(design.pins == parse_pin_map("hsync=uo0,vsync=uo1,r=uo2,g=uo3,b=uo4,audio=uio7"));
  CHECK(outputs(*start(project.path), {0, 0, 0, 0}) == std::vector{0x21, 0x31, 0x41, 0x11});
  CHECK(listing() == before);
  CHECK(names_of(files_to_watch(design)) == std::vector<std::string>{"info.yaml", "habits.sv",
                                                                     "habits_pkg.sv", "offset.vh",
                                                                     "palette.hex", "palette.v"});
}

TEST_CASE("A project's VHDL includes the VHDL_FILES of its config.json", "[design]") {
  const TempDir folder;
  write_file(folder / "info.yaml", "project: {top_module: top, source_files: [top.vhdl]}");
  write_file(folder / "src/top.vhdl", R"(
entity top is port (a : in bit; y : out bit); end;
architecture rtl of top is
  component flip is port (a : in bit; y : out bit); end component;
begin u : flip port map (a, y); end;)");
  write_file(folder / "src/parts/flip.vhdl", R"(
entity flip is port (a : in bit; y : out bit); end;
architecture rtl of flip is begin y <= not a; end;)");
  write_file(folder / "src/unused.vhdl", "not VHDL");
  const auto configure = [&](const std::string& entry) {
    write_file(folder / "src/config.json",
               "{\n\t\"//\": \"a\", \"//\": \"b\",\n\t\"VHDL_FILES\": [\"dir::top.vhdl\", \"" +
                   entry + "\"]\n}");
  };
  configure("dir::flop.vhdl");
  CHECK_THROWS_WITH(find_design(folder.path()),
                    ContainsSubstring("'dir::flop.vhdl', which is not"));

  configure(GENERATE("dir::parts/flip.vhdl", "dir::parts/*.vhdl", "src/parts/flip.vhdl"));
  if (!is_installed("ghdl")) {
    CHECK_THROWS_WITH(find_design(folder.path()), ContainsSubstring("needs GHDL"));
    return;
  }
  const Design design = find_design(folder.path());
  CHECK(names_of(design.vhdl_sources) == std::vector<std::string>{"top.vhdl", "flip.vhdl"});
  CHECK_THAT(read_file(design.sources.at(0)), ContainsSubstring("~"));
}

TEST_CASE("A design is built again only when its content changes", "[design]") {
  start(test_design("project"));
  const Project moved;
  std::stop_source stop;
  const BuildOptions never_build = {.progress = [&](std::string_view) { stop.request_stop(); },
                                    .stop = stop.get_token()};
  write_file(moved.path / "src/palette.hex", "1\r\n2\r\n3\r\n4\r\n");
  CHECK(outputs(*start(moved.path, {}, never_build), {0}) == std::vector{3});
  moved.replace("src/offset.vh", "1", "2");
  CHECK_THROWS_AS(start(moved.path, {}, never_build), Interrupted);
}

TEST_CASE("The reference loop runs the same design, with its data", "[design]") {
  const Project project;
  const Design design = load_with_cells(project.path);
  const std::vector<HeldInputs> stimulus = {{kReset, 1}, {{}, 100}};
  std::vector<Pins> pins = pins_of(*load_model(design, Flavour::kQuick).create(), stimulus);
  const auto checksum = [&] {
    uint64_t sum = 0;
    for (const Pins each : pins) sum = raycaster_checksum(sum, each.word);
    return sum;
  };
  const uint64_t expected = ReferenceLoop(design).checksum(stimulus);
  CHECK(checksum() == expected);
  pins.front().word ^= 1 << 23;
  CHECK(checksum() != expected);
}

TEST_CASE("A design that cannot go on says why, and keeps saying it", "[design]") {
  const auto [request, message] = GENERATE(table<int, std::string>({
      {1, "src/habits.sv:25: the design called $finish"},
      {2, "src/habits.sv:26: the design called $stop"},
      {3, "src/habits.sv:27: the design called $stop, $error or $fatal"},
      {4, "never settles"},
      {5, "never settles"},
  }));
  const auto device = start(test_design("project"));
  CHECK_THROWS_AS(after(*device, 5, {static_cast<uint8_t>(request)}), DesignFault);
  CHECK_THROWS_WITH(after(*device, 1), ContainsSubstring(message));
}

TEST_CASE("What a design prints goes to standard error", "[design]") {
  const auto device = start(test_design("project"));
  const TempDir folder;
  const int saved = dup(STDERR_FILENO);
  const int file = creat((folder / "errors").c_str(), 0600);
  dup2(file, STDERR_FILENO);
  after(*device, 1, {6});
  dup2(saved, STDERR_FILENO);
  close(file);
  close(saved);
  CHECK(read_file(folder / "errors") == "count is 0\nand by descriptor\n");
}

TEST_CASE("A broken project is refused with the place and the cause", "[design]") {
  using Text = std::string;
  const auto [file, from, to, message] = GENERATE(table<Text, Text, Text, Text>({
      {"src/habits.sv", "count + 1", "count +", "$HOME; (1)/src/habits.sv:16:"},
      {"src/habits.sv", "count + 1", "`STEP", "not defined: '`STEP'"},
      {"src/habits.sv", "palette palette", "big_ram palette", "'big_ram'"},
      {"src/habits.sv", "logic [7:0] count;", "logic [7:0] count; initial forever #1 count++;",
       "Infinite loop"},
      {"src/parts/palette.v", "offset.vh", "lost.vh", "lost.vh"},
      {"src/parts/palette.v", "  initial", "endmodule module rest; initial",
       "module palette has outputs but no logic"},
      {"info.yaml", "\"habits.sv\"", "gone.v", "src/gone.v is not there"},
      {"info.yaml", "\"habits.sv\"", "core/cpu.v", "Git submodule src/core"},
      {"info.yaml", "\"habits.sv\"", "--exe", "src/--exe is not there"},
      {"info.yaml", "tt_um_habits", "$(touch x)", "'$(touch x)'; did you mean tt_um_habits?"},
      {"info.yaml", "  language:", "language: :", "info.yaml:"},
      {"info.yaml", "  language:", "\tlanguage:", "spaces, not tabs"},
      {"info.yaml", "project:", "other:", "no 'project' section"},
  }));
  const Project project;
  write_file(project.path / ".gitmodules", "[submodule \"core\"]\n\tpath = src/core\n");
  project.replace(file, from, to);
  CHECK_THROWS_WITH(start(project.path), ContainsSubstring(message));
}

TEST_CASE("A missing $readmem file is an error, not a black picture", "[design]") {
  const Project project;
  fs::remove(project.path / "src/palette.hex");
  CHECK_THROWS_AS(start(project.path), BadInput);
  CHECK_THROWS_WITH(start(project.path), ContainsSubstring("(1)/src/palette.hex"));
}

TEST_CASE("An info.yaml of version 4 is read, as Windows saves it", "[design]") {
  const Project project;
  write_file(project.path / "info.yaml",
             "\xEF\xBB\xBF---\r\nproject:\r\n  source_files: [habits_pkg.sv, habits.sv, "
             "parts/palette.v]\r\n"
             "  top_module: tt_um_habits\r\nyaml_version: 4\r\ndocumentation:\r\n  title: Old\r\n"
             "  clock_hz: 40 MHz or 10 MHz\r\n  outputs: [R, G, B, hsync, vsync, ~, led: on]\r\n");
  const Design design = load_with_cells(project.path / "info.yaml");
  CHECK(design.name == "Old");
  CHECK(design.clock_hz == 40e6);
  CHECK(to_string(design.pins) ==
        to_string(parse_pin_map("r=uo0,g=uo1,b=uo2,hsync=uo3,vsync=uo4,audio=uio7")));
}

TEST_CASE("A clock is read from free text", "[design]") {
  for (const char* text : {"25175000", "25_175_000", "25,175,000", "25 175 000 Hz", "25.175e6",
                           "about 25.175MHz, or 50", "25,175 MHz", "25175 kHz"}) {
    CAPTURE(text);
    CHECK(first_frequency(text) == 25'175'000);
  }
  for (const char* text : {"0", "", "any", "1e999", "25.175"}) CHECK_FALSE(first_frequency(text));
  CHECK(first_frequency("640x480 needs 25.175 MHz") == 25'175'000);
}

TEST_CASE("Options override the project", "[design]") {
  const Project project;
  project.replace("info.yaml", "50_000_000", "0");
  CHECK(load_with_cells(project.path).clock_hz == kDefaultClockHz);
  CHECK_FALSE(load_with_cells(project.path).stated_clock_hz);

  const fs::path source = project.parent / "-my \"töp\".v";
  write_file(source, "`include \"more.vh\"\nmodule other" + kPorts +
                         "assign uo_out = `BASE + `MORE + `FLAG;\nendmodule\n");
  write_file(project.parent / "in clude/more.vh", "`define MORE 20\n");
  const Overrides overrides = {.top = "other",
                               .sources = {source},
                               .clock_hz = 1e6,
                               .pins = "hsync=uo7",
                               .defines = {"BASE=8'd100 + 1", "FLAG"},
                               .include_paths = {project.parent / "in clude"}};
  const Design design = load_with_cells(project.path, overrides);
  CHECK(design.stated_clock_hz == 1e6);
  CHECK(design.pins.hsync == 7);
  CHECK(design.pins.vsync == 1);
  CHECK(outputs(*start(project.path, overrides), {0}) == std::vector{122});
  CHECK_THROWS_WITH(load_with_cells(project.path, {.defines = {"-o x"}}),
                    ContainsSubstring("NAME=VALUE"));
}

TEST_CASE("Without an info.yaml, the top module and its sources are worked out", "[design]") {
  const Project project;
  const fs::path src = project.path / "src";
  fs::remove(project.path / "info.yaml");
  fs::rename(src / "parts/palette.v", src / "colours.v");
  write_file(src / "bench.v", "module bench; wire uo_out; tt_um_habits dut (); endmodule");
  for (const fs::path& path : {project.path, src, src / "habits.sv"}) {
    const Design design = load_with_cells(path);
    CHECK(design.top == "tt_um_habits");
    CHECK(design.data_folder == fs::canonical(src));
    CHECK(design.sources.size() == 3);
    CHECK(design.sources[0].filename() == "habits_pkg.sv");
  }

  write_file(src / "second.v", "module second" + kPorts + "assign uo_out = 0; endmodule");
  CHECK_THROWS_WITH(load_with_cells(src), ContainsSubstring("second or tt_um_habits"));
  CHECK(names_of(load_with_cells(src, {.top = "second"}).sources) ==
        std::vector<std::string>{"second.v"});
  CHECK_THROWS_WITH(load_with_cells(src / "colours.v"), ContainsSubstring("to be its hsync"));
  CHECK_THROWS_WITH(load_with_cells(src / "parts"), ContainsSubstring("no .v or .sv file"));
  CHECK_THROWS_WITH(load_with_cells(src / "nowhere"), ContainsSubstring("no such design"));
}

TEST_CASE("A netlist from layout runs, with a gzipped library from $PDK_ROOT", "[design]") {
  const fs::path netlist = test_design("cells/netlist.v");
  const TempDir pdk;
  const Setting root("PDK_ROOT", pdk.path());
  CHECK_THROWS_WITH(load_with_cells(netlist), ContainsSubstring("--liberty"));
  CHECK_THROWS_WITH(start(netlist, {.liberty = netlist}), ContainsSubstring("not a Liberty file"));

  const std::string cells = read_file(test_design("cells/cells.lib"));
  const fs::path liberty =
      pdk / "sky130A/libs.ref/sky130_fd_sc_hd/lib/sky130_fd_sc_hd__tt_025C_1v80.lib";
  write_file(liberty, cells);
  REQUIRE(run_process({.arguments = {"gzip", "-n", liberty}}).ok());
  CHECK(read_file(unpacked_liberty(find_library().typical)) == cells);
  CHECK(outputs(*start(netlist), {0, 1, 0, 1, 1}) == std::vector{5, 14, 15, 4, 13});
  CHECK(Outline(plain_source(load_with_cells(netlist)).text).units.size() == 1);

  const TempDir shuttle;
  write_file(shuttle / "info.yaml", "project: {top_module: tt_um_gates, source_files: [gone.v]}");
  fs::copy_file(netlist, shuttle / "tt_um_gates.v");
  CHECK(names_of(load_with_cells(shuttle.path()).sources) ==
        std::vector<std::string>{"tt_um_gates.v"});
}

TEST_CASE("RTL with cells runs with their library, or by its SIM define without", "[design]") {
  const TempDir empty;
  const Setting root("PDK_ROOT", empty.path());
  const fs::path rtl = test_design("cells/with_cells.v");
  const auto device = start(rtl, {.liberty = test_design("cells/cells.lib")});
  CHECK(outputs(*device, {1, 3, 4, 6, 7}) == std::vector{2, 3, 1, 0, 1});
  CHECK(after(*device, 1, kReset).uo_out() == 2);
  CHECK(load_with_cells(rtl).defines == std::vector<std::string>{"SIM"});
}

}  // namespace
}  // namespace raycaster

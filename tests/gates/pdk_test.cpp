// The three processes, and how a library is found and read for each.
#include "sim/gates/pdk.h"

#include <fmt/format.h>

#include "sim/gates/cells.h"
#include "sim/gates/yosys.h"
#include "tests/support/catch.h"

using namespace raycaster;

namespace {

// A library of one flop, whose values are unquoted as GF180's are.
void write_flop_library(const fs::path& file, const std::string& cell) {
  write_file(file, fmt::format(R"(library (one) {{
  cell ({}) {{
    ff (IQ, IQN) {{
      clocked_on : CLK ;
      next_state : D ;
      clear : !RN ;
    }}
    pin (CLK) {{ direction : input; }}
    pin (D) {{ direction : input; }}
    pin (RN) {{ direction : input; }}
    pin (Q) {{ direction : output; function : "IQ"; }}
  }}
}}
)",
                               cell));
}

}  // namespace

TEST_CASE("Every clue names its process, and two that disagree are refused", "[pdk]") {
  const TempDir folder;
  const auto clues_for = [&](const Pdk& pdk) {
    write_flop_library(folder / pdk.name / "cells.lib", pdk.buffer.name);
    write_file(folder / pdk.name / ".github/workflows/gds.yaml",
               fmt::format("jobs: {{gds: {{steps: [{{uses: TinyTapeout/tt-gds-action@{}}}]}}}}",
                           pdk.default_shuttle));
    return std::vector<LibraryClues>{{.pdk = pdk.name},
                                     {.shuttle = pdk.default_shuttle},
                                     {.cells = {pdk.buffer.name}},
                                     {.project = folder / pdk.name},
                                     {.files = {folder / pdk.name / "cells.lib"}}};
  };
  for (const Pdk& pdk : pdks()) {
    for (LibraryClues clues : clues_for(pdk)) {
      CHECK(find_library(clues).pdk == &pdk);
      const Pdk& other = find_pdk(pdk.name == "ihp" ? "gf180" : "ihp");
      clues.files.push_back(clues_for(other).back().files.front());
      CHECK_THROWS_WITH(find_library(clues),
                        ContainsSubstring(pdk.title) && ContainsSubstring(other.title));
    }
  }
  CHECK_THROWS_WITH(
      find_library({.files = {folder / "ihp/cells.lib"}, .project = folder / "gf180"}),
      ContainsSubstring("--pdk overrides the workflow"));
  CHECK(find_library({.pdk = "ihp", .project = folder / "gf180"}).pdk->name == "ihp");
  CHECK(find_library({.shuttle = "main"}).pdk->name == "sky130");
  CHECK_THROWS_WITH(find_library({.files = {folder / "gf180/cells.lib"},
                                  .cells = {"gf180mcu_fd_sc_mcu9t5v0__inv_1"}}),
                    ContainsSubstring("are from gf180mcu_fd_sc_mcu9t5v0"));
}

TEST_CASE("Each process's cells become Verilog that Yosys reads, power pins and all", "[pdk]") {
  const auto [name, flop, physical, latch] =
      GENERATE(table<std::string, std::string, std::string, std::string>(
          {{"ihp", "sg13g2_dfrbpq_1", "sg13g2_antennanp", "sg13g2_dlhrq_1"},
           {"gf180", "gf180mcu_fd_sc_mcu7t5v0__dffrnq_1", "gf180mcu_fd_sc_mcu7t5v0__filltie",
            "gf180mcu_fd_sc_mcu7t5v0__latrnq_2"}}));
  const Yosys yosys;
  write_flop_library(yosys / "cells.lib", flop);
  write_file(yosys / "top.v",
             fmt::format("module top(input v); {} a(.VDD(v), .RN(v)); {} b(.VSS(v));"
                         " {} c(.VDD(v), .D(v)); endmodule\n{}",
                         flop, physical, latch,
                         cell_models({flop, physical, latch}, yosys / "cells.lib")));
  CHECK(find_pdk(name).is_physical(physical));
  CHECK_NOTHROW(
      yosys.run("read_verilog top.v; hierarchy -check -top top; proc;"
                " select -assert-count 1 t:$adff; select -assert-count 1 t:$dlatch"));
}

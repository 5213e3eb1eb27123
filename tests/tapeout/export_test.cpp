// An exported project is complete, builds with plain tools, and is the chip that was asked for.
#include <fmt/format.h>
#include <yaml-cpp/yaml.h>

#include <nlohmann/json.hpp>
#include <regex>

#include "sim/chips/tapeout/export_record.h"
#include "sim/chips/world.h"
#include "sim/tapeout/export/manifest.h"
#include "sim/tapeout/export/size.h"
#include "tests/support/catch.h"
#include "tests/support/program.h"

using namespace raycaster;

namespace {

// A project as an export with a library leaves it, which a second export need not synthesise.
void write_measured_export(const fs::path& folder, const ExportRecord& record, double logic_um2) {
  ProjectContents contents = project_contents(record);
  const Pdk& pdk = record.pdk();
  contents.files[kMeasurementFile] = Measurement{
      contents.rtl.top, pdk.name, sources_hash(contents.rtl), 1234,
      Footprint{logic_um2}}.text();
  write_project(folder, project_files(contents, pdk, pdk.tiles.front()));
}

}  // namespace

TEST_CASE("An export is a whole project that plain tools build and check passes", "[export]") {
  const std::string author = "A \"Name\": @TOP@ #1";
  Sandbox sandbox;
  sandbox.environment.emplace_back("PDK_ROOT=/nowhere");
  write_file(sandbox / "room.txt", "######\n#..#.#\n#^...#\n######\n");
  const ProgramResult result =
      sandbox.run({"export", "my chip", "--json", "--map", "room.txt", "--pose", "2.25,1.75,5",
                   "--top", "tt_um_mine", "--tiles", "1x2", "--author", author});
  INFO(result.err);
  REQUIRE(result.status == 0);
  CHECK(result.json()["area_measured"] == false);
  CHECK(result.json()["tight"] == false);

  const fs::path project = sandbox / "my chip";
  for (const char* file : {"LICENSE", "docs/info.md", "docs/frame.png", "test/test.py",
                           "test/expected.ppm", "test/Makefile", ".gitignore"}) {
    CHECK(fs::is_regular_file(project / file));
  }
  for (const std::string name : {"gds", "docs", "test"}) {
    CHECK(YAML::LoadFile(project / ".github/workflows" / (name + ".yaml"))["jobs"][name].IsMap());
  }
  const auto config = nlohmann::json::parse(read_file(project / "src/config.json"));
  CHECK(config["PL_TARGET_DENSITY_PCT"] == result.json()["density_percent"]);

  const YAML::Node info = YAML::LoadFile(project / "info.yaml");
  CHECK(info["yaml_version"].as<int>() == 6);
  CHECK(info["pinout"].size() == 24);
  CHECK(info["project"]["clock_hz"].as<int>() == 25'175'000);
  CHECK(info["project"]["author"].as<std::string>() == author);
  CHECK(info["project"]["tiles"].as<std::string>() == "1x2");
  CHECK(info["project"]["top_module"].as<std::string>() == "tt_um_mine");

  const auto sources = info["project"]["source_files"].as<std::vector<std::string>>();
  for (std::vector<std::string> command :
       {std::vector<std::string>{"verilator", "--lint-only", "-Wall", "--top-module", "tt_um_mine"},
        {"iverilog", "-o", "/dev/null", "-s", "tt_um_mine"},
        {"yosys", "-q", "-p", "hierarchy -check -top tt_um_mine; proc"}}) {
    for (const std::string& source : sources) command.push_back("src/" + source);
    const Outcome outcome = run_process({.arguments = command, .folder = project});
    INFO(command[0] << ": " << outcome.output);
    CHECK(outcome.ok());
  }

  const ProgramResult elsewhere =
      sandbox.run({"check", "--design", "my chip", "--frames", "1", "--pose", "1.5,1.5,0"});
  CHECK(elsewhere.status == 1);
  CHECK_THAT(elsewhere.err, ContainsSubstring("my chip was exported with another pose"));

  const std::vector<std::string> check = {"check", "--design", "my chip", "--frames", "1"};
  CHECK(sandbox.run(check).status == 0);
  write_file(project / "raycaster/chip.yaml", "chip: classic\npose: 2.25,1.75,6\n");
  CHECK(sandbox.run(check).status == 1);

  // An edit to the record is taken in, and a map with the same walls still brings its own start.
  write_file(sandbox / "room.txt", "######\n#..#.#\n#...<#\n######\n");
  CHECK(sandbox.run({"export", "my chip", "--map", "room.txt"}).status == 0);
  CHECK_THAT(read_file(project / "raycaster/chip.yaml"), ContainsSubstring("pose: 4.5,1.5,32\n"));

  write_file(project / "raycaster/chip.yaml", "chip: classic\n");
  CHECK_THAT(sandbox.run(check).err, ContainsSubstring("chip.yaml: there is no 'pose'"));
}

TEST_CASE("Export refuses bad details, and writes nothing", "[export]") {
  const auto [option, value] = GENERATE(table<std::string, std::string>({{"--top", "mine"},
                                                                         {"--top", "tt_um_"},
                                                                         {"--top", "tt_um_a;b"},
                                                                         {"--tiles", "5x5"},
                                                                         {"--shuttle", "a b"},
                                                                         {"--title", "a\nb"}}));
  const Sandbox sandbox;
  const ProgramResult result = sandbox.run({"export", "chip", option, value});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, ContainsSubstring(option));
  CHECK_FALSE(fs::exists(sandbox / "chip"));
}

TEST_CASE("Export refuses a folder that holds other work", "[export]") {
  const Sandbox sandbox;
  write_file(sandbox / "mine/info.yaml", "my work");
  const ProgramResult result = sandbox.run({"export", "mine"});
  CHECK(result.status == 2);
  CHECK_THAT(result.err, ContainsSubstring("holds other work, such as info.yaml"));
  CHECK(read_file(sandbox / "mine/info.yaml") == "my work");
}

TEST_CASE("A second export changes only what it is told to", "[export]") {
  Sandbox sandbox;
  sandbox.environment.emplace_back("PDK_ROOT=/nowhere");
  const fs::path project = sandbox / "chip";
  write_measured_export(
      project, {&find_chip("classic"), default_world(), {.author = "Me", .pdk = "ihp"}}, 27'000);
  const std::string record = read_file(project / kChipFile);
  const std::string measurement = read_file(project / kMeasurementFile);

  const ProgramResult again = sandbox.run({"export", "chip", "--shuttle", "next"});
  CHECK_THAT(again.out, ContainsSubstring("export's chip, map, pose, author, pdk, area\n"));
  CHECK_THAT(again.out, ContainsSubstring("changed tiles 1x1 to 1x2"));
  CHECK_THAT(again.out, ContainsSubstring("just misses 1x1"));
  CHECK_THAT(again.out, ContainsSubstring("shuttle next") && ContainsSubstring("ttihp-verilog"));
  CHECK(read_file(project / kChipFile) == record + "shuttle: \"next\"\n");
  CHECK(read_file(project / kMeasurementFile) == measurement);

  const fs::path sky130 = tests_dir() / "gates/cells.lib";
  CHECK_THAT(sandbox.run({"export", "chip", "--liberty", sky130}).err,
             ContainsSubstring("Add --pdk sky130"));
  CHECK_THAT(sandbox.run({"export", "chip", "--liberty", sky130, "--shuttle", "ttihp26b"}).err,
             ContainsSubstring("the shuttle ttihp26b is for IHP"));
}

TEST_CASE("A record is read as people save and type it", "[export]") {
  const TempDir folder;
  write_file(folder / kMapFile, format_map(default_world()));
  write_file(folder / kChipFile,
             fmt::format("# Mine\rchip: Arcade\rpose:\u00a0{}\rpdk: IHP\rauthor:\r",
                         to_string(default_world().start)));
  const ExportRecord record = read_record(folder.path()).value_or(ExportRecord{});
  CHECK(record.chip == &find_chip("arcade"));
  CHECK(record.details.pdk == "ihp");
  CHECK(record.details.author.empty());
}

TEST_CASE("A project names its own process, and has no blank left to fill", "[export]") {
  const ProjectContents contents = project_contents({&find_chip("arcade"), default_world()});
  for (const Pdk& pdk : pdks()) {
    const Texts files = project_files(contents, pdk, pdk.tiles[1], contents.routed.settings);
    const auto steps = YAML::Load(files.at(".github/workflows/gds.yaml"))["jobs"]["gds"]["steps"];
    CHECK(steps[1]["with"]["pdk"].as<std::string>() == pdk.folder);
    CHECK(steps[1]["uses"].as<std::string>().ends_with('@' + pdk.default_shuttle));
    CHECK_THAT(files.at("test/Makefile"), ContainsSubstring(pdk.library));
    CHECK(nlohmann::json::parse(files.at("src/config.json"))["PL_RESIZER_HOLD_SLACK_MARGIN"] ==
          0.02);
    for (const auto& [name, text] : files) {
      if (name.ends_with(".ppm") || name.ends_with(".png") || name.starts_with("src/")) continue;
      INFO(name);
      CHECK_FALSE(std::regex_search(text, std::regex("@[A-Z_]+@")));
    }
  }
}

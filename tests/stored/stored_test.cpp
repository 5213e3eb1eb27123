// Files in format version 1, which every release must open with the same result. Never edit them.
#include <nlohmann/json.hpp>

#include "sim/chips/tapeout/export_record.h"
#include "sim/chips/world.h"
#include "sim/core/script/gamepad.h"
#include "sim/core/script/script.h"
#include "sim/tapeout/export/manifest.h"
#include "sim/tapeout/export/size.h"
#include "tests/support/catch.h"
#include "tests/support/program.h"

using namespace raycaster;

namespace {

fs::path stored(const char* name) { return tests_dir() / "stored/1" / name; }

}  // namespace

TEST_CASE("a stored map opens whole", "[stored]") {
  std::vector<std::string> notes;
  const golden::World world = read_world(stored("mismatch/map.txt"), &notes);
  CHECK(world.map == golden::parse_map("######\n#..#.#\n#....#\n######", "room").map);
  CHECK(to_string(world.start) == "2.5,1.5,0");
  CHECK(notes.empty());
}

TEST_CASE("stored scripts open whole", "[stored]") {
  const ScriptFile walk = read_script(stored("mismatch/script.txt"));
  CHECK(walk.notes.empty());
  CHECK(walk.settings.size() == 3);
  CHECK(walk.script.text() == "7 clocks back\n4 clocks reset idle\n1 forward left red\n");
  CHECK(Sandbox().run({"check", "--script", stored("mismatch/script.txt")}).status == 0);

  const Script pad = read_script(stored("mismatch/pad.txt")).script;
  CHECK(pad.frames() == 1);
  CHECK(pad.at(0) == FrameInput{0, Gamepad::kA | Gamepad::kUp});
}

TEST_CASE("a stored export opens whole, and its files are known as unedited", "[stored]") {
  const TempDir folder;
  fs::copy(stored("export"), folder.path(), fs::copy_options::recursive);
  const ExportRecord record = read_record(folder.path()).value_or(ExportRecord{});
  CHECK(to_string(record.world.start) == "2.25,1.75,5");
  CHECK(record.details.top == "tt_um_mine");
  CHECK(record.details.author == "A \"Name\"");
  CHECK(write_project(folder.path(), {{"info.yaml", "new"}}).size() == 4);
}

TEST_CASE("a second export without a library keeps the measured size", "[stored]") {
  Sandbox box;
  box.environment.emplace_back("PDK_ROOT=/nowhere");
  fs::copy(stored("export"), box / "chip", fs::copy_options::recursive);
  // As if that version had measured more than the estimate comes to.
  const fs::path info = box / "chip/info.yaml";
  const std::string hash = file_hash(read_file(info));
  edit_file(info, "1x1", "1x2");
  edit_file(box / "chip/raycaster/ledger.txt", hash, file_hash(read_file(info)));
  const auto report = box.run({"export", "chip", "--json", "--title", "New"}).json();
  CHECK(report["tiles"] == "1x2");
  CHECK(report["changed"].dump().find("info.yaml") != std::string::npos);
  CHECK(read_measurement(box / "chip").value_or(Measurement{}).least_tiles == "1x2");
}

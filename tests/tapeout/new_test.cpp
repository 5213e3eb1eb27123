// The project that `new` writes works as its README says.
#include <nlohmann/json.hpp>

#include "tests/support/catch.h"
#include "tests/support/program.h"

using namespace raycaster;

TEST_CASE("A new project moves, answers the keys, sounds and matches its pictures", "[new]") {
  const Sandbox sandbox;
  const ProgramResult made = sandbox.run({"new", "My Game", "--pdk", "ihp", "--json"});
  INFO(made.err);
  REQUIRE(made.status == 0);
  CHECK(made.json()["top"] == "tt_um_my_game");
  const fs::path project = sandbox / "My Game";
  CHECK_THAT(read_file(project / ".github/workflows/gds.yaml"), ContainsSubstring("ihp-sg13g2"));
  CHECK(fs::exists(project / ".github/workflows/pictures.yml"));
  CHECK(read_file(project / "test/frames/frame-0000.png") !=
        read_file(project / "test/frames/frame-0001.png"));

  const auto check = [&](const char* ui_in) {
    return sandbox
        .run({"check", "--design", project, "--against", project / "test/frames", "--ui-in", ui_in})
        .status;
  };
  CHECK(check("0") == 0);
  CHECK(check("4") == 1);
  CHECK(sandbox.run({"inspect", project, "--strict", "--frames", "4"}).status == 0);
  const ProgramResult heard =
      sandbox.run({"render", "--design", project, "--out", "a.png", "--wav", "a.wav"});
  CHECK(heard.status == 0);
  CHECK_THAT(heard.err, !ContainsSubstring("silen"));

  write_file(project / "src/game.v", "mine");
  for (const char* command : {"new", "export"}) {
    CHECK_THAT(sandbox.run({command, project}).err, ContainsSubstring("holds other work"));
  }
  CHECK(read_file(project / "src/game.v") == "mine");
}

TEST_CASE("A new project passes signoff", "[new][.long]") {
  const Sandbox sandbox;
  REQUIRE(sandbox.run({"new", "game"}).status == 0);
  const ProgramResult result = sandbox.run({"signoff", "--design", "game"});
  INFO(result.out << result.err);
  CHECK(result.status == 0);
}

// Coverage: how it is read, counted, excused and judged.
#include "golden/buttons.h"
#include "sim/chips/coverage/functional.h"
#include "sim/chips/suite/chip_suite.h"
#include "sim/chips/suite/maps.h"
#include "sim/regress/coverage/rtl.h"
#include "sim/regress/report/report.h"
#include "tests/support/catch.h"

using namespace raycaster;
using namespace raycaster::golden;

namespace {

using PointNames = std::vector<std::string>;

std::string record(const std::string& page, const std::string& comment, int hits) {
  return "C '\1f\2dda.v\1l\2"
         "58\1n\2"
         "5\1page\2" +
         page + "\1o\2" + comment + "' " + std::to_string(hits) + "\n";
}

Coverage small_coverage() {
  return parse_rtl_coverage(
      "# SystemC::Coverage-3\n" + record("v_line/dda", "block", 7) +
      record("v_branch/dda", "if", 1) + record("v_branch/dda", "else", 0) +
      record("v_toggle/dda__W5", "a[0]", 0) + record("v_toggle/dda__W6", "a[0]", 2) +
      record("v_toggle/dda", "a[1]:0->1", 0) + record("v_toggle/dda", "a[2]", 0) +
      record("v_toggle/dda", "a[3]", 0) + record("v_toggle/dda", "ab[0]", 0));
}

}  // namespace

TEST_CASE("an exclusion excuses the points that it names and no others", "[regress]") {
  Coverage coverage = small_coverage();
  CHECK(coverage[0].reached() == 1);
  CHECK(coverage[1].missed() == PointNames{"dda:58:5 else"});
  excuse(coverage, std::array{Exclusion{"dda.a[2:0] dda.b", "why"}});
  CHECK(coverage[2].missed() == PointNames{"dda.a[3]", "dda.ab[0]"});
  CHECK(describe_share(coverage[2]) == "33.3% (1 of 3, 2 excluded)");
  excuse(coverage, std::array{Exclusion{"dda dda:58:5", "a branch cannot be excluded"}});
  CHECK(coverage[1].missed().size() == 1);
}

TEST_CASE("one point missed fails a whole run, in every report", "[regress]") {
  RunResult run = {.tests = {{.name = "a/b", .verdict = Verdict::kPassed}},
                   .rtl = {small_coverage()[1]}};
  CHECK_FALSE(run.failed());
  run.coverage_judged = run.closes_coverage = true;
  CHECK(run.failed());
  for (const std::string& report : {text_report(run), junit_report(run), html_report(run, ".")}) {
    CHECK_THAT(report, ContainsSubstring("NOT COVERED branch dda:58:5 else"));
  }
  run.rtl[0].points[0].hits = 1;
  CHECK_FALSE(run.failed());
}

TEST_CASE("a frame hits the functional points of what it shows and no others", "[regress]") {
  const ChipKind& chip = find_chip("classic");
  const Pose start = {{2 * kCell - kCell / 8, kCell + kCell / 2}, 0};
  const auto game = chip.make_game({one_cell_map({1, 1}), start});
  Coverage coverage = functional_points(chip);
  game->advance(kForward | kRed);
  count_frame(coverage, chip, *game, {kForward | kRed, start});
  const auto hit = [&](std::string_view group) {
    PointNames names;
    for (const CoverPoint& point : points_of(coverage, group)) {
      if (point.hits > 0) names.push_back(point.name);
    }
    return names;
  };
  CHECK(hit("angle") == PointNames{"0"});
  CHECK(hit("face") == PointNames{"X"});
  CHECK(hit("colour on each wall") == PointNames{"red east"});
  CHECK(hit("ray octant") == PointNames{"ENE", "ESE", "due east"});
  CHECK(hit("exponent") == PointNames{"8"});
  CHECK(hit("reciprocal entry") == PointNames{"0"});
  CHECK(hit("wall height") == PointNames{"over 10 bits"});
  CHECK(hit("collision") == PointNames{"forward, stopped east"});
  CHECK(hit("step at angle").empty());
}

TEST_CASE("the suite reaches every functional point whatever the seed and world", "[regress]") {
  const ChipKind& chip = find_chip(GENERATE("classic", "arcade"));
  const World cramped = {one_cell_map({7, 7}), {{7 * kCell, 7 * kCell}, 3}};
  Coverage coverage = functional_points(chip);
  for (const Test& test : ChipSuite(chip_target(chip, cramped)).tests(false)) {
    if (test.name.starts_with("reset/") || test.name.starts_with("inputs/")) continue;
    if (test.name.find("random") != std::string::npos) continue;
    const auto game = chip.make_game(golden_of(*test.specification).world);
    for (int64_t frame = 0; frame < test.script.frames(); ++frame) {
      const ButtonSample sample = {test.script.at(frame).ui_in, game->pose()};
      game->advance(sample.buttons);
      count_frame(coverage, chip, *game, sample);
    }
  }
  const PointNames missed = pooled("", coverage).missed();
  CAPTURE(chip.name, missed);
  CHECK(missed.empty());
}

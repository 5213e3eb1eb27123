// `signoff`: from RTL to gates and a bitstream, with every check that can be made before layout.
#include "sim/tapeout/signoff/signoff.h"

#include <fmt/format.h>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/chips/tapeout/contract.h"
#include "sim/cli/target_options.h"
#include "sim/gates/cells.h"
#include "sim/models/run/provenance.h"

namespace raycaster {
namespace {

class SignoffCommand final : public Subcommand {
 public:
  OptionGroups options() override;
  ExitStatus run(const Output& output) override;

 private:
  bool is_chip() const;
  Contract contract() const;
  void refuse_unusable(const CellLibrary& library) const;

  TargetOptions target_;
  Demands demands_;
  std::vector<std::string> steps_;  // empty for all
  int time_limit_ = 180;            // seconds
  fs::path out_;
};

OptionGroups SignoffCommand::options() {
  target_.design.needs_video = false;
  OptionGroup design = target_.design.options();
  std::ranges::find(design.options, "--clock-hz", &Option::names)->needs = "";  // a chip's too
  design.options.push_back(target_.design.pdk_option());
  return {{"Options",
           {out_folder_option(out_),
            {"--steps", "LIST", "Run only these, such as synthesis,timing",
             texts(steps_, Store::kCommaList)},
            {"--max-area", "UM2", "Fail if the cells take more than this",
             number(demands_.max_area_um2, 1, INT32_MAX)},
            {"--frames", "N", "The length of each gate-level run",
             number(demands_.frames, 1, kMaxFrames)},
            {"--time-limit", "SECONDS", "For the proof, and each tool; 180 by default, 0 for none",
             number(time_limit_, 0, INT32_MAX)}}},
          target_.seed_option(),
          target_.chip.options(),
          design};
}

Json json_of(const StepReport& report) {
  Json json = {{"name", report.name},
               {"status", report.status_name()},
               {"summary", report.findings.summary},
               {"seconds", report.seconds}};
  for (const auto& figure : report.findings.figures) {
    std::visit([&](const auto& value) { json[figure.first] = value; }, figure.second);
  }
  for (const auto& [module, um2, flops] : report.findings.modules) {
    json["modules"].push_back({{"name", module}, {"area_um2", um2}, {"flops", flops}});
  }
  return json;
}

// Only a design that is said to be one of the chips is held to their contract.
bool SignoffCommand::is_chip() const {
  const ChipOptions& chip = target_.chip;
  return target_.built_in() || !chip.chip.empty() || !chip.map.empty() || !chip.pose.empty() ||
         read_record(target_.design.path);
}

Contract SignoffCommand::contract() const {
  if (!is_chip()) return {};
  Contract contract = kChipContract;
  if (!target_.built_in()) contract.check_export = check_export;
  return contract;
}

void SignoffCommand::refuse_unusable(const CellLibrary& library) const {
  const std::vector<std::string> names = step_names(contract());
  for (const std::string& step : steps_) {
    if (std::ranges::count(names, step) == 0) {
      throw BadInput("--steps: '{}' is not one of {}", step, fmt::join(names, ", "));
    }
    if (!library.found() && needs_library(step)) {
      throw BadInput("--steps: {} needs the {} library; name it with --liberty, or set PDK_ROOT",
                     step, library.pdk->title);
    }
  }
  const bool measures = steps_.empty() || std::ranges::count(steps_, "synthesis") > 0;
  if (demands_.max_area_um2 && (!library.found() || !measures)) {
    throw BadInput("--max-area needs the synthesis step, and so a library: see --liberty");
  }
  if (library.found()) cell_models({}, library.typical);  // a bad file must leave no folder behind
}

ExitStatus SignoffCommand::run(const Output& output) {
  auto [target, golden] = target_.choose(is_chip());
  require_bare_tiny_tapeout(target.design);
  Names cells;
  if (target_.built_in()) {
    const PowerUp power_up = target.power_up;
    target = chip_target(golden->chip, golden->world, golden->chip.rtl(golden->world));
    target.power_up = power_up;
    demands_.routed = routed_layout(golden->chip);
    target.design.clock_hz = target_.design.overrides.clock_hz.value_or(target.design.clock_hz);
  } else {
    cells = cells_used(Outline(preprocess(target.design).text), target.design.top);
  }
  demands_.library = target_.design.library(cells);
  const fs::path& liberty = demands_.library.typical;
  refuse_unusable(demands_.library);

  const Provenance tested = provenance_of(target);
  const fs::path folder = claim_folder(out_folder(out_), "signoff");
  Flow flow(target.design, liberty, folder, talkative_build());
  flow.time_limit = time_limit_;
  Candidate candidate(target, contract(), std::move(flow), demands_);
  fmt::print(stderr, "Signing off {} in {}...\n", target.design.name, folder.string());
  const std::vector<StepReport> reports = sign_off(candidate, steps_, [](const StepReport& report) {
    fmt::print(stderr, "  {} {} in {:.0f} s\n", report.name, report.status_name(), report.seconds);
  });

  const auto count = [&](StepReport::Status status) {
    return std::ranges::count(reports, status, &StepReport::status);
  };
  using enum StepReport::Status;
  const std::string gates = liberty.empty() ? "generic gates" : liberty.filename().string();
  const std::string text = fmt::format(
      "Signoff of {} on {}, seed {}\nTested: {}\n\n{}\n{} passed, {} failed, {} skipped. Files are "
      "in {}\n",
      target.design.name, gates, target_.seed, describe(tested), signoff_table(reports),
      count(kPassed), count(kFailed), count(kSkipped), folder.string());
  Json json = {{"design", target.design.name},
               {"library", liberty.empty() ? Json() : Json(liberty)},
               {"seed", target_.seed},
               {"tested", tested},
               {"interrupted", interrupted()},
               {"out", folder},
               {"pdk", demands_.library.pdk->name}};
  for (const StepReport& report : reports) json["steps"].push_back(json_of(report));
  write_file(folder / "report.txt", text);
  output.print(text, json);

  if (count(kFailed) > 0) return kDesignAtFault;
  if (interrupted()) return kInterrupted;
  return std::ranges::any_of(reports, &StepReport::hindered) ? kBadInput : kAllWell;
}

}  // namespace

std::unique_ptr<Subcommand> signoff_command() { return std::make_unique<SignoffCommand>(); }

}  // namespace raycaster

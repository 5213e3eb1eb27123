#include "sim/models/run/target.h"

namespace raycaster {

Model Target::load(Flavour flavour, const BuildOptions& options) const {
  if (!fast_model.empty() && (flavour == Flavour::kFast || flavour == Flavour::kQuick)) {
    return Model(fast_model, design);
  }
  return flavour == Flavour::kQuick ? load_model_soon(design, options)
                                    : load_model(design, flavour, options);
}

std::unique_ptr<Instance> Target::start(const Model& model) const {
  std::unique_ptr<Instance> instance = model.create(power_up);
  if (specification) {
    for (const auto& [name, words] : specification->variables()) instance->poke(name, words);
  }
  return instance;
}

std::unique_ptr<Device> Target::start_device(const BuildOptions& options) const {
  return capture ? capture->start() : start(load(Flavour::kQuick, options));
}

Simulation::Attachments Target::attachments(bool pictures) const {
  Simulation::Attachments attached;
  if (specification)
    attached.checker.emplace(specification->start(), capture ? capture->outputs() : UINT32_MAX);
  if (pictures || !specification) attached.monitor.emplace(design.pins, design.stated_clock_hz);
  if (design.pins.gamepad) attached.gamepad.emplace(design.clock_hz);
  if (!specification && !capture && !design.pmod && design.pins.ports.empty())
    attached.memory_detector.emplace();
  return attached;
}

Target Target::for_test(const PinTest& test) const {
  Target changed = *this;
  changed.specification = test.specification;
  changed.power_up = test.power_up;
  changed.power_up.zeros_everywhere = true;
  return changed;
}

}  // namespace raycaster

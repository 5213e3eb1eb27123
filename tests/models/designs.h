// The small designs in tests/designs, and ways to run them.
#pragma once

#include <random>
#include <set>
#include <vector>

#include "sim/base/files.h"
#include "sim/models/builder.h"
#include "tests/support/program.h"

namespace raycaster {

constexpr Inputs kReset = {.rst_n = false};

inline fs::path test_design(const fs::path& name) { return tests_dir() / "designs" / name; }

inline std::vector<Pins> pins_of(Device& device, const std::vector<HeldInputs>& stimulus) {
  std::vector<Pins> pins;
  for (const auto& [inputs, clocks] : stimulus) {
    pins.resize(pins.size() + clocks);
    device.run(inputs, std::span(pins).last(clocks));
  }
  return pins;
}

// Short runs of random inputs, some of no clocks at all, with a reset now and then.
inline std::vector<HeldInputs> random_stimulus() {
  std::mt19937 random(7);
  std::vector<HeldInputs> stimulus = {{kReset, 4}};
  while (stimulus.size() < 5000) {
    const uint32_t bits = random();
    stimulus.push_back(
        {{static_cast<uint8_t>(bits), static_cast<uint8_t>(bits >> 8), random() % 16 != 0},
         random() % 40});
  }
  return stimulus;
}

inline size_t distinct_values(const std::vector<Pins>& pins) {
  std::set<uint32_t> words;
  for (const Pins each : pins) words.insert(each.word);
  return words.size();
}

// The pins after some more clocks.
inline Pins after(Device& device, uint64_t clocks, Inputs inputs = {}) {
  return pins_of(device, {{inputs, clocks}}).back();
}

}  // namespace raycaster

// The reference loop that speed is measured against: the same RTL under `verilator -O3 --x-assign
// fast --x-initial fast --noassert` and Verilator's own makefile, with eval() on both clock edges,
// storing uo_out and checking nothing.
#pragma once

#include <cstdint>
#include <filesystem>
#include <vector>

#include "sim/models/builder.h"

namespace raycaster {

class ReferenceLoop {
 public:
  // Builds it, or finds it in the cache. The design's .vlt files are left out: making variables
  // public would slow it down.
  explicit ReferenceLoop(Design design, const BuildOptions& options = {});

  // Each runs the stimulus from a power-up of zeros, and throws BadInput if the loop does not
  // finish. The time is the processor's, in the loop alone. The checksum is that of
  // sim/models/harness/abi.h, over every pin on every clock.
  double seconds(const std::vector<HeldInputs>& stimulus) const;
  uint64_t checksum(const std::vector<HeldInputs>& stimulus) const;

 private:
  uint64_t run(const char* wanted, const std::vector<HeldInputs>& stimulus) const;

  std::filesystem::path program_;
  std::vector<std::filesystem::path> data_folders_;
  std::optional<QspiSetup> pmod_;
};

}  // namespace raycaster

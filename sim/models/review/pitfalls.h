// What Verilator accepts in silence, though Icarus or synthesis would make something else of it.
#pragma once

#include <vector>

#include "sim/models/design.h"
#include "sim/models/review/usage.h"
#include "sim/models/review/warning.h"

namespace raycaster {

SourceWarnings pitfalls_in(const std::vector<Usage>& modules);

// The variables that a clock writes, and the latches.
std::vector<RegisterName> all_registers(const std::vector<Usage>& modules);

// The variables that have an initial value and that a clock writes. A table that only `initial`
// fills is logic, and is not among them.
std::vector<RegisterName> initialised_registers(const std::vector<Usage>& modules);

}  // namespace raycaster

// Looks over a design that a user brings, before it is built.
#pragma once

#include <optional>
#include <stop_token>

#include "sim/models/cache.h"
#include "sim/models/design.h"
#include "sim/models/project/outline.h"
#include "sim/models/project/source.h"
#include "sim/models/review/top_ports.h"
#include "sim/models/review/warning.h"
#include "sim/models/verilator.h"

namespace raycaster {

struct Review {
  TopPorts ports;  // of the top module
  bool reads_uio_back = false;
  SourceWarnings warnings;
  std::vector<RegisterName> registers;
  std::vector<RegisterName> initialised;
};

// From the cache if `source` is unchanged. Throws BadInput for what would otherwise be an obscure
// error or a wrong picture. Errors in the Verilog give no review, and are left for the build.
std::optional<Review> review(const Design& design, const Source& source, const Outline& outline,
                             const Cache& cache, const std::stop_token& stop);

// One line each, for those in the user's own files.
Words warning_lines(const SourceWarnings& warnings, const Source& source);

}  // namespace raycaster

// The small game that a new project starts as.
#pragma once

#include "sim/tapeout/export/project_files.h"

namespace raycaster {

// All but its pictures. Its top module takes the folder's name, unless the details give one.
ProjectContents starter_contents(const fs::path& folder, SubmissionDetails details);

}  // namespace raycaster

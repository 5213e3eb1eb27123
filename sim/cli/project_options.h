// The options of the commands that write a Tiny Tapeout project.
#pragma once

#include "sim/cli/options.h"
#include "sim/gates/pdk.h"
#include "sim/tapeout/export/details.h"

namespace raycaster {

inline OptionGroup project_options(SubmissionDetails& details) {
  return {
      "Options",
      {{"--top", "tt_um_NAME", "The top module's name; a shuttle takes each once",
        text(details.top)},
       {"--author", "NAME", "For the datasheet", text(details.author)},
       {"--title", "TEXT", "For the datasheet", text(details.title)},
       {"--pdk", "", "The process; that of the shuttle or library, else sky130",
        one_of(details.pdk, pdk_names())},
       {"--shuttle", "TAG", "The tag of Tiny Tapeout's GitHub actions", text(details.shuttle)}}};
}

}  // namespace raycaster

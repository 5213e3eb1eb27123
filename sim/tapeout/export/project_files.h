// A design as a Tiny Tapeout project, from the templates in constraints/tinytapeout/.
#pragma once

#include <string>

#include "sim/gates/synthesis/standalone.h"
#include "sim/gates/synthesis/templates.h"
#include "sim/tapeout/export/details.h"
#include "sim/tapeout/fill.h"

namespace raycaster {

struct ProjectContents {
  Design rtl;  // its top module is in its first source
  SubmissionDetails details;
  PinLabels labels;
  std::string templates;  // the folder of those that it adds to every project's
  Texts values;           // for the templates: TITLE, DESCRIPTION, and whatever its own need
  Texts files;            // beside those that the templates make, by their paths in the project
  RoutedLayout routed;

  std::string top() const { return details.top.empty() ? rtl.top : details.top; }
  std::string shuttle(const Pdk& pdk) const {
    return details.shuttle.empty() ? pdk.default_shuttle : details.shuttle;
  }

  // With that top module, in a file of its name.
  std::vector<SourceFile> sources() const;

  // Throws BadInput, naming the option, if a detail is malformed.
  void check_details(const Pdk& pdk) const;
};

std::string yaml_string(const std::string& text);

// By their paths in the project.
Texts project_files(const ProjectContents& contents, const Pdk& pdk, const TileSize& tiles,
                    const LayoutSettings& settings = {});

// Tells the user which tag the workflows have, and where to find that of the open shuttle.
std::string shuttle_advice(const ProjectContents& contents, const Pdk& pdk);

}  // namespace raycaster

// A folder in which the scripts of constraints/flow/ run on one design. Each script is copied there
// and leaves its log and its products there, so that any of them can be run again by hand.
#pragma once

#include <stop_token>
#include <string>
#include <vector>

#include "sim/base/process.h"
#include "sim/gates/pdk.h"
#include "sim/gates/synthesis/standalone.h"
#include "sim/gates/synthesis/templates.h"
#include "sim/models/builder.h"

namespace raycaster {

// Once it is made, any number of threads may use it.
class Flow {
 public:
  // Writes the design's sources to src/, copies its data files, and links cells.lib to the library.
  // `liberty` is plain or gzipped, or empty for Yosys's generic gates.
  Flow(const Design& rtl, const fs::path& liberty, const fs::path& folder,
       const BuildOptions& options = {});

  fs::path operator/(const fs::path& name) const { return folder_ / name; }
  const Design& rtl() const { return rtl_; }
  const std::vector<std::string>& sources() const { return sources_; }  // relative to the folder
  bool has_library() const { return !rtl_.liberty.empty(); }
  const Pdk& pdk() const { return *pdk_; }
  const Names& cells() const { return cells_; }  // that the sources instantiate
  const BuildOptions& options() const { return options_; }

  // Makes a Liberty file, plain or gzipped, readable here under that name.
  void link_library(const std::string& name, const fs::path& liberty) const;

  // Copies a template here. Beside `values` it may use @TOP@ and @SOURCES@, and for the cells in
  // the sources @READ_CELLS@, which reads them as black boxes, or the file @CELL_MODELS@.
  void copy(const std::string& name, const Texts& values = {}, const std::string& as = "") const;

  // Runs a tool here, and saves what it printed as `log`. Throws BadInput if time runs out.
  Outcome run(const std::string& log, const std::vector<std::string>& arguments) const;

  // The same, but throws BadInput with the tool's first error if it fails. Gives the log's text.
  std::string require(const std::string& log, const std::vector<std::string>& arguments) const;

  // Copies NAME.ys here and requires it to run. The log is NAME.log.
  std::string yosys(const std::string& name, const Texts& values = {}) const;

  double time_limit = 0;  // in seconds, for each run of a tool; 0 for none

 private:
  void copy_data_files(std::vector<SourceFile>& sources) const;

  Design rtl_;
  fs::path folder_;
  std::vector<std::string> sources_;
  BuildOptions options_;
  const Pdk* pdk_ = &pdks().front();
  Names cells_;
};

}  // namespace raycaster

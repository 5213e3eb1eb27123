#include "sim/models/design.h"

#include <algorithm>

#include "sim/base/files.h"
#include "sim/models/project/source.h"

namespace raycaster {

bool Design::is_netlist() const { return cell_free_source && cell_free_source->is_netlist; }

std::vector<fs::path> Design::data_folders() const {
  std::vector<fs::path> folders;
  const auto add = [&](const fs::path& folder) {
    const fs::path whole = fs::weakly_canonical(fs::absolute(folder.empty() ? "." : folder));
    if (std::ranges::count(folders, whole) == 0) folders.push_back(whole);
  };
  add(data_folder);
  for (const fs::path& source : sources) add(source.parent_path());
  return folders;
}

}  // namespace raycaster

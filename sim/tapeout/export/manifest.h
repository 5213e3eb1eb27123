// Writes a project into a folder without ever losing somebody's work. A manifest in the folder has
// a hash of each file written, which tells an earlier export from what was added or edited since.
#pragma once

#include <set>
#include <vector>

#include "sim/gates/synthesis/templates.h"

namespace raycaster {

std::string file_hash(const std::string& bytes);

// Whether the folder holds an export of format version 1.
bool is_first_format(const fs::path& folder);

// Throws BadInput unless the folder is new, or empty but for .git.
void require_empty(const fs::path& folder);

// The same, but it may also have a manifest.
void require_exportable(const fs::path& folder);

// `files` are by their paths in the folder. Nothing is replaced until everything has been written,
// so a full disk leaves the folder as it was.
void write_files(const fs::path& folder, const Texts& files);

// The same, with a manifest. What an earlier export wrote is replaced, or removed if
// it is no longer wanted, and what was added beside it stays. If anything else would be lost, this
// throws BadInput, naming it, and changes nothing. Edits to the files `taken_in` are not lost, as
// `files` were made from them. Returns the files of the earlier export that it changed or removed.
std::vector<std::string> write_project(const fs::path& folder, const Texts& files,
                                       const std::set<std::string>& taken_in = {});

}  // namespace raycaster

#include "sim/tapeout/export/manifest.h"

#include <fmt/format.h>

#include <algorithm>
#include <list>

#include "sim/base/draft_file.h"
#include "sim/base/error.h"
#include "sim/base/text.h"
#include "sim/models/cache.h"

namespace raycaster {
namespace {

constexpr const char* kManifestFile = "raycaster/manifest.txt";
constexpr const char* kFirstManifestFile = "raycaster/ledger.txt";  // its name in format version 1

fs::path manifest_in(const fs::path& folder) {
  return folder / (is_first_format(folder) ? kFirstManifestFile : kManifestFile);
}

// The hashes, by path. A path that leads out of the folder is not ours, whatever the manifest says.
Texts read_manifest(const fs::path& folder) {
  const fs::path file = manifest_in(folder);
  Texts hashes;
  if (!fs::exists(file)) return hashes;
  for (const std::string& line : split_lines(read_file(file), file.string())) {
    const size_t space = line.find(' ');
    if (line.starts_with('#') || space == std::string::npos) continue;
    const fs::path path = fs::path(line.substr(space + 1)).lexically_normal();
    if (path.is_relative() && !path.empty() && *path.begin() != "..") {
      hashes[path] = line.substr(0, space);
    }
  }
  return hashes;
}

// Empty if nothing is there. A link or a folder matches no hash, as we write neither.
std::string present_hash(const fs::path& path) {
  const fs::file_status status = fs::symlink_status(path);
  if (!fs::exists(status)) return "";
  return fs::is_regular_file(status) ? file_hash(read_file(path)) : "not a file";
}

// An export that fails on a full disk leaves such folders.
bool holds_no_file(const fs::path& path) {
  return fs::is_directory(fs::symlink_status(path)) &&
         std::all_of(fs::directory_iterator(path), fs::directory_iterator(), holds_no_file);
}

}  // namespace

std::string file_hash(const std::string& bytes) { return Key().add(bytes).hex(); }

bool is_first_format(const fs::path& folder) {
  return !fs::exists(folder / kManifestFile) && fs::exists(folder / kFirstManifestFile);
}

void require_empty(const fs::path& folder) {
  if (folder.empty()) throw BadInput("the folder has no name");
  if (!fs::exists(folder)) return;
  if (!fs::is_directory(folder)) throw BadInput("{} is not a folder", folder.string());
  for (const fs::path& entry : fs::directory_iterator(folder)) {
    if (entry.filename() == ".git" || holds_no_file(entry)) continue;
    throw BadInput("{} holds other work, such as {}. Name a new or empty folder", folder.string(),
                   entry.filename().string());
  }
}

void require_exportable(const fs::path& folder) {
  if (!fs::exists(manifest_in(folder))) require_empty(folder);
  require_writable(folder / kManifestFile);
}

void write_files(const fs::path& folder, const Texts& files) {
  std::list<DraftFile> drafts;
  for (const auto& [name, bytes] : files) {
    drafts.emplace_back(folder / name).append(bytes);
    drafts.back().close();
  }
  for (DraftFile& file : drafts) file.commit();
}

std::vector<std::string> write_project(const fs::path& folder, const Texts& files,
                                       const std::set<std::string>& taken_in) {
  require_exportable(folder);
  Texts earlier = read_manifest(folder);
  std::string manifest =
      "# The files as they were exported. The next export replaces only these.\n";
  std::vector<std::string> edited;
  std::vector<std::string> changed;
  for (const auto& [name, bytes] : files) {
    const std::string present = present_hash(folder / name);
    if (!present.empty() && present != earlier[name] && present != file_hash(bytes) &&
        !taken_in.contains(name)) {
      edited.push_back(name);
    }
    if (!present.empty() && present != file_hash(bytes)) changed.push_back(name);
    earlier.erase(name);
    manifest += fmt::format("{} {}\n", file_hash(bytes), name);
  }
  if (!edited.empty()) {
    throw BadInput(
        "{} has changes that an export would lose, in {}. Move them away, or export to "
        "a new folder",
        folder.string(), fmt::join(edited, ", "));
  }

  Texts with_manifest = files;
  with_manifest[kManifestFile] = manifest;
  write_files(folder, with_manifest);
  for (const auto& [name, hash] : earlier) {
    if (hash.empty() || present_hash(folder / name) != hash) continue;
    fs::remove(folder / name);
    changed.push_back(name);
  }
  fs::remove(folder / kFirstManifestFile);
  return changed;
}

}  // namespace raycaster

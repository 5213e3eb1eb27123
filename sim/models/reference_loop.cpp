#include "sim/models/reference_loop.h"

#include <bit>
#include <cstring>

#include "sim/base/error.h"
#include "sim/models/toolchain.h"

namespace raycaster {

ReferenceLoop::ReferenceLoop(Design design, const BuildOptions& options)
    : data_folders_(design.data_folders()), pmod_(design.pmod) {
  design.configs.clear();
  design.initialised.clear();
  const Source source = simulated_source(design, options.stop);
  // The language standard is for ports.h. The makefile compiles the model at -Os.
  Words verilator_options = {"-O3",     "--x-assign", "fast",     "--x-initial",
                             "fast",    "--noassert", "--exe",    "reference.cpp",
                             "-CFLAGS", "-std=c++20", "-LDFLAGS", "-Wl,--wrap=fopen"};
  const Words pmod_files = pmod_ ? Words{"qspi_pmod.h", "qspi_pmod.cpp"} : Words();
  if (pmod_) verilator_options.push_back(pmod_files.back());
  const auto make = [&](const fs::path& output) {
    options.report("Building the reference loop for " + design.top);
    BuildDirectory directory(options);
    for (const char* name : {"reference.cpp", "ports.h", "abi.h", "data_files.h"}) {
      fs::copy_file(harness_file(name), directory.folder() / name);
    }
    for (const std::string& name : pmod_files) {
      fs::copy_file(share_dir() / "parts" / name, directory.folder() / name);
    }
    directory.verilate(design, source, verilator_options);
    // The models' compiler, whichever one Verilator was packaged with.
    directory.run({"make", "-j2", "-f", "Vmodel.mk", "CXX=g++", "LINK=g++", "AR=ar"});
    fs::copy_file(directory.folder() / "Vmodel", output);
  };
  Key key = source_key(design, source).add_all(verilator_options);
  for (const std::string& name : pmod_files) key.add(read_file(share_dir() / "parts" / name));
  program_ = options.cache.get(key, ".reference", make, options.stop);
}

double ReferenceLoop::seconds(const std::vector<HeldInputs>& stimulus) const {
  return std::bit_cast<double>(run("seconds", stimulus));
}

uint64_t ReferenceLoop::checksum(const std::vector<HeldInputs>& stimulus) const {
  return run("checksum", stimulus);
}

uint64_t ReferenceLoop::run(const char* wanted, const std::vector<HeldInputs>& stimulus) const {
  const TempDir scratch;
  if (pmod_) {
    write_file(scratch / "pmod",
               std::string{char(pmod_->flash_mode), char(pmod_->psram_mode)} + *pmod_->flash);
  }
  Process process(
      {.arguments = Words{program_, wanted} + Words(data_folders_.begin(), data_folders_.end()),
       .folder = scratch.path()});
  process.write(encode(stimulus));
  const Outcome outcome = process.wait();
  if (!outcome.ok() || !fs::exists(scratch / "result")) {
    throw BadInput("the reference loop ended early:\n{}", outcome.output);
  }
  uint64_t result = 0;
  std::memcpy(&result, read_file(scratch / "result").data(), sizeof result);
  return result;
}

}  // namespace raycaster

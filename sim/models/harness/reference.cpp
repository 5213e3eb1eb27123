// The reference loop, the yardstick for speed: eval() on both edges, storing uo_out and checking
// nothing, as the tutorials do it. It is a program of its own, built by Verilator's makefile, so
// that it pays none of a shared library's costs.
//
// It reads its stimulus from standard input. Its first argument is what to
// write to the file "result": the processor "seconds" that the loop takes, as a double, or the
// "checksum" of every pin on every clock, which has a run of its own so that it is never timed.
// The others are the design's data folders. With the QSPI Pmod, the file "pmod" has a byte for the
// flash's mode, one for the PSRAMs', and then the flash's bytes.
#include <verilated.h>

#include <array>
#include <cstdio>
#include <ctime>
#include <string_view>
#include <vector>

#include "Vmodel.h"
#include "data_files.h"
#include "ports.h"

#if __has_include("qspi_pmod.h")
#include <fstream>

#include "qspi_pmod.h"

raycaster::QspiPmod pmod = [] {
  std::ifstream file("pmod", std::ios::binary);
  const auto flash_mode = raycaster::QspiMode(file.get());
  const auto psram_mode = raycaster::QspiMode(file.get());
  auto flash = std::make_shared<std::string>(std::istreambuf_iterator<char>(file),
                                             std::istreambuf_iterator<char>());
  return raycaster::QspiPmod({flash, flash_mode, psram_mode}, 0, 0);
}();

uint32_t raycaster_step_pmod(VerilatedContext*, uint32_t pins, uint64_t clock) {
  return pmod.step(pins, clock);
}
#endif

// Other files could read it, so the compiler must keep the stores.
std::array<uint8_t, 1 << 19> stored;

namespace {

std::vector<std::string> data_folders;

template <typename Action>
void run(Vmodel& model, const std::vector<RaycasterStep>& steps, Action after_clock) {
  for (const RaycasterStep& step : steps) {
    harness::drive(model, step.inputs);
    model.eval();
    for (uint64_t i = 0; i < step.clocks; ++i) {
      model.clk = 0;
      model.eval();
      model.clk = 1;
      model.eval();
      after_clock();
    }
  }
}

int write_result(const auto& value) {
  std::FILE* result = std::fopen("result", "wb");
  if (result == nullptr) return 1;
  std::fwrite(&value, sizeof value, 1, result);
  return std::fclose(result);
}

}  // namespace

// The linker sends fopen here, so that $readmem finds its files and yet nothing is written there.
extern "C" std::FILE* __wrap_fopen(const char* name, const char* mode) {
  return mode[0] == 'r' ? harness::open_data(harness::find_data(data_folders, name))
                        : __real_fopen(name, mode);
}

int main(int argc, char** argv) {
  data_folders.assign(argv + 2, argv + argc);
  std::vector<RaycasterStep> steps;
  for (RaycasterStep step; std::fread(&step, sizeof step, 1, stdin) == 1;) steps.push_back(step);

  VerilatedContext context;
  context.threads(1);
  Vmodel model(&context);
  harness::switch_on(model);
  model.eval();

  if (std::string_view(argv[1]) == "checksum") {
    uint64_t sum = 0;
    run(model, steps, [&] { sum = raycaster_checksum(sum, harness::sample(model)); });
    return write_result(sum);
  }
  size_t count = 0;
  const std::clock_t start = std::clock();
  run(model, steps, [&] { stored[count++ % stored.size()] = model.uo_out; });
  return write_result(static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC);
}

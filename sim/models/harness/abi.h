// What a compiled model and the program that loads it agree on. Only plain C types cross.
#pragma once

#include <cstddef>
#include <cstdint>

extern "C" {

struct RaycasterInstance;

struct RaycasterInputs {
  uint8_t ui_in;
  uint8_t uio_in;
  uint8_t rst_n;
};

// The QSPI Pmod, which the program keeps. `step` is null if there is none.
struct RaycasterPmod {
  void* self;
  uint32_t (*step)(void* self, uint32_t pins, uint64_t clock);
};

struct RaycasterSetup {
  int power_up;  // 0 for zeros, 1 for ones and 2 for random
  uint64_t seed;
  const char* const* data_folders;  // ends with a null pointer
  bool plain;                       // eval() alone
  RaycasterPmod pmod;
};

// A public variable. Its elements are little-endian, and the bits above their width must stay 0.
struct RaycasterVariable {
  const char* scope;
  const char* name;
  uint8_t* bytes;
  size_t size;
  size_t element_size;
  int element_bits;
  int first_index;  // of an array
  bool is_array;
};

// Each call returns null, or why it failed. That text lasts until the thread's next call.
struct RaycasterModel {
  // Runs the design's initial blocks.
  const char* (*create)(RaycasterInstance** instance, const RaycasterSetup* setup);
  void (*destroy)(RaycasterInstance* instance);
  // Stores a word for each clock: uo_out in bits 7:0, uio_out in 15:8, uio_oe in 23:16.
  const char* (*run)(RaycasterInstance* instance, RaycasterInputs inputs, uint32_t* pins,
                     size_t clocks);
  // After variables have been written.
  const char* (*settle)(RaycasterInstance* instance);
  const char* (*start_trace)(RaycasterInstance* instance, const char* path, double clock_hz,
                             uint64_t clocks_before);
  const char* (*stop_trace)(RaycasterInstance* instance);
  const char* (*write_coverage)(RaycasterInstance* instance, const char* path);

  // These cannot fail.
  void (*count_toggles)(RaycasterInstance* instance, bool on);
  const RaycasterVariable* (*variable)(RaycasterInstance* instance,
                                       size_t index);  // null past them
  const char* (*engine)(RaycasterInstance* instance);  // what has run most of the clocks so far
};

// The one symbol that a model exports.
[[gnu::visibility("default")]] const RaycasterModel* raycaster_model();

// The trainer and the reference loop read their stimulus as these records, from standard input.
struct RaycasterStep {
  RaycasterInputs inputs;
  uint64_t clocks;
};

// Adds one clock's pins to the checksum of a run, which starts at 0. Any one wrong pin changes it.
constexpr uint64_t raycaster_checksum(uint64_t sum, uint32_t pins) {
  constexpr uint64_t kOddMultiplier = 0x9e37'79b9'7f4a'7c15;
  return (sum ^ sum >> 32 ^ pins) * kOddMultiplier + 1;
}
}

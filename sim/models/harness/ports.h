// Tiny Tapeout's ports on a Verilated class. Only clk and uo_out have to be there. Without
// uio_oe, all of uio_out is driven. A wrapper may have deep_colour in place of the two.
#pragma once

#include "abi.h"

namespace harness {

template <typename Top>
void drive(Top& top, RaycasterInputs inputs) {
  if constexpr (requires { top.ui_in; }) top.ui_in = inputs.ui_in;
  if constexpr (requires { top.uio_in; }) top.uio_in = inputs.uio_in;
  if constexpr (requires { top.rst_n; }) top.rst_n = inputs.rst_n;
}

// Before the first evaluation: the clock is high, and so is rst_n, so that reset has a real edge.
constexpr RaycasterInputs kFirstInputs = {.ui_in = 0, .uio_in = 0, .rst_n = 1};

template <typename Top>
void switch_on(Top& top) {
  if constexpr (requires { top.VPWR; }) top.VPWR = 1;
  if constexpr (requires { top.VGND; }) top.VGND = 0;
  if constexpr (requires { top.ena; }) top.ena = 1;
  top.clk = 1;
  drive(top, kFirstInputs);
}

template <typename Top>
uint32_t sample(const Top& top) {
  uint32_t word = static_cast<uint8_t>(top.uo_out);
  if constexpr (requires { top.uio_out; }) word |= static_cast<uint8_t>(top.uio_out) << 8;
  if constexpr (requires { top.uio_oe; }) word |= static_cast<uint8_t>(top.uio_oe) << 16;
  if constexpr (
      requires { top.uio_out; } && !requires { top.uio_oe; })
    word |= 0xff << 16;
  if constexpr (requires { top.deep_colour; }) word |= top.deep_colour << 8;
  return word;
}

}  // namespace harness

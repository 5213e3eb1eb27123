"""Tiny Tapeout runs this on the RTL, and again on the gates after layout."""

from pathlib import Path

import cocotb

import video


@cocotb.test(timeout_time=40, timeout_unit="ms")
async def shows_a_picture(dut):
    await video.reset(dut)
    lines = await video.capture_frame(dut)
    pixels = video.save_picture(lines, Path(__file__).parent / "output/actual.ppm")
    video.check_sync(lines)
    assert any(pixels), "the picture is black"

"""Holds some buttons through a reset, and checks every clock of the first frame at the pins."""

from pathlib import Path

import cocotb
from cocotb.triggers import ClockCycles, FallingEdge

import video

# The golden model drew expected.ppm for these buttons, and says what uio_out then shows.
BUTTONS = @BUTTONS@
UIO_OUT = @UIO_OUT@

HERE = Path(__file__).parent


@cocotb.test(timeout_time=40, timeout_unit="ms")
async def first_frame(dut):
    dut.ui_in.value = BUTTONS
    await video.reset(dut)
    capture = cocotb.start_soon(video.capture_frame(dut))

    await FallingEdge(dut.vsync_n)
    lines_to_picture = video.LINES - video.VSYNC.start
    await ClockCycles(dut.clk, (lines_to_picture + 1) * int(dut.LINE_CLOCKS.value), rising=False)
    assert dut.uio_oe.value == 0xFF
    assert dut.uio_out.value == UIO_OUT

    lines = await capture
    actual = video.save_picture(lines, HERE / "output/actual.ppm")
    expected = (HERE / "expected.ppm").read_bytes()[-len(actual) :]
    for at in range(0, len(actual), 3):
        vpos, hpos = divmod(at // 3, video.WIDTH)
        assert actual[at : at + 3] == expected[at : at + 3], f"colour at vpos {vpos}, hpos {hpos}"
    video.check_sync(lines)

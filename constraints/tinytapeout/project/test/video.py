"""640x480 video on a TinyVGA Pmod, as tb.v records it."""

from cocotb.triggers import ClockCycles, FallingEdge, Timer

WIDTH, HEIGHT, LINES = 640, 480, 525
HSYNC, VSYNC = range(656, 752), range(490, 492)
SYNC_PINS = 0x88


def colour(pins):
    """The red, green and blue that the Pmod makes of uo_out."""
    return bytes(170 * (pins >> bit & 1) + 85 * (pins >> bit + 4 & 1) for bit in range(3))


def blank(hpos, vpos):
    """uo_out with no colour."""
    return (hpos not in HSYNC) << 7 | (vpos not in VSYNC) << 3


async def reset(dut):
    dut.rst_n.value = 0
    await ClockCycles(dut.clk, 10, rising=False)
    dut.rst_n.value = 1


async def capture_frame(dut):
    """uo_out on each clock of each line, by vpos, from the start of the next vsync pulse."""
    lines = {}
    await FallingEdge(dut.vsync_n)
    for count in range(LINES):
        vpos = (VSYNC.start + count) % LINES
        await Timer(int(dut.LINE_CLOCKS.value) * int(dut.PERIOD_NS.value), "ns")
        levels = dut.line.value
        assert levels.is_resolvable, f"uo_out is unknown somewhere in line {vpos}"
        lines[vpos] = levels.to_bytes(byteorder="little")
    return lines


def check_sync(lines):
    """The pulses are in their places, and there is no colour outside the picture."""
    for vpos, line in lines.items():
        for hpos, pins in enumerate(line):
            if hpos < WIDTH and vpos < HEIGHT:
                pins &= SYNC_PINS
            assert pins == blank(hpos, vpos), f"sync or blanking at vpos {vpos}, hpos {hpos}"


def save_picture(lines, path):
    """Writes the picture as a PPM file, and returns its pixels, three bytes each."""
    colours = [colour(pins) for pins in range(256)]
    pixels = b"".join(colours[pins] for vpos in range(HEIGHT) for pins in lines[vpos][:WIDTH])
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(f"P6 {WIDTH} {HEIGHT} 255\n".encode() + pixels)
    return pixels

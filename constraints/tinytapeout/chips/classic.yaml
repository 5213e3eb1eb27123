# What a Tiny Tapeout project says about the classic chip.
values:
  TITLE: Raycaster
  DESCRIPTION: A Wolfenstein-style maze on VGA, one ray per scanline, with no frame buffer
  HOW_IT_WORKS: |-
    The chip draws a maze in the first person, at 640x480 and 60 frames a second. It has no frame
    buffer: during each scanline it casts one ray through a 32x32 map ROM, finds the distance to the
    first wall, and turns that into the height of the wall on the next scanline. One adder does all of
    the arithmetic, a bit at a time.

# The settings that it has been placed and routed with.
routed:
  pdk: sky130
  tiles: 1x1
  density: 80
  hold_margin_ns: 0.1
  why: With this density and hold margin the chip has routed clean on these tiles.

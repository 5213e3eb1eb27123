# What a Tiny Tapeout project says about the arcade chip.
values:
  TITLE: Raycaster Arcade
  DESCRIPTION: A first-person shooter on VGA, with textures and sprites and no frame buffer
  HOW_IT_WORKS: |-
    The chip is a first-person game in a maze, at 640x480 and 60 frames a second. It has no frame
    buffer: during each scanline it casts one ray through a 32x32 map ROM, and draws the textured wall
    that the ray meets on the next scanline, with the sprites that stand in front of it. `ui[7]` fires.

# The settings that it has been placed and routed with.
routed:
  pdk: sky130
  tiles: 1x2
  density: 60
  hold_margin_ns: 0.02
  why: >-
    With this density and hold margin the chip has routed on these tiles, and met hold at the fast
    corner. The usual margin of 0.1 ns nearly doubles its hold buffers, and leaves the wires no room.

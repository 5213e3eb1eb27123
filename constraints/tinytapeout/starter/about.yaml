# What the project that `new` writes says about itself.
values:
  TITLE: Bat and ball
  DESCRIPTION: A bouncing ball on VGA, with a bat and a beep
sources: [tt_um_starter.v, vga_timing.v, game.v, painter.v, beeper.v]
ui: [up, down, left, right, "", "", "", fire]
uo: [R1, G1, B1, vsync, R0, G0, B0, hsync]
uio: ["", "", "", "", "", "", "", audio]

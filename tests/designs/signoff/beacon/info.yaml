project:
  title: Beacon
  top_module: tt_um_beacon
  source_files: [beacon.sv]
  clock_hz: 40000000
  tiles: 1x2

yaml_version: 6

project:
  title: @TITLE_YAML@
  author: @AUTHOR_YAML@
  discord: ""
  description: @DESCRIPTION_YAML@
  language: "Verilog"
  clock_hz: @CLOCK_HZ@
  tiles: "@TILES@"
  top_module: "@TOP@"
  # test/Makefile has the same list.
  source_files:
@SOURCE_LIST@
pinout:@PINOUT@
# Lays the design out, checks the layout, runs the test on its gates and publishes a 3D view of it.
name: gds
on: [push, workflow_dispatch]

jobs:
  gds:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: TinyTapeout/tt-gds-action@@SHUTTLE@
        with:
          pdk: @PDK@

  precheck:
    needs: gds
    runs-on: ubuntu-24.04
    steps:
      - uses: TinyTapeout/tt-gds-action/precheck@@SHUTTLE@

  gl_test:
    needs: gds
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: TinyTapeout/tt-gds-action/gl_test@@SHUTTLE@

  viewer:
    needs: gds
    runs-on: ubuntu-24.04
    permissions: {pages: write, id-token: write}
    steps:
      - uses: TinyTapeout/tt-gds-action/viewer@@SHUTTLE@

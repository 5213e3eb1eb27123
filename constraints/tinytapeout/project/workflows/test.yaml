# Runs the cocotb test on the RTL.
name: test
on: [push, workflow_dispatch]

jobs:
  test:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Icarus and cocotb
        run: |
          sudo apt-get update
          sudo apt-get install --yes iverilog
          pip install --requirement test/requirements.txt
      - name: Check a frame at the pins
        working-directory: test
        run: |
          make
          grep --quiet '<testcase' results.xml
          ! grep --extended-regexp '<(failure|error)' results.xml
      - if: always()
        uses: actions/upload-artifact@v7
        with:
          name: test-results
          path: |
            test/output/
            test/results.xml
            test/tb.fst

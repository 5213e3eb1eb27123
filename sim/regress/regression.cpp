#include "sim/regress/regression.h"

#include <algorithm>
#include <utility>

#include "sim/base/error.h"
#include "sim/base/interrupt.h"
#include "sim/base/process.h"
#include "sim/base/progress.h"
#include "sim/regress/coverage/rtl.h"
#include "sim/regress/execution.h"
#include "sim/regress/failures.h"

namespace raycaster {
namespace {

class Runner {
 public:
  Runner(const Regression& regression, const std::vector<Test>& tests)
      : regression_(regression), tests_(tests) {
    for (size_t index = 0; const Test& test : tests) {
      run_.tests.push_back({.name = test.name,
                            .purpose = test.purpose,
                            .reason = test.obstacle.empty() ? "interrupted" : test.obstacle});
      if (test.obstacle.empty()) runnable_.push_back(index);
      if (test.obstacle == kNeedsVerilator)
        run_.shortfall = "the unit tests need the package 'verilator'";
      ++index;
    }
    if (run_.shortfall.empty() && runnable_.empty() && regression.selection.shard.count == 1) {
      run_.shortfall = "none of the chosen tests can run on this design";
    }
  }

  RunResult run() {
    const Target& target = regression_.target;
    const Suite& suite = regression_.suite;
    const bool whole = regression_.selection.takes_all();
    run_.closes_coverage = suite.closes_coverage();
    run_.design = target.design.name;
    run_.jobs = regression_.workers.count;
    run_.functional = suite.functional_points();
    if (!runnable_.empty()) {
      const auto frames = int64_t(clocks_of(runnable_) / kVgaFrameClocks);
      Subject subject = {target, suite, target.load(flavour_for_run(frames), regression_.build)};
      std::optional<Model> testbench;
      for (const size_t index : runnable_) {
        if (tests_[index].unit && !testbench) testbench = suite.testbench(regression_.build);
      }
      run_each(runnable_, subject, [&](const Test& test) {
        return test.unit && testbench ? test.unit->run(*testbench, subject.progress)
                                      : execute(test, subject, nullptr);
      });
      if (regression_.selection.filters.empty() && run_.closes_coverage && all_well() &&
          regression_.rtl_coverage) {
        count_rtl_coverage(subject);
      }
      clear_old_failures(regression_, run_);
      if (run_.count(Verdict::kFailed) > 0) triage_failures(regression_, tests_, subject, run_);
    }
    excuse(run_.rtl, suite.exclusions());
    run_.remarks = suite.remarks(run_.total());
    run_.interrupted = interrupted();
    run_.coverage_judged = whole && all_well();
    if (run_.closes_coverage && run_.coverage_short())
      run_.remarks.push_back(suite.advice_on_holes());
    return std::move(run_);
  }

 private:
  bool all_well() const { return !interrupted() && run_.count(Verdict::kFailed) == 0; }

  uint64_t clocks_of(const std::vector<size_t>& chosen) const {
    uint64_t clocks = 0;
    for (const size_t index : chosen) clocks += tests_[index].clocks();
    return clocks;
  }

  // The model that counts is several times slower, so only a few tests run again on it.
  void count_rtl_coverage(Subject& subject) {
    std::vector<size_t> chosen = runnable_;
    std::erase_if(chosen, [&](size_t index) { return !tests_[index].for_rtl_coverage; });
    if (chosen.empty()) return;
    try {
      require_installed("verilator");
      const Model counting = subject.target.load(Flavour::kCoverage, regression_.build);
      run_each(chosen, subject,
               [&](const Test& test) { return execute(test, subject, &counting); });
    } catch (const Interrupted&) {
      return;  // the tests' results are still to be reported
    } catch (const std::exception& error) {
      run_.shortfall = fmt::format("RTL coverage cannot be counted: {}", error.what());
    }
  }

  void run_each(std::vector<size_t> chosen, Subject& subject,
                const std::function<TestResult(const Test&)>& run_one) {
    // The longest first, so that the workers finish together.
    std::ranges::stable_sort(chosen, std::greater(),
                             [&](size_t index) { return tests_[index].clocks(); });
    const auto work = [&](size_t job, const Heartbeat& heartbeat) {
      subject.progress = heartbeat;
      return to_bytes(run_one(tests_[chosen[job]]));
    };
    constexpr uint64_t kMillion = 1'000'000;
    Progress progress("million clocks", clocks_of(chosen) / kMillion);
    const Stopwatch stopwatch;
    regression_.workers.run(
        chosen.size(), work,
        [&](size_t job, const WorkerOutcome& outcome) { collect(chosen[job], outcome); },
        [&](uint64_t clocks) { progress.update(clocks / kMillion); });
    run_.seconds += stopwatch.seconds();
  }

  void collect(size_t index, const WorkerOutcome& outcome) {
    TestResult& result = run_.tests[index];
    if (outcome.death.empty()) {
      result = result_from_bytes(outcome.output);
    } else {
      result = {.verdict = Verdict::kFailed, .failure = {"The worker " + outcome.death + "\n"}};
    }
    result.name = tests_[index].name;
    result.purpose = tests_[index].purpose;
    result.seconds = outcome.seconds;
    add_coverage(run_.functional, std::exchange(result.functional, {}));
    add_coverage(run_.rtl, std::exchange(result.rtl, {}));
  }

  const Regression& regression_;
  const std::vector<Test>& tests_;
  std::vector<size_t> runnable_;
  RunResult run_;
};

}  // namespace

RunResult run_regression(const Regression& regression, const std::vector<Test>& tests) {
  return Runner(regression, tests).run();
}

}  // namespace raycaster

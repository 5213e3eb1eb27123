// A tiny design and a tiny library, which a test may spoil before it signs them off.
#pragma once

#include <nlohmann/json.hpp>

#include <algorithm>

#include "tests/support/catch.h"
#include "tests/support/program.h"

namespace raycaster {

inline void replace_in_file(const fs::path& file, const std::string& from, const std::string& to) {
  std::string text = read_file(file);
  const size_t at = text.find(from);
  REQUIRE(at != std::string::npos);
  write_file(file, text.replace(at, from.size(), to));
}

class Lamp : public Sandbox {
 public:
  Lamp() {
    fs::copy(tests_dir() / "designs/signoff", *this / "", fs::copy_options::recursive);
    environment.emplace_back("PDK_ROOT=/nowhere");
  }

  void edit(const std::string& from, const std::string& to) const {
    replace_in_file(*this / "lamp.v", from, to);
  }

  ProgramResult sign_off(std::vector<std::string> options) const {
    options.insert(options.begin(), design.begin(), design.end());
    options.insert(options.begin(), {"signoff", "--json"});
    return run(options);
  }

  // The report of one step, run alone. The exit status must agree with it.
  nlohmann::json step(const std::string& name, std::vector<std::string> options = {}) const {
    options.insert(options.end(), {"--steps", name});
    const ProgramResult result = sign_off(options);
    INFO(result.err);
    const nlohmann::json steps = result.json().at("steps");
    const auto report = std::find_if(steps.begin(), steps.end(),
                                     [&](auto& step) { return step.at("name") == name; });
    REQUIRE(report != steps.end());
    CHECK(result.status == (report->at("status") == "failed" ? 1 : 0));
    return *report;
  }

  // What the step says, if it fails.
  std::string fault(const std::string& name, const std::vector<std::string>& options = {}) const {
    const nlohmann::json report = step(name, options);
    return report.at("status") == "failed" ? report.at("summary") : "no fault";
  }

  // The lamp is held to the chips' contract.
  std::vector<std::string> design = {"--design", "lamp.v", "--chip", "classic"};
};

}  // namespace raycaster

// What the user may choose about an exported project.
#pragma once

#include <array>
#include <string>
#include <utility>

namespace raycaster {

// Empty members take their defaults.
struct SubmissionDetails {
  std::string top;
  std::string tiles;
  std::string title;
  std::string author;
  std::string pdk;
  std::string shuttle;  // the tag of Tiny Tapeout's GitHub actions
};

// Each member by the name of its option.
inline constexpr std::array kSubmissionDetails = {
    std::pair{"top", &SubmissionDetails::top},
    std::pair{"author", &SubmissionDetails::author},
    std::pair{"title", &SubmissionDetails::title},
    std::pair{"tiles", &SubmissionDetails::tiles},
    std::pair{"pdk", &SubmissionDetails::pdk},
    std::pair{"shuttle", &SubmissionDetails::shuttle}};

}  // namespace raycaster

// Gives the clock loop a copy of the design's signals that the compiler can keep in registers.
//
// Verilator's class has its arrays among its signals, and an array that is indexed at run time
// keeps a whole object in memory. harness::State has each signal by value and each array by
// reference. Its signals are whole words, because g++ spills a byte and reloads a word, which
// stalls the processor. The generated functions are repeated as templates that take either class.
#pragma once

#include <string>
#include <string_view>

namespace raycaster {

// False if some of this logic could reach the signals by another way than its `vlSelf`.
bool can_use_state(std::string_view logic);

// The root's functions in this code, as templates.
std::string state_functions(std::string_view code);

// harness::State with what those functions use of the root, and harness::store() to copy it back.
std::string state_struct(std::string_view header, std::string_view functions);

}  // namespace raycaster

find_package(Catch2 REQUIRED)
include(Catch)

add_executable(raycaster_tests support/main.cpp)
raycaster_sources(raycaster_tests .)
target_link_libraries(raycaster_tests PRIVATE chips Catch2::Catch2)
add_dependencies(raycaster_tests raycaster library)
set_source_files_properties(support/program.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_DEFINITIONS TESTS_DIR="${CMAKE_CURRENT_SOURCE_DIR}")
set_source_files_properties(rtl/modules_test.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
# The work is in the libraries; the tests themselves compile in half the time without optimisation.
target_compile_options(raycaster_tests PRIVATE -O0)

catch_discover_tests(raycaster_tests PROPERTIES TIMEOUT 600
                     ENVIRONMENT XDG_CACHE_HOME=${PROJECT_BINARY_DIR}/cache)

# Debian has no cocotb, so its test is apart from the others, where it can be seen to be skipped.
add_test(NAME "the cocotb example" COMMAND raycaster_tests [.cocotb])
set_tests_properties("the cocotb example" PROPERTIES TIMEOUT 600
                     SKIP_REGULAR_EXPRESSION "cocotb-config is not installed")

add_subdirectory(formal)

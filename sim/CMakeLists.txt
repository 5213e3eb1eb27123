foreach(package CLI11 fmt nlohmann_json PkgConfig PNG pugixml Threads ZLIB)
  find_package(${package} REQUIRED)
endforeach()
pkg_check_modules(FONTCONFIG REQUIRED IMPORTED_TARGET fontconfig)
pkg_check_modules(IMGUI REQUIRED IMPORTED_TARGET imgui)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2>=2.0.18)
pkg_check_modules(XXHASH REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(YAML REQUIRED IMPORTED_TARGET yaml-cpp)

# group(NAME USED...): a folder of sim/ as a library. tests/lint reads these lines, and refuses an
# #include of any group that is not named here, directly or through another.
function(group name)
  add_library(${name} STATIC)
  raycaster_sources(${name} ${name})
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${name} PUBLIC ${ARGN})
endfunction()

group(base fmt::fmt PNG::PNG Threads::Threads)
group(core base)
group(models core PkgConfig::XXHASH PkgConfig::YAML ${CMAKE_DL_LIBS})
group(gates models nlohmann_json::nlohmann_json ZLIB::ZLIB)
group(regress gates pugixml::pugixml)
group(tapeout gates)
group(ui models PkgConfig::FONTCONFIG PkgConfig::IMGUI PkgConfig::SDL2)
group(chips regress tapeout ui golden)
group(cli chips CLI11::CLI11)

# These have inner loops, so they are optimised in every kind of build, and by themselves: g++ stops
# inlining part way through a whole group.
set_source_files_properties(gates/aig.cpp gates/engine/vectors.cpp gates/lanes/lane_model.cpp
                            gates/netlist/block_device.cpp gates/netlist/loop.cpp
                            tapeout/signoff/power_ups.cpp models/board/parts/qspi_pmod.cpp
                            models/project/lexer.cpp models/project/outline.cpp
                            PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON COMPILE_OPTIONS -O2)

# g++ 12 takes the move of an empty std::optional for a read of its contents.
target_compile_options(chips PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

# Options and JSON are slow to compile and quick to run.
target_compile_options(cli PRIVATE -O0)
set_source_files_properties(regress/result.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON
                            COMPILE_OPTIONS -O0)
set_source_files_properties(cli/command_line.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
target_compile_definitions(base PRIVATE VERSION="${PROJECT_VERSION}")

add_executable(raycaster cli/main.cpp)
target_link_libraries(raycaster PRIVATE cli)
# Of an inline function the linker keeps the first copy, which must not be cli's slow one.
foreach(optimised base core models gates)
  target_sources(raycaster PRIVATE $<TARGET_OBJECTS:${optimised}>)
endforeach()
install(TARGETS raycaster)

# A project that the program writes carries these.
foreach(file LICENSE docs/examples/pictures.yml)
  cmake_path(GET file FILENAME name)
  configure_file(${PROJECT_SOURCE_DIR}/${file} ${RAYCASTER_SHARE}/${name} COPYONLY)
  install(FILES ${PROJECT_SOURCE_DIR}/${file} DESTINATION share/raycaster)
endforeach()

add_subdirectory(chips/compiler)
add_subdirectory(chips/library)
add_subdirectory(models)
